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
    pocketWaits: (under: string, within: string): string =>
      `an empty pocket waits under ${under}, in ${within}`,
    rests: (counter: string, hour: number): string => `${counter} rests at ${hour} o'clock`,
    nothingFalls: "nothing falls",
    loses: "loses the game",
    finishes: "all your counters are home",
    costsTurn: "costs your next turn",
  },
  danger: {
    could: (early: string, due: string): string => `${early} could land before ${due}`,
    would: (early: string, due: string): string => `${early} would land before ${due}.`,
    left: (early: string, due: string): string =>
      `❗ **This leaves you exposed**: a turn of wheel 5 would land ${early} before ${due}, and you would lose.`,
    now: (early: string, due: string): string =>
      `❗ **You are exposed**: a turn of wheel 5 would land ${early} before ${due}, and you would lose.`,
    curable: "The first stop in the menu cures it.",
    curableAtAPrice: "Only a stop that costs your next turn cures it.",
    incurable: "No stop cures it this turn.",
    cured: "✅ You would no longer be exposed.",
    setting: (on: boolean): string => `Warnings of danger: ${on ? "on" : "off"}`,
    ringed: (danger: string): string => `Ringed as a warning: ${danger}.`,
  },
  lastWheel: {
    locked: "Wheel 5 will be locked to your opponent, unless their last counter has reached it.",
    costly:
      "Turning wheel 5 next will cost your opponent a turn, unless their last counter has reached it.",
    mayBeFirst:
      "If your opponent's last counter lands on the way, the wheel stops there, and they finish first.",
    isFree: "🔓 Wheel 5 is not locked to you, because your last counter has reached it.",
    youUsed: "🔓 That was allowed: wheel 5 is never locked once your last counter has reached it.",
    theyUsed:
      "🔓 That was allowed: their last counter had reached wheel 5, which is then never locked to them.",
    theyMayHave: "That costs them a turn, unless their last counter had reached wheel 5.",
  },
  /**
   * Alt text. Pockets are placed in notches, clockwise from the top.
   */
  picture: {
    own: "Your face.",
    preview: "Your face as it would be.",
    crowned: "Crowned as the winner.",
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
