/** How a game ended, and its replay. */
import { count } from "./shared.ts";

export const endingWords = {
  ending: {
    won: (opponent: string): string => `🏆 **You won** against ${opponent}!`,
    lost: (opponent: string): string => `**You lost** against ${opponent}.`,
    drawn: (opponent: string): string => `**A draw** against ${opponent}.`,
    aborted: (opponent: string): string => `**No result** against ${opponent}.`,
    winner: (name: string): string => `🏆 ${name} won.`,
    draw: "A draw.",
    noResult: "No result.",
    finished: "The winner brought every counter home in order.",
    bothFinished: "Both faces finished on the same notch.",
    outOfOrder: (loser: string): string => `A counter landed out of order for ${loser}.`,
    bothOutOfOrder: "Counters landed out of order on both faces at once.",
    fullerTray: "The moves ran out, and the winner had the fuller tray.",
    equalTrays: "The moves ran out with the trays equal.",
    resigned: (player: string): string => `${player} resigned.`,
    calledOff: (player: string): string => `${player} called it off before both had moved.`,
    timeout: (player: string): string => `${player} ran out of time.`,
    leftAlone: "The game was left alone for 30 days.",
    agreed: "The players agreed to a draw.",
    unreachable: (player: string): string => `No reminder could be delivered to ${player}.`,
    stopped: (reason: string): string => `An admin stopped the game: ${reason}`,
    faces: (front: string, back: string): string => `Left: ${front}. Right: ${back}.`,
    replay: "Replay",
  },
  story: {
    effects: (name: string, helped: number, hurt: number): string =>
      `Without knowing it, ${name} helped the other side on ${count(helped, "turn", "turns")} and hurt it on ${hurt}.`,
    decided: (move: number, name: string, turn: string): string =>
      `**Move ${move}** decided it, when ${name} turned ${turn}.`,
    kinds: {
      "took-lead": "That put the winner ahead for good.",
      "spoiled-own-order": "That put their own counters out of order for good.",
      "spoiled-other-order": "That put the other side's counters out of order for good.",
    },
    undecided: "No move settled it on the frame.",
    moment: (move: number): string => `After move ${move}.`,
  },
};
