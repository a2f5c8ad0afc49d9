/** Modes, levels, seats and the terms of a match. */
import { count, number } from "./shared.ts";

export const termsWords = {
  modes: {
    classic: "Classic",
    short: "Short",
    quick: "Quick",
    reversed: "Reversed",
    manual: "Manual",
  },
  modeHints: {
    classic: "ten counters, about 65 moves",
    short: "five counters, about 37 moves",
    quick: "three counters, about 23 moves",
    reversed: "ten counters loaded 5 to 1, about 78 moves",
    manual: "as printed: a locked wheel turns, but costs a turn",
  },
  levels: { beginner: "Beginner", easy: "Easy", normal: "Normal", hard: "Hard" },
  firsts: { me: "Me", opponent: "My opponent", random: "Drawn by lot" },
  states: { challenge: "Challenges", live: "Live", over: "Finished", closed: "Closed challenges" },
  seats: { front: "Front", back: "Back" },
  colours: { R: "Red", Y: "Yellow", G: "Green", B: "Blue" },
  computer: (level: string): string => `Computer (${level})`,
  formerPlayer: "A former player",
  duration: (hours: number): string =>
    hours < 24 ? count(hours, "hour", "hours") : count(hours / 24, "day", "days"),
  terms: {
    clock: (duration: string): string => `${duration} a move`,
    rated: "rated",
    ratings: (changes: string): string => `Ratings: ${changes}`,
    unrated: "unrated",
    move: (move: number): string => `move ${move}`,
    moves: (moves: number): string => count(moves, "move", "moves"),
    game: (id: string): string => `game ${id}`,
    score: (own: number, other: number): string => `score ${number(own)}–${number(other)}`,
  },
};
