import type { offersWords as english } from "../en/offers.ts";

export const offersWords: typeof english = {
  rematch: {
    offer: "Revanche",
    accept: "Accepter la revanche",
    decline: "Non merci",
    open: "Voir la revanche",
    offered: (opponent) => `🔁 ${opponent} propose une revanche, en changeant de côté.`,
    youOffered: "Tu as proposé une revanche.",
    declined: "La revanche a été refusée.",
  },
  resign: {
    ask: (opponent) => `Abandonner contre ${opponent} ? Ton adversaire gagnera la partie.`,
    askEarly: (opponent) =>
      `Annuler la partie contre ${opponent} ? Vous n’avez pas encore joué un coup de chaque côté : elle restera sans résultat.`,
    confirm: "Oui, arrêter",
    cancel: "Continuer à jouer",
  },
};
