/** How the wheels on the screen catch up with what they should show. */
import { type Rotation, spin } from "../../../game/face.ts";
import { NOTCHES, perWheel, WHEELS, type Wheel, wrap } from "../../../game/frame.ts";
import { mirrored } from "../../../game/move.ts";
import type { SeenTurn, View } from "../../../game/view.ts";
import { type Pose, poseOf } from "../../../picture/pose.ts";
import { followsFrom, viewAfter } from "./history.ts";
import type { TurnSoFar } from "./turn.ts";

/** What should be shown. */
export interface Aim {
  readonly view: View;
  /** Under a finger, its notches have a fraction. */
  readonly turn?: TurnSoFar;
  /** Up to this many new turns are seen to be played. After more, the face just changes. */
  readonly films: number;
}

/** What is shown: a position, and one wheel turned from it. */
export interface Motion {
  readonly view: View;
  readonly wheel: Wheel;
  /** Notches clockwise from the front. */
  readonly angle: number;
  /** How far each wheel has yet to swing back after a sudden change. It drops no counter. */
  readonly lag: Rotation;
  /** The turn that is being seen to be played, and for how many milliseconds it has been. */
  readonly film?: { readonly turn: SeenTurn; readonly elapsed: number };
}

/** In milliseconds: how long a wheel takes to close most of a gap, under a hand and by itself. */
const FOLLOW = 28;
const SWING = 70;
const PAUSE_BEFORE_TURN = 350;

export function motionAt(view: View): Motion {
  return { view, wheel: 1, angle: 0, lag: perWheel(() => 0) };
}

/** The aim itself, for a player who wants no animation. */
export function arrivedAt({ view, turn }: Aim): Motion {
  const still = motionAt(view);
  return turn ? { ...still, wheel: turn.wheel, angle: mirrored(turn.notches, view.seat) } : still;
}

/** The motion `elapsed` milliseconds later. */
export function advance(before: Motion, aim: Aim, elapsed: number): Motion {
  const lag = perWheel((wheel) => approach(before.lag[wheel], 0, elapsed / SWING));
  const motion = { ...before, lag, film: undefined };
  const { view, turn } = aim;
  const ahead = followsFrom(view, motion.view) ? view.turns.slice(motion.view.turns.length) : null;
  const [next] = ahead ?? [];
  // A player who takes hold of a wheel does not want to wait for the film.
  if (next && ahead && ahead.length <= aim.films && !turn) {
    return filmed({ ...motion, film: before.film }, view, next, elapsed);
  }

  const wheel = turn?.wheel ?? motion.wheel;
  const isInPlace = ahead?.length === 0 && wheel === motion.wheel;
  const from = isInPlace ? { ...motion, view } : cutTo(motion, view, wheel);
  const angle = mirrored(turn?.notches ?? 0, view.seat);
  return { ...from, angle: approach(from.angle, angle, elapsed / (turn ? FOLLOW : SWING)) };
}

function filmed(motion: Motion, view: View, turn: SeenTurn, passed: number): Motion {
  const { wheel } = turn.move;
  const after = (): View => viewAfter(view, motion.view.turns.length + 1);
  if (!motion.film && Math.round(motion.angle) !== 0) {
    // The player's own turn has been shown already, by their hand.
    return cutTo(motion, wheel === motion.wheel ? after() : motion.view, wheel);
  }
  const elapsed = (motion.film?.elapsed ?? 0) + passed;
  const lasts = 260 * Math.sqrt(Math.abs(turn.notches)) + 120;
  const share = Math.min(1, Math.max(0, (elapsed - PAUSE_BEFORE_TURN) / lasts));
  const angle = (turn.notches * (1 - Math.cos(Math.PI * share))) / 2;
  const turned = { ...motion, wheel, angle, film: { turn, elapsed } };
  return share < 1 ? turned : cutTo(turned, after(), wheel);
}

/** Changes the position at once, and leaves the wheels to swing there by the shortest way. */
function cutTo(motion: Motion, view: View, wheel: Wheel): Motion {
  const shown = rotationOf(motion);
  const half = NOTCHES / 2;
  const lag = perWheel((each) => wrap(shown[each] - view.rotation[each] + half) - half);
  return { view, wheel, angle: 0, lag };
}

function approach(from: number, to: number, time: number): number {
  const gap = (from - to) * Math.exp(-time);
  return Math.abs(gap) < 0.01 ? to : to + gap;
}

function rotationOf({ view, wheel, angle, lag }: Motion): Rotation {
  return perWheel((each) => view.rotation[each] + lag[each] + (each === wheel ? angle : 0));
}

export function isAtRest(motion: Motion, { view, turn }: Aim): boolean {
  const isThere = motion.view === view && motion.angle === mirrored(turn?.notches ?? 0, view.seat);
  return isThere && WHEELS.every((wheel) => motion.lag[wheel] === 0);
}

/** The face as it is at this instant, with every counter in its place. */
export function poseIn(motion: Motion): Pose {
  const { view, wheel, angle } = motion;
  const { face } = spin(view.face, view.rotation, wheel, Math.round(angle));
  return poseOf(view.seat, face, rotationOf(motion));
}
