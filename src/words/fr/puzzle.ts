import { FIRST_DATE } from "../../system/limits.ts";
import type { puzzleWords as english } from "../en/puzzle.ts";
import { agree, count } from "./shared.ts";

const turns = (amount: number): string => count(amount, "coup", "coups");

export const puzzleWords: typeof english = {
  puzzle: {
    title: (day) => `🧩 **Casse-tête Dix de Chute n° ${day}**`,
    par: (par) => `objectif ${par}`,
    used: (used, par) => `${count(used, "coup joué", "coups joués")}, objectif ${par}`,
    try: (tries) => `essai ${tries}`,
    practice: "entraînement",
    task: "Fais arriver tes derniers jetons dans l’ordre, en un minimum de coups. Tu ne peux pas tourner la même roue deux fois de suite. Utilise le menu : un coup tapé irait à une partie.",
    locked: (wheel) => `🔒 La roue ${wheel} est bloquée : tu viens de la tourner.`,
    tooEarly: (counter, due) =>
      `❌ **${counter} est arrivé avant ${due}** : cet essai est terminé. Annule ce coup, ou recommence.`,
    tooLong: (most) => `Un essai s’arrête après ${turns(most)}. Annule un coup, ou recommence.`,
    home: (used, par) =>
      `🏁 **Tous arrivés en ${turns(used)}** : ${used === par ? "objectif atteint !" : `${used - par} de plus que l’objectif.`}`,
    yourScore: (score) => `Ton score : ${score}`,
    score: (used, par) => `${used === par ? "⭐ " : ""}${turns(used)}, objectif ${par}`,
    tries: (tries) => count(tries, "essai", "essais"),
    streak: (days) => `🔥 série de ${count(days, "jour", "jours")}`,
    stakes:
      "Annuler ou recommencer compte pour un nouvel essai. Voir la solution, c’est renoncer au score du jour.",
    next: (time, when) => `Prochain casse-tête à ${time}, ${when}.`,
    countsUntil: (time, when) =>
      `C’est le casse-tête d’hier. Il compte pour ta série jusqu’à ${time}, ${when}.`,
    yesterdayDue: "Le casse-tête d’hier compte encore pour ta série.",
    solution: "la solution",
    stats: (streak, best, madePar, solved) =>
      `🧩 Casse-têtes : série ${streak}, meilleure série ${best}, objectif atteint ${madePar} fois sur ${solved}`,
    yesterdayHere: (solved, madePar) =>
      solved === 0
        ? "Personne ici n’a encore résolu le casse-tête d’hier."
        : `Ici, ${count(solved, "personne a", "personnes ont")} résolu le casse-tête d’hier, et ${madePar} ${agree(madePar, "a", "ont")} atteint l’objectif.`,
    setup: {
      clear: "Arrêter le casse-tête",
      off: "Casse-tête du jour : désactivé",
      on: (channel) => `Casse-tête du jour : dans ${channel}, peu après minuit UTC`,
      lost: "⚠️ Casse-tête du jour : arrêté, car je n’ai pas pu le publier. Réactive-le une fois ce point réglé.",
    },
    buttons: {
      undo: "Annuler le coup",
      restart: "Recommencer",
      solution: "Voir la solution",
      share: "Partager",
      play: "Jouer",
      today: "Casse-tête du jour",
      yesterday: "Casse-tête d’hier",
    },
    instead: {
      frame: { loses: "arrive dans le désordre" },
      picture: { own: "Le casse-tête.", preview: "Le casse-tête après ce coup." },
      preview: {
        loses: "⚠️ **Ce coup met fin à l’essai** : un jeton arriverait dans le désordre.",
        notPlayed: "Rien n’est encore joué.",
      },
    },
    notes: {
      "old-board": "Ce message était ancien : rien n’a changé. Voici où en est le casse-tête.",
      "same-wheel": "Tu ne peux pas tourner la même roue deux fois de suite.",
      "try-over": "Cet essai est terminé.",
      "nothing-to-undo": "Il n’y a aucun coup à annuler.",
    },
  },
};

export const puzzleRefusals = {
  "not-a-date": `Je n’ai pas compris cette date. Donne l’année, le mois et le jour, comme \`${FIRST_DATE}\`.`,
  "before-first-puzzle": `Il n’y a pas de casse-tête aussi ancien. Le premier date du \`${FIRST_DATE}\`.`,
  "puzzle-to-come":
    "Ce casse-tête est encore à venir. Le jour change à minuit UTC, et `/dix-de-chute casse-tête` donne celui d’aujourd’hui.",
  "no-score":
    "Je n’ai pas de score à ton nom pour ce casse-tête. `/dix-de-chute casse-tête` donne celui d’aujourd’hui.",
};
