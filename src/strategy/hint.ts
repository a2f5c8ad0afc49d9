import { type Move, mirrored } from "../game/move.ts";
import type { View } from "../game/view.ts";
import { dangerOf } from "./danger.ts";
import { bestOf } from "./options.ts";
import { pack, turn } from "./packed.ts";
import { soundTurns } from "./sound.ts";
import { isSafe, type Stop, stopsFor } from "./stops.ts";
import { weightsFor, worth } from "./worth.ts";

/** A good turn, and the first of these reasons that holds for it. */
export interface Hint {
  readonly stop: Stop;
  readonly why:
    | "finishes"
    /** No turn is safe, and this is the best of those that do not lose at once. */
    | "least-bad"
    /** The player is exposed, and will no longer be. */
    | "cures"
    | "lands"
    /** A counter falls, and something then waits on a wheel that the opponent may not turn. */
    | "drops-and-prepares"
    | "drops"
    | "prepares"
    | "passes";
}

/** The best stop for the player to move, on their own face. It is a safe one, if any is. */
export function hintFor(view: View): Hint {
  if (view.toMove !== view.seat) throw new Error("A hint was asked for out of turn.");
  const free = stopsFor(view).filter(({ move }) => !view.bars[move.wheel]);
  const turns = (free.some(isSafe) ? free.filter(isSafe) : free).map((stop) => ({
    stop,
    wheel: stop.move.wheel,
    notches: mirrored(stop.move.notches, view.seat),
    worth: worthAfter(view, stop.move),
  }));
  // Of equal turns the first is taken, and the shortest helps the other face least.
  turns.sort((a, b) => Math.abs(a.notches) - Math.abs(b.notches));
  const { stop } = bestOf(soundTurns(view, pack(view.face, view.rotation), turns));
  return { stop, why: reasonFor(view, stop) };
}

/** What the player's face is worth after a move, in falls. */
export function worthAfter(view: View, { wheel, notches }: Move): number {
  const face = pack(view.face, view.rotation);
  turn(face, wheel, mirrored(notches, view.seat));
  return worth(face, wheel, weightsFor(view.rules));
}

function reasonFor({ face, rotation }: View, stop: Stop): Hint["why"] {
  const { fate, falls, waits } = stop;
  if (fate === "finished") return "finishes";
  if (!isSafe(stop)) return "least-bad";
  if (dangerOf(face, rotation)) return "cures";
  if (falls.some(({ opening }) => opening.to.kind === "tray")) return "lands";
  if (falls.length > 0) return waits ? "drops-and-prepares" : "drops";
  return waits ? "prepares" : "passes";
}
