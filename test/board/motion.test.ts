import { describe, expect, it } from "vitest";
import { fly } from "../../src/board/page/model/flights.ts";
import { viewAfter } from "../../src/board/page/model/history.ts";
import {
  type Aim,
  advance,
  arrivedAt,
  isAtRest,
  type Motion,
  motionAt,
  poseIn,
} from "../../src/board/page/model/motion.ts";
import { sceneIn } from "../../src/board/page/model/scene.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { boardScene } from "../../src/picture/scene.ts";
import { after } from "../game/games.ts";
import { lessonGame } from "./positions.ts";

/** Every frame, at sixty a second, until nothing moves. */
function framesTo(aim: Aim, from: Motion) {
  const frames = [from];
  for (let motion = from; !isAtRest(motion, aim); frames.push(motion)) {
    if (frames.length > 1000) throw new Error("It never comes to rest.");
    motion = advance(motion, aim, 16);
  }
  return frames;
}

const filmedIn = (frames: Motion[]) => [...new Set(frames.flatMap(({ film }) => film?.turn ?? []))];
const lastOf = (frames: Motion[]) => frames.reduce((_, frame) => frame);

const start = lessonGame("load");
const view = viewOf(start, "front");
const own = { wheel: 1, notches: 20 } as const;
const turned = arrivedAt({ view, turn: own, films: 3 });

describe("a face in motion", () => {
  it.each(["front", "back"] as const)("comes to show the preview, on the %s", (seat) => {
    const seen = viewOf(start, seat);
    const { face } = poseIn(lastOf(framesTo({ view: seen, turn: own, films: 3 }, motionAt(seen))));
    expect(face).toEqual(preview(seen, own).face);
    expect(face).not.toEqual(seen.face);
  });

  it("puts the first wheel back when another is taken", () => {
    const frames = framesTo({ view, turn: { wheel: 2, notches: 3 }, films: 3 }, turned);
    expect(poseIn(lastOf(frames))).toMatchObject({ face: view.face, rotation: { 1: 0, 2: 3 } });
  });

  it("shows the reply being played, but not the player's own turn again", () => {
    const later = viewOf(after(after(start, own), { wheel: 2, notches: 9 }), "front");
    const frames = framesTo({ view: later, films: 3 }, turned);
    expect(filmedIn(frames)).toEqual([later.turns[1]]);
    expect(poseIn(lastOf(frames))).toMatchObject({ face: later.face, rotation: later.rotation });
  });

  it("skips the film for a player who takes a wheel, and after a leap through the game", () => {
    const late = viewOf(lessonGame("win"), "front");
    const before = motionAt(viewAfter(late, late.turns.length - 1));
    expect(filmedIn(framesTo({ view: late, films: 1 }, before))).toHaveLength(1);
    const turn = { wheel: 3, notches: 0 } as const;
    expect(filmedIn(framesTo({ view: late, turn, films: 1 }, before))).toEqual([]);
    expect(filmedIn(framesTo({ view: late, films: 1 }, motionAt(view)))).toEqual([]);
  });

  it("is, at rest, the picture that Discord shows", () => {
    const still = motionAt(viewOf(lessonGame("locked"), "back"));
    expect(sceneIn(still, poseIn(still), {})).toEqual(boardScene(still.view));
  });

  it("rings a counter in danger only for a player who wants warnings", () => {
    const still = motionAt(viewOf(lessonGame("exposed"), "front"));
    const ring = expect.objectContaining({ sprite: "danger" });
    expect(sceneIn(still, poseIn(still), { warnings: true })).toContainEqual(ring);
    expect(sceneIn(still, poseIn(still), { warnings: false })).not.toContainEqual(ring);
  });
});

describe("a counter's flight", () => {
  const [above, below] = [poseIn(motionAt(view)), poseIn(turned)];

  it.each([
    { name: "lands with a clack", from: above, to: below, landed: "pocket" },
    { name: "goes back without one", from: below, to: above, landed: undefined },
  ])("$name", ({ from, to, landed }) => {
    const leaving = fly(fly(new Map(), from, 0).tracks, to, 0);
    expect(leaving.pose.spots).toEqual(expect.arrayContaining([...from.spots]));
    expect(leaving.isFlying).toBe(true);
    expect(fly(leaving.tracks, to, 1000)).toMatchObject({ pose: to, isFlying: false, landed });
  });
});
