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
    ratingsToCome: "The new ratings will be ready in a moment.",
    noResult: "No result.",
    resigned: (player: string): string => `${player} resigned.`,
    calledOff: (player: string): string => `${player} called it off before both had moved.`,
    timeout: (player: string): string => `${player} ran out of time.`,
    leftAlone: "The game was left alone for 30 days.",
    agreed: "The players agreed to a draw.",
    unreachable: (player: string): string => `No reminder could be delivered to ${player}.`,
    stopped: (reason: string): string => `An admin stopped the game: ${reason}`,
    faces: (front: string, back: string): string => `Left: ${front}. Right: ${back}.`,
    replay: "Replay",
    nextLevel: (level: string): string => `Next level: ${level}`,
  },
  finale: {
    landed: (move: number, notch: number, mover: string, events: string, rule: string): string =>
      `On move ${move}, at notch ${notch} of ${mover}'s turn, ${events}: ${rule}.`,
    home: (counter: string, owner: string): string =>
      `${counter} landed as the last of ${owner}'s counters`,
    early: (counter: string, owner: string, due: string): string =>
      `${owner}'s ${counter} landed before ${due}`,
    rules: {
      finished: {
        won: "the first to bring every counter home in order wins",
        drawn: "finishing on the same notch is a draw",
      },
      "out-of-order": {
        won: "a counter out of order loses, whoever turns the wheel",
        drawn: "two faces out of order on the same notch is a draw",
      },
      "turn-limit": { won: "the fuller tray wins", drawn: "equal trays are a draw" },
    },
    limit: (move: number, trays: string, rule: string): string =>
      `Move ${move} was the last that the rules allow, with ${trays}: ${rule}.`,
    tray: (counters: number, owner: string): string =>
      `${count(counters, "counter", "counters")} in ${owner}'s tray`,
    forestalled: (winner: string, mover: string, notch: number): string =>
      `So ${winner} finished first, on the way, and the wheel stopped: ${mover} would have finished at notch ${notch}.`,
    exception: (mover: string): string =>
      `Wheel 5 was not locked to ${mover}, whose last counter had reached it.`,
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
