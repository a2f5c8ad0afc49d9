import type { endingWords as english } from "../en/ending.ts";
import { count } from "./shared.ts";

export const endingWords: typeof english = {
  ending: {
    won: (opponent) => `🏆 **Tu as gagné** contre ${opponent} !`,
    lost: (opponent) => `**Tu as perdu** contre ${opponent}.`,
    drawn: (opponent) => `**Partie nulle** contre ${opponent}.`,
    aborted: (opponent) => `**Partie sans résultat** contre ${opponent}.`,
    winner: (name) => `🏆 ${name} a gagné.`,
    draw: "Partie nulle.",
    ratingsToCome: "Les nouvelles cotes seront prêtes dans un instant.",
    noResult: "Partie sans résultat.",
    resigned: (player) => `${player} a abandonné.`,
    calledOff: (player) => `${player} a annulé avant que les deux adversaires aient joué.`,
    timeout: (player) => `${player} a dépassé son délai.`,
    leftAlone: "La partie est restée 30 jours sans coup joué.",
    agreed: "Elle a été conclue d’un commun accord.",
    unreachable: (player) => `Aucun rappel n’a pu être remis à ${player}.`,
    stopped: (reason) => `L’administration a arrêté la partie : ${reason}`,
    faces: (front, back) => `À gauche : ${front}. À droite : ${back}.`,
    replay: "Revoir",
    nextLevel: (level) => `Niveau suivant : ${level}`,
  },
  finale: {
    landed: (move, notch, mover, events, rule) =>
      `Au coup ${move}, joué par ${mover}, au cran ${notch}, ${events} : ${rule}.`,
    home: (counter, owner) => `${counter}, le dernier jeton, est arrivé chez ${owner}`,
    early: (counter, owner, due) => `${counter} est arrivé avant ${due} chez ${owner}`,
    rules: {
      finished: {
        won: "le premier côté dont tous les jetons arrivent dans l’ordre l’emporte",
        drawn: "terminer au même cran donne une partie nulle",
      },
      "out-of-order": {
        won: "un jeton dans le désordre fait perdre, peu importe qui tourne la roue",
        drawn: "deux faces en désordre au même cran donnent une partie nulle",
      },
      "turn-limit": {
        won: "le plateau le mieux rempli l’emporte",
        drawn: "des plateaux à égalité donnent une partie nulle",
      },
    },
    limit: (move, trays, rule) =>
      `Le coup ${move} était le dernier permis par les règles, avec ${trays} : ${rule}.`,
    tray: (counters, owner) => `${count(counters, "jeton arrivé", "jetons arrivés")} chez ${owner}`,
    forestalled: (winner, mover, notch) =>
      `${winner} a donc terminé d’abord, en chemin, et la roue s’est arrêtée : ${mover} aurait terminé au cran ${notch}.`,
    exception: (mover) =>
      `La roue 5 n’était pas bloquée pour ${mover}, dont le dernier jeton l’avait atteinte.`,
  },
  story: {
    effects: (name, helped, hurt) =>
      `Sans le savoir, ${name} a aidé l’autre côté ${helped} fois et l’a gêné ${hurt} fois.`,
    decided: (move, name, turn) =>
      `Tout s’est joué au **coup ${move}**, quand ${name} a tourné ${turn}.`,
    kinds: {
      "took-lead": "Ce coup a mis le côté gagnant en tête pour de bon.",
      "spoiled-own-order": "Ce coup a mis ses propres jetons dans le désordre pour de bon.",
      "spoiled-other-order": "Ce coup a mis les jetons adverses dans le désordre pour de bon.",
    },
    undecided: "Aucun coup n’a décidé de la partie.",
    moment: (move) => `Après le coup ${move}.`,
  },
};
