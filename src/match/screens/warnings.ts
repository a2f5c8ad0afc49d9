/** What a player is told of danger and of wheel 5. All of it follows from their own view. */
import type { Bar } from "../../game/bars.ts";
import { preview, type View } from "../../game/view.ts";
import { type Danger, dangerOf, disorderIn } from "../../strategy/danger.ts";
import { barOnOpponent, exceptionAt, hasException } from "../../strategy/last-wheel.ts";
import { menuStops } from "../../strategy/menu.ts";
import { isSafe, type Stop } from "../../strategy/stops.ts";
import type { Words } from "../../words/en.ts";
import { dangerNames, sentences } from "./phrases.ts";

/** A position as its reader has asked to see it. */
export interface Outlook {
  readonly view: View;
  /** Unless it is false, danger is marked. */
  readonly warnings?: boolean;
  /** Nobody plays the other face, so nothing is said of an opponent. */
  readonly alone?: boolean;
}

/** The danger that a board shows. */
export function dangerIn({ view, warnings = true }: Outlook): Danger | undefined {
  return warnings && !view.result ? dangerOf(view.face, view.rotation) : undefined;
}

/** That a board is exposed, and whether a stop cures it. */
export function exposureLine(words: Words, outlook: Outlook): string | false {
  const { view } = outlook;
  const danger = dangerIn(outlook);
  if (!danger) return false;
  const exposed = words.danger.now(dangerNames(words, danger));
  const last = view.turns.at(-1);
  if (view.toMove !== view.seat) {
    const before = { ...view, turns: view.turns.slice(0, -1) };
    const isOwn = last?.seat === view.seat && !view.penalised;
    return isOwn ? withLock(words, exposed, barOnOpponent(before, last.move)) : exposed;
  }
  const cures = menuStops(view).filter(isSafe);
  const price = cures.some(({ move }) => !view.bars[move.wheel]) ? "curable" : "curableAtAPrice";
  return sentences([exposed, words.danger[cures.length > 0 ? price : "incurable"]]);
}

/** What a turn would mean for the player's fate. */
export function forecast(words: Words, outlook: Outlook, stop: Stop): string | false {
  const { view, warnings = true, alone } = outlook;
  const { move, fate, danger } = stop;
  if (fate === "finished") {
    return sentences([words.preview.finishes, !alone && words.lastWheel.mayBeFirst]);
  }
  const disorder = fate && disorderIn(preview(view, move).face);
  if (disorder) {
    return sentences([words.preview.loses, words.danger.would(dangerNames(words, disorder))]);
  }
  if (!danger) return dangerIn(outlook) !== undefined && words.danger.cured;
  const exposed = words.danger.left(dangerNames(words, danger));
  return warnings && withLock(words, exposed, alone ? undefined : barOnOpponent(view, move));
}

function withLock({ lastWheel }: Words, exposed: string, bar: Bar | undefined): string {
  return sentences([exposed, bar && (bar === "penalty" ? lastWheel.costly : lastWheel.locked)]);
}

/** Why the player may turn a wheel 5 that they would think locked. */
export function freedomLine(words: Words, view: View): string | false {
  return hasException(view) && words.lastWheel.isFree;
}

/** Why the turn at this index was allowed, if it needed the exception. */
export function exceptionLine({ lastWheel }: Words, view: View, index: number): string | false {
  const exception = exceptionAt(view, index);
  if (exception !== "used") return exception === "perhaps" && lastWheel.theyMayHave;
  return view.turns[index]?.seat === view.seat ? lastWheel.youUsed : lastWheel.theyUsed;
}
