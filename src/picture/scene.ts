import { forbids } from "../game/bars.ts";
import { type Counter, pocketNotch } from "../game/face.ts";
import { POCKETS, type Seat, WHEELS, type Wheel } from "../game/frame.ts";
import { type Move, mirrored } from "../game/move.ts";
import { preview, type SeenTurn, type View } from "../game/view.ts";
import { angleOf, CREST, centreOf, homeOf, inTray, type Point, sizeOf } from "./layout.ts";
import type { Mark, Scene } from "./marks.ts";
import { type Pose, poseOf, whereIs } from "./pose.ts";
import { pathsOf, sweepOf, turnMarks } from "./traces.ts";

export const CORNER: Point = { x: 0, y: 0 };

/** What a picture says about a pose. */
interface Notes {
  readonly frame?: "frame" | "draft";
  readonly bars?: View["bars"];
  readonly turn?: readonly Mark[];
  readonly paths?: readonly Mark[];
  readonly fallen?: readonly Counter[];
  readonly ringed?: Counter;
}

/** What a picture says that its view does not. */
export interface Signs {
  /** A counter that could land out of order. */
  readonly ringed?: Counter;
  /** Who gets the crown. The view knows only of a winner on the frame, not of one on time. */
  readonly winner?: Seat | null;
}

export function boardScene(
  view: View,
  { ringed, winner = view.result?.winner }: Signs = {},
): Scene {
  const { seat, face, rotation, turns, bars } = view;
  const last = turns.at(-1);
  const scene = sceneOf(poseOf(seat, face, rotation), {
    bars,
    turn: last ? turnMarks(seat, sweepOf(last)) : [],
    fallen: latestTurns(view).flatMap(({ falls }) => falls.map(({ counter }) => counter)),
    ringed,
  });
  return winner === seat ? [...scene, { sprite: "crown", at: CREST }] : scene;
}

export function previewScene(view: View, move: Move, { ringed }: Signs = {}): Scene {
  const { seat } = view;
  const { wheel } = move;
  const { face, rotation, notches, falls, fate } = preview(view, move);
  const sweep = { wheel, from: view.rotation[wheel], notches };
  const pose = poseOf(seat, face, rotation);
  const scene = sceneOf(pose, {
    frame: "draft",
    bars: view.bars,
    turn: turnMarks(seat, sweep),
    paths: pathsOf(poseOf(seat, view.face, view.rotation), pose, sweep, falls),
    fallen: falls.map(({ counter }) => counter),
    ringed,
  });
  if (fate === "out-of-order") return [...scene, { sprite: "alarm", at: CORNER }];
  return [...scene, { sprite: fate === "finished" ? "crown" : "eye", at: CREST }];
}

export function sceneOf(pose: Pose, notes: Notes): Scene {
  const { seat, spots } = pose;
  const { frame = "frame", bars, turn = [], paths = [], fallen = [], ringed } = notes;
  return [
    { sprite: `${frame}:${seat}`, at: CORNER },
    ...spots.map((_, place): Mark => ({ sprite: "socket", at: inTray(place, spots.length) })),
    ...WHEELS.flatMap((wheel) => wheelMarks(pose, wheel, bars?.[wheel])),
    ...turn,
    { sprite: `gates:${seat}`, at: CORNER },
    ...paths,
    ...fallen.map((counter): Mark => ({ sprite: "halo", at: whereIs(pose, counter) })),
    ...spots.map(
      ({ counter, at }): Mark => ({ sprite: `counter:${counter.colour}:${counter.number}`, at }),
    ),
    ...disorderMarks(pose),
    ...(ringed ? [{ sprite: "danger", at: whereIs(pose, ringed) } as const] : []),
  ];
}

/** The turns played while the player was away, or their own if it is the latest. */
export function latestTurns({ turns, seat }: View): readonly SeenTurn[] {
  const own = turns.findLastIndex((turn) => turn.seat === seat);
  return turns.slice(Math.min(own + 1, turns.length - 1));
}

function wheelMarks(pose: Pose, wheel: Wheel, bar: View["bars"][Wheel]): Mark[] {
  const { seat, face, rotation } = pose;
  const at = centreOf(seat, wheel);
  const size = sizeOf(wheel);
  const finish = forbids(bar) ? "locked" : (bar ?? "free");
  const arrow = homeOf(wheel) + rotation[wheel];
  const marks: Mark[] = [
    { sprite: `wheel:${size}:${finish}`, at },
    ...POCKETS[wheel].map((_, pocket): Mark => {
      const notch = pocketNotch(face, rotation, wheel, pocket);
      return {
        sprite: `pocket:${size}:${angleOf(seat, notch)}`,
        at,
        points: mirrored(notch, seat),
      };
    }),
    { sprite: `knob:${seat}:${angleOf(seat, arrow)}`, at, points: mirrored(arrow, seat) },
  ];
  return bar ? [...marks, { sprite: bar === "penalty" ? "warning" : "padlock", at }] : marks;
}

/** Only the last counter in a tray can be out of order, because it ends the game. */
function disorderMarks(pose: Pose): Mark[] {
  const { tray } = pose.face;
  const last = tray.at(-1);
  if (!last || last.number === tray.filter(({ colour }) => colour === last.colour).length)
    return [];
  return [{ sprite: "cross", at: whereIs(pose, last) }];
}
