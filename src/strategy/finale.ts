import type { Counter } from "../game/face.ts";
import { spin } from "../game/face.ts";
import { otherSeat, type PerSeat, perSeat, type Seat } from "../game/frame.ts";
import type { Game, Result, Turn } from "../game/game.ts";
import { mirrored, shorten } from "../game/move.ts";
import { viewOf } from "../game/view.ts";
import { disorderIn } from "./danger.ts";
import { exceptionAt } from "./last-wheel.ts";

/** A counter whose landing ended the game. */
export interface Landing {
  readonly seat: Seat;
  readonly counter: Counter;
  /** The counter that it overtook. With none, it was its face's last, and finished in order. */
  readonly before: Counter | undefined;
}

/** How the rules ended a game. */
export interface Finale extends Result {
  /** From 1. */
  readonly move: number;
  readonly mover: Seat;
  /** The notch at which the wheel stopped. */
  readonly notch: number;
  /** One, or two on the same notch, or none at the turn limit. The mover's comes first. */
  readonly landings: readonly Landing[];
  readonly trays: PerSeat<number>;
  /** The notch at which the mover would have finished, had the other face not stopped the wheel. */
  readonly forestalled: number | undefined;
  /** Whether the mover could turn wheel 5 only because their last counter had reached it. */
  readonly byException: boolean;
}

/** Nothing for a game that is live, or that a player or a clock ended. */
export function finaleOf(game: Game): Finale | undefined {
  const { result, turns, faces } = game;
  const last = turns.at(-1);
  if (!result || !last) return undefined;
  const { seat: mover, notches } = last;
  return {
    ...result,
    move: turns.length,
    mover,
    notch: Math.abs(notches),
    landings: [mover, otherSeat(mover)].flatMap((seat) => landingOf(game, seat)),
    trays: perSeat((seat) => faces[seat].tray.length),
    forestalled: forestalledAt(last),
    byException: exceptionAt(viewOf(game, mover), turns.length - 1) === "used",
  };
}

function landingOf({ faces, rules }: Game, seat: Seat): Landing[] {
  const { tray } = faces[seat];
  const counter = tray.at(-1);
  const before = disorderIn(faces[seat])?.due;
  const isFull = tray.length === rules.colours * rules.perColour;
  return counter && (before || isFull) ? [{ seat, counter, before }] : [];
}

function forestalledAt({ seat, move, notches, before }: Turn): number | undefined {
  const asked = mirrored(shorten(move).notches, seat);
  const meant = spin(before.faces[seat], before.rotation, move.wheel, asked);
  return meant.fate === "finished" && meant.notches !== notches
    ? Math.abs(meant.notches)
    : undefined;
}
