import type { endingWords as english } from "../en/ending.ts";

export const endingWords: typeof english = {
  ending: {
    won: (opponent) => `🏆 **Tu as gagné** contre ${opponent} !`,
    lost: (opponent) => `**Tu as perdu** contre ${opponent}.`,
    drawn: (opponent) => `**Partie nulle** contre ${opponent}.`,
    aborted: (opponent) => `**Partie sans résultat** contre ${opponent}.`,
    winner: (name) => `🏆 ${name} a gagné.`,
    draw: "Partie nulle.",
    noResult: "Partie sans résultat.",
    finished: "Tous les jetons du côté gagnant sont arrivés dans l’ordre.",
    bothFinished: "Les deux faces ont terminé au même cran.",
    outOfOrder: (loser) => `Un jeton est arrivé dans le désordre chez ${loser}.`,
    bothOutOfOrder: "Des jetons sont arrivés dans le désordre sur les deux faces à la fois.",
    fullerTray: "La limite de coups est atteinte, et le plateau le mieux rempli l’emporte.",
    equalTrays: "La limite de coups est atteinte, et les plateaux sont à égalité.",
    resigned: (player) => `${player} a abandonné.`,
    calledOff: (player) => `${player} a annulé avant que les deux adversaires aient joué.`,
    timeout: (player) => `${player} a dépassé son délai.`,
    leftAlone: "La partie est restée 30 jours sans coup joué.",
    agreed: "Elle a été conclue d’un commun accord.",
    unreachable: (player) => `Aucun rappel n’a pu être remis à ${player}.`,
    stopped: (reason) => `L’administration a arrêté la partie : ${reason}`,
    faces: (front, back) => `À gauche : ${front}. À droite : ${back}.`,
    replay: "Revoir",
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
