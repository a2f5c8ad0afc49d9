/** Runs a motion and its flights, frame by frame, for as long as anything moves. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
import { sound } from "./sound.ts";

/** A longer gap means that the page was hidden, and the player should miss nothing. */
const LONGEST_FRAME = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Frame extends Flown {
  readonly motion: Motion;
}

function frameOf(motion: Motion): Frame {
  return { motion, ...fly(new Map(), poseIn(motion), 0) };
}

export function useAnimation(first: View, aim: Aim, isHeard: boolean): Frame {
  const [frame, setFrame] = useState(() => frameOf(motionAt(first)));
  const latest = useRef({ aim, isHeard });
  latest.current = { aim, isHeard };
  const isMoving = frame.isFlying || !isAtRest(frame.motion, aim);
  const shown = useRef(frame);

  useLayoutEffect(() => {
    if (!isMoving) return undefined;
    let then = performance.now();
    let request = requestAnimationFrame(function step(now) {
      const elapsed = Math.min(LONGEST_FRAME, Math.max(1, now - then));
      const next = nextFrame(shown.current, latest.current.aim, now, elapsed);
      if (latest.current.isHeard) soundOf(shown.current, next, latest.current.aim);
      then = now;
      shown.current = next;
      setFrame(next);
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [isMoving]);
  return frame;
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
