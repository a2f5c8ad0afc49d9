import { type Fall, rotate, spin } from "../game/face.ts";
import type { Seat } from "../game/frame.ts";
import type { SeenTurn, View } from "../game/view.ts";
import type { Shot } from "./frames.ts";
import { between, endsOf, type Point } from "./layout.ts";
import type { Scene } from "./marks.ts";
import { isSame, type Pose, poseOf, whereIs } from "./pose.ts";
import { boardScene, type Signs, sceneOf } from "./scene.ts";
import { sweepOf, turnMarks } from "./traces.ts";

/** How finely turns are filmed. Frames cost bytes, so the more there is to show, the coarser. */
interface Tempo {
  /** The most frames in which a wheel turns. A short turn takes one for each half notch. */
  readonly steps: number;
  /** Frames in which a counter falls. */
  readonly drop: number;
  /** Milliseconds before each turn. */
  readonly pause: number;
  readonly arcs: boolean;
}

/** `turned` notches into a turn, with that notch's falls done by a share from 0 to 1. */
interface Instant {
  readonly turned: number;
  readonly fallen: number;
  readonly lasts: number;
}

const OPENING = 900;
/** Long enough to think in, and then whoever looked away sees it again. */
const REST = 8000;
const FALL_FRAME = 50;
const TURN_FRAMES = 21;
const GAME_FRAMES = 400;

/** The last turns on one face, between two shots of the present. */
export function filmTurns(view: View, count: number, signs: Signs = {}): Iterable<Shot> {
  const first = Math.max(0, view.turns.length - count);
  // Several turns get more frames in all, but fewer each.
  const steps = TURN_FRAMES / Math.sqrt(view.turns.length - first);
  return film([view], first, { steps, drop: 4, pause: 600, arcs: true }, signs);
}

export function filmGame(
  front: View,
  back: View,
  signs: Signs = {},
  last = front.turns.length,
): Iterable<Shot> {
  const count = Math.min(last, front.turns.length);
  const steps = Math.min(10, GAME_FRAMES / count);
  return film(
    [front, back],
    front.turns.length - count,
    { steps, drop: 2, pause: 240, arcs: false },
    signs,
  );
}

/** Apps that do not play a GIF show its first frame, so that is the present too. */
function* film(views: readonly View[], first: number, tempo: Tempo, signs: Signs): Generator<Shot> {
  const present = views.map((view) => boardScene(view, signs));
  yield { scenes: present, lasts: OPENING };
  for (const [index, { notches }] of views[0]?.turns.slice(first).entries() ?? []) {
    const sides = views.flatMap(({ seat, turns }) => {
      const turn = turns[first + index];
      return turn ? [{ seat, turn }] : [];
    });
    const falls = sides.flatMap(({ turn }) => turn.falls);
    for (const instant of instantsOf(Math.abs(notches), falls, tempo)) {
      const scenes = sides.map(({ seat, turn }) => sceneAt(seat, turn, instant, tempo));
      yield { scenes, lasts: instant.lasts };
    }
  }
  yield { scenes: present, lasts: REST };
}

/** However long the stride, the wheel stops for every fall. */
function* instantsOf(notches: number, falls: readonly Fall[], tempo: Tempo): Generator<Instant> {
  const stride = Math.ceil((2 * notches) / tempo.steps) / 2;
  // Longer strides take longer, though not in proportion: a long turn is a brisk one.
  const lasts = Math.min(80, 20 + 40 * stride);
  const drop = stride > 2 ? 1 : tempo.drop;
  let turned = 0;
  yield { turned, fallen: 1, lasts: tempo.pause };
  while (turned < notches) {
    const ahead = falls.filter(({ after }) => after > turned);
    turned = Math.min(turned + stride, notches, ...ahead.map(({ after }) => after));
    const now = ahead.filter(({ after }) => after === turned);
    // A counter that lands has the tray to roll along as well.
    const frames = Math.max(
      0,
      ...now.map(({ opening }) => drop * (opening.to.kind === "tray" ? 2 : 1)),
    );
    for (let frame = 0; frame < frames; frame++) {
      yield { turned, fallen: frame / frames, lasts: FALL_FRAME };
    }
    yield { turned, fallen: 1, lasts };
  }
}

function sceneAt(seat: Seat, turn: SeenTurn, { turned, fallen }: Instant, { arcs }: Tempo): Scene {
  const { before, move, notches, falls } = turn;
  const way = Math.sign(notches);
  const rotation = rotate(before.rotation, move.wheel, way * turned);
  const poseAfter = (whole: number): Pose =>
    poseOf(seat, spin(before.face, before.rotation, move.wheel, way * whole).face, rotation);

  const landed = poseAfter(Math.floor(turned));
  const fall = fallen < 1 ? falls.find(({ after }) => after === turned) : undefined;
  const pose = fall ? falling(poseAfter(turned - 1), landed, fall, fallen) : landed;
  return sceneOf(pose, { turn: turnMarks(seat, sweepOf(turn), arcs ? way * turned : 0) });
}

/** A counter gathers speed as it falls, and those behind it in a chute follow. */
function falling(from: Pose, to: Pose, fall: Fall, time: number): Pose {
  const share = time * (0.4 + 0.6 * time);
  const [upper, lower] = endsOf(from.seat, fall.opening);
  const drop = (end: Point): Point => {
    if (fall.opening.to.kind === "wheel") return between(upper, lower, share);
    return time < 0.25 ? between(upper, lower, 4 * time) : between(lower, end, (4 * time - 1) / 3);
  };
  const spots = from.spots.map(({ counter, at }) => {
    const end = whereIs(to, counter);
    return { counter, at: isSame(counter, fall.counter) ? drop(end) : between(at, end, share) };
  });
  return { ...from, spots };
}
