/** Turns tried ahead on the player's own face. */
import { barFor } from "../../../game/bars.ts";
import { isOnLastWheel } from "../../../game/face.ts";
import { otherSeat, perWheel, type Seat } from "../../../game/frame.ts";
import { type Move, mirrored } from "../../../game/move.ts";
import { preview, type View } from "../../../game/view.ts";
import { runOf } from "../../../strategy/last-wheel.ts";
import { NO_BARS } from "./history.ts";

/**
 * The players' turns in rotation, all as they look on this face. A skipped one stands for a turn
 * that changes nothing here.
 */
export type Plan = readonly (Move | "skipped")[];

/** The face at the end of a plan. Its bars are those of whoever would move, as far as is known. */
export function planned(view: View, plan: Plan): View {
  const first = view.toMove === view.seat ? view : withMover(view, view.toMove, true);
  return plan.reduce(afterStep, first);
}

/** The turn with which a plan starts, if it is the player's to play now. */
export function firstMove(view: View, [first]: Plan): Move | undefined {
  return view.toMove === view.seat && first !== "skipped" ? first : undefined;
}

function afterStep(view: View, step: Plan[number]): View {
  const mover = view.toMove;
  if (!mover) return view;
  if (step === "skipped") return withMover(view, otherSeat(mover), false);

  const { face, rotation, notches, falls, fate } = preview(view, step);
  const move = { wheel: step.wheel, notches: mirrored(notches, mover) };
  const before = { face: view.face, rotation: view.rotation };
  const turns = [...view.turns, { seat: mover, move, notches, before, falls }];
  return withMover({ ...view, face, rotation, turns }, fate ? null : otherSeat(mover), true);
}

function withMover(view: View, toMove: Seat | null, followsTurn: boolean): View {
  if (!toMove) return { ...view, toMove, bars: NO_BARS };
  const last = view.turns.at(-1);
  const mover = {
    run: runOf(view.turns, toMove),
    locked: followsTurn && last?.seat !== toMove ? last?.move.wheel : undefined,
    // For all that the player knows, wheel 5 is free to their opponent.
    isOnLastWheel: toMove !== view.seat || isOnLastWheel(view.face),
  };
  return { ...view, toMove, bars: perWheel((wheel) => barFor(view.rules, mover, wheel)) };
}
