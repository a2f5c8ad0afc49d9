import type { termsWords as english } from "../en/terms.ts";
import { count, number } from "./shared.ts";

export const termsWords: typeof english = {
  modes: {
    classic: "Classique",
    short: "Court",
    quick: "Rapide",
    reversed: "Inversé",
    manual: "Notice",
  },
  modeHints: {
    classic: "dix jetons, environ 65 coups",
    short: "cinq jetons, environ 37 coups",
    quick: "trois jetons, environ 23 coups",
    reversed: "dix jetons chargés de 5 à 1, environ 78 coups",
    manual: "à la lettre : une roue bloquée tourne, mais coûte un tour",
  },
  levels: { beginner: "Débutant", easy: "Facile", normal: "Normal", hard: "Difficile" },
  firsts: { me: "Moi", opponent: "Mon adversaire", random: "Tirage au sort" },
  states: { challenge: "Défis", live: "En cours", over: "Terminées", closed: "Défis clos" },
  seats: { front: "Recto", back: "Verso" },
  colours: { R: "Rouge", Y: "Jaune", G: "Vert", B: "Bleu" },
  computer: (level) => `Ordinateur (${level})`,
  formerPlayer: "Anonyme",
  duration: (hours) =>
    hours < 24 ? count(hours, "heure", "heures") : count(hours / 24, "jour", "jours"),
  terms: {
    clock: (duration) => `${duration} par coup`,
    rated: "partie classée",
    ratings: (changes) => `Cotes : ${changes}`,
    unrated: "partie amicale",
    move: (move) => `coup ${move}`,
    moves: (moves) => count(moves, "coup", "coups"),
    game: (id) => `n° ${id}`,
    score: (own, other) => `score ${number(own)} à ${number(other)}`,
  },
};
