/** What happens on a face, and its alt text. */
import { agree, and, count } from "./shared.ts";

export const frameWords = {
  frame: {
    wheel: (wheel: number): string => `wheel ${wheel}`,
    chute: "the chute",
    tray: "the tray",
    /** `notches` is positive for clockwise. */
    turn: (wheel: number, notches: number): string =>
      `wheel ${wheel} ${notches > 0 ? "clockwise" : "anticlockwise"} by ${count(Math.abs(notches), "notch", "notches")}`,
    drop: (counters: readonly string[], into: string): string =>
      `${and(counters)} ${agree(counters.length, "drops", "drop")} into ${into}`,
    dropped: (counters: readonly string[], into: string): string =>
      `${and(counters)} dropped into ${into}`,
    waits: (counter: string, above: string): string => `${counter} waits above ${above}`,
    pocketWaits: (under: string): string => `an empty pocket waits under ${under}`,
    rests: (counter: string, hour: number): string => `${counter} rests at ${hour} o'clock`,
    nothingFalls: "nothing falls",
    loses: "loses the game",
    finishes: "all your counters are home",
    costsTurn: "costs your next turn",
  },
  /**
   * Alt text. Pockets are placed in notches, clockwise from the top. Its rows are no sentences and
   * take no `and`, which spares most cold starts the loading of `Intl.ListFormat`.
   */
  picture: {
    own: "Your face.",
    preview: "Your face as it would be.",
    of: (name: string): string => `${name}.`,
    notches: "Notches count clockwise from the top.",
    chutes: (counters: readonly string[]): string =>
      counters.length > 0 ? `Chutes: ${counters.join(", ")}.` : "Chutes empty.",
    wheel: (wheel: number, pockets: readonly string[]): string =>
      `Wheel ${wheel}: ${pockets.length > 0 ? pockets.join(", ") : "empty"}.`,
    at: (counter: string, notch: number): string => `${counter} at ${notch}`,
    emptyPocket: "empty",
    tray: (counters: readonly string[]): string =>
      counters.length > 0 ? `Tray: ${counters.join(", ")}.` : "Tray empty.",
  },
};
