/** One instant of a motion, as the marks that Discord's pictures are made of. */
import { rotate, spin } from "../../../game/face.ts";
import { CREST } from "../../../picture/layout.ts";
import type { Mark, Scene } from "../../../picture/marks.ts";
import { type Pose, whereIs } from "../../../picture/pose.ts";
import { CORNER, latestTurns, sceneOf } from "../../../picture/scene.ts";
import { sweepOf, turnMarks } from "../../../picture/traces.ts";
import { dangerOf } from "../../../strategy/danger.ts";
import type { Motion } from "./motion.ts";

export interface Looks {
  /** A plan is drawn on paper, so that nobody takes it for the game. */
  readonly isPlan?: boolean;
  /** Whether a counter that could land out of order is ringed. */
  readonly warnings?: boolean;
  readonly isCrowned?: boolean;
  /** Nobody can turn its wheels, so it has no padlocks. */
  readonly isOnlyShown?: boolean;
}

export function sceneIn(motion: Motion, pose: Pose, looks: Looks): Scene {
  const { view, wheel, angle, film } = motion;
  const notches = Math.round(angle);
  const { face, falls, fate } = spin(view.face, view.rotation, wheel, notches);
  const isTurning = notches !== 0 || film !== undefined;
  const mayWarn = looks.warnings && !fate && !view.result;
  const danger = mayWarn ? dangerOf(face, rotate(view.rotation, wheel, notches)) : undefined;
  const fell = isTurning ? falls : latestTurns(view).flatMap((turn) => turn.falls);
  const scene = sceneOf(pose, {
    frame: looks.isPlan ? "draft" : "frame",
    bars: film || looks.isOnlyShown ? undefined : view.bars,
    turn: traceOf(motion),
    fallen: [...new Map(fell.map(({ counter }) => [whereIs(pose, counter), counter])).values()],
    ringed: danger?.early,
  });
  if (fate === "out-of-order" && !film) return [...scene, { sprite: "alarm", at: CORNER }];
  const isCrowned = looks.isCrowned || fate === "finished";
  return isCrowned ? [...scene, { sprite: "crown", at: CREST }] : scene;
}

/** The arc and the gauge of the turn in hand, or else of the last that was played. */
function traceOf({ view, wheel, angle, film }: Motion): Mark[] {
  const notches = Math.round(angle);
  if (film) return turnMarks(view.seat, sweepOf(film.turn), notches);
  if (notches !== 0) {
    return turnMarks(view.seat, { wheel, from: view.rotation[wheel], notches });
  }
  const last = view.turns.at(-1);
  return last ? turnMarks(view.seat, sweepOf(last)) : [];
}
