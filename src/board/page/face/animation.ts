/** Runs a face's motion, frame by frame, for as long as anything moves. */
import type { View } from "../../../game/view.ts";
import { type Flown, fly } from "../model/flights.ts";
import {
  type Aim,
  advance,
  arrivedAt,
  isAtRest,
  type Motion,
  motionAt,
  poseIn,
} from "../model/motion.ts";
import { type Looks, sceneIn } from "../model/scene.ts";
import type { Draw } from "./drawing.tsx";
import { sound } from "./sound.ts";

/** In milliseconds. A longer gap means that the page was hidden, and the player should miss nothing. */
const LONGEST_FRAME = 50;
const USUAL_FRAME = 16;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** All that is asked of a face. */
export interface Direction extends Aim, Looks {
  /** Whether a finger is on a wheel. */
  readonly isHeld?: boolean;
  readonly isSilent?: boolean;
  /** Told each time that the face has caught up with a new view. */
  readonly onShown?: (view: View) => void;
}

export interface Animation {
  readonly direct: (direction: Direction) => void;
  readonly stop: () => void;
}

interface Frame extends Flown {
  readonly motion: Motion;
}

export function startAnimation(draw: Draw, first: View, initial: Direction): Animation {
  const start = motionAt(first);
  let frame: Frame = { motion: start, ...fly(new Map(), poseIn(start), 0) };
  let direction = initial;
  let shown: View | undefined;
  let request: number | undefined;

  function paint(isMoving: boolean): void {
    const { motion, pose } = frame;
    const isCrowned = direction.isCrowned && motion.view === direction.view;
    draw(sceneIn(motion, pose, { ...direction, isCrowned }), isMoving);
  }

  function step(now: number, then: number): void {
    const last = frame;
    frame = nextFrame(last, direction, now, Math.min(LONGEST_FRAME, now - then));
    const isMoving = frame.isFlying || !isAtRest(frame.motion, direction);
    paint(isMoving || direction.isHeld === true);
    if (!direction.isSilent) soundOf(last, frame, direction);
    request = isMoving ? requestAnimationFrame((next) => step(next, now)) : undefined;
    if (frame.motion.view === direction.view && !frame.isFlying && shown !== direction.view) {
      shown = direction.view;
      direction.onShown?.(shown);
    }
  }

  paint(false);
  return {
    direct(next) {
      direction = next;
      request ??= requestAnimationFrame((now) => step(now, now - USUAL_FRAME));
    },
    stop: () => cancelAnimationFrame(request ?? 0),
  };
}

function nextFrame(last: Frame, aim: Aim, now: number, elapsed: number): Frame {
  const motion = reducedMotion.matches ? arrivedAt(aim) : advance(last.motion, aim, elapsed);
  const pose = poseIn(motion);
  const flown = fly(last.tracks, pose, now);
  // Without animation, a flight is over as soon as it starts.
  const ended = reducedMotion.matches ? fly(flown.tracks, pose, Number.POSITIVE_INFINITY) : flown;
  return { motion, ...ended };
}

function soundOf({ motion: before }: Frame, { motion, landed }: Frame, aim: Aim): void {
  const isFelt = aim.turn !== undefined;
  const isSameTurn = before.view.turns.length === motion.view.turns.length;
  if (landed) sound(landed, isFelt);
  else if (isSameTurn && Math.round(before.angle) !== Math.round(motion.angle)) {
    sound("notch", isFelt);
  }
}
