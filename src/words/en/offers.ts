/** Rematches and resigning. */

export const offersWords = {
  rematch: {
    offer: "Rematch",
    accept: "Accept rematch",
    decline: "No thanks",
    open: "Go to the rematch",
    offered: (opponent: string): string => `🔁 ${opponent} offers a rematch, with seats swapped.`,
    youOffered: "You have offered a rematch.",
    declined: "The rematch was declined.",
  },
  resign: {
    ask: (opponent: string): string => `Resign against ${opponent}? They win the game.`,
    askEarly: (opponent: string): string =>
      `Call off the game against ${opponent}? You have not both moved, so it ends with no result.`,
    confirm: "Yes, end it",
    cancel: "Keep playing",
  },
};
