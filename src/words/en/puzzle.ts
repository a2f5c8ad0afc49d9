/** The daily puzzle. */
import { FIRST_DATE } from "../../system/limits.ts";
import { count } from "./shared.ts";

const turns = (amount: number): string => count(amount, "turn", "turns");

export const puzzleWords = {
  puzzle: {
    title: (day: number): string => `🧩 **Downfall puzzle ${day}**`,
    par: (par: number): string => `par ${par}`,
    used: (used: number, par: number): string => `${turns(used)} used, par ${par}`,
    try: (tries: number): string => `try ${tries}`,
    practice: "practice",
    task: "Bring your last counters home in order, in as few turns as you can. You may not turn the same wheel twice running. Use the menu: a typed move goes to a game.",
    locked: (wheel: number): string => `🔒 Wheel ${wheel} is locked: you have just turned it.`,
    tooEarly: (counter: string, due: string): string =>
      `❌ **${counter} landed before ${due}**, so this try is over. Undo that turn, or start again.`,
    tooLong: (most: number): string =>
      `A try ends after ${turns(most)}. Undo a turn, or start again.`,
    home: (used: number, par: number): string =>
      `🏁 **All home in ${turns(used)}**, ${used === par ? "which is par!" : `${used - par} over par.`}`,
    yourScore: (score: string): string => `Your score: ${score}`,
    score: (used: number, par: number): string =>
      `${used === par ? "⭐ " : ""}${turns(used)}, par ${par}`,
    tries: (tries: number): string => count(tries, "try", "tries"),
    streak: (days: number): string => `🔥 ${days}-day streak`,
    stakes: "Undoing or starting again is a new try. Seeing the solution gives up the day's score.",
    next: (time: string, when: string): string => `Next puzzle at ${time}, ${when}.`,
    countsUntil: (time: string, when: string): string =>
      `This is yesterday's puzzle. It counts for your streak until ${time}, ${when}.`,
    yesterdayDue: "Yesterday's puzzle still counts for your streak.",
    solution: "the solution",
    stats: (streak: number, best: number, madePar: number, solved: number): string =>
      `🧩 Puzzles: streak ${streak}, best streak ${best}, made par in ${madePar} of ${solved}`,
    yesterdayHere: (solved: number, madePar: number): string =>
      solved === 0
        ? "Nobody here has solved yesterday's puzzle yet."
        : `${count(solved, "player", "players")} here solved yesterday's puzzle, and ${madePar} made par.`,
    setup: {
      clear: "Stop the puzzle",
      off: "Daily puzzle: off",
      on: (channel: string): string => `Daily puzzle: in ${channel}, soon after midnight UTC`,
      lost: "⚠️ Daily puzzle: stopped, because I could not post it. Turn it on again once that is mended.",
    },
    buttons: {
      undo: "Undo",
      restart: "Start again",
      solution: "Show solution",
      share: "Share",
      play: "Play",
      today: "Today's puzzle",
      yesterday: "Yesterday's puzzle",
    },
    /** A game's screens serve for a puzzle, with these in place of the words that speak of a game. */
    instead: {
      frame: { loses: "lands out of order" },
      picture: { own: "The puzzle.", preview: "The puzzle as it would be." },
      preview: {
        loses: "⚠️ **This ends the try**: a counter would land out of order.",
        notPlayed: "Not played yet.",
      },
    },
    /** Said above the board, which is shown as it now stands. */
    notes: {
      "old-board":
        "That was an old board, so nothing was changed. Here is the puzzle as it stands.",
      "same-wheel": "You may not turn the same wheel twice running.",
      "try-over": "This try is over.",
      "nothing-to-undo": "There is no turn to take back.",
    },
  },
};

export const puzzleRefusals = {
  "not-a-date": `I could not read that date. Give the year, the month and the day, such as \`${FIRST_DATE}\`.`,
  "before-first-puzzle": `There is no puzzle that early. The first is \`${FIRST_DATE}\`.`,
  "puzzle-to-come":
    "That puzzle is still to come. The day changes at midnight UTC, and `/downfall puzzle` has today's.",
  "no-score": "I have no score of yours for that puzzle. `/downfall puzzle` has today's.",
};
