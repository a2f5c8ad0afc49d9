// Draws the pictures in docs/pictures, which are also the golden pictures of the tests.
//
//   npm run pictures
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fly, type Tracks } from "../src/board/page/model/flights.ts";
import { arrivedAt, poseIn } from "../src/board/page/model/motion.ts";
import { sceneIn } from "../src/board/page/model/scene.ts";
import { NOTCHES, type Seat } from "../src/game/frame.ts";
import type { Move } from "../src/game/move.ts";
import { type View, viewOf } from "../src/game/view.ts";
import type { Shot } from "../src/picture/frames.ts";
import { writeGif } from "../src/picture/gif.ts";
import { centreOf, radiusOf } from "../src/picture/layout.ts";
import { animateTurns, drawBoard, drawBoth, drawPreview } from "../src/picture/pictures.ts";
import { gameNamed } from "../test/picture/games.ts";

export const FOLDER = new URL("../docs/pictures/", import.meta.url);

function seen(seat: Seat, moves: number): View {
  return viewOf(gameNamed("draw-finished 2 (classic)", moves), seat);
}

/** A finger takes a wheel round, drawn with the page's own motion. */
function* turningByHand(view: View, move: Move): Generator<Shot> {
  const axle = centreOf(view.seat, move.wheel);
  const reach = radiusOf(move.wheel) - 6;
  let tracks: Tracks = new Map();
  let now = 0;

  function shot(notches: number, lasts: number): Shot {
    const motion = arrivedAt({ view, turn: { wheel: move.wheel, notches }, films: 0 });
    const flown = fly(tracks, poseIn(motion), now);
    tracks = flown.tracks;
    now += lasts;
    const angle = (2 * Math.PI * (notches + 6)) / NOTCHES;
    const tip = { x: axle.x + reach * Math.sin(angle), y: axle.y - reach * Math.cos(angle) };
    return { scenes: [[...sceneIn(motion, flown.pose, {}), { sprite: "hand", at: tip }]], lasts };
  }

  yield shot(0, 900);
  for (let step = 1; step <= 2 * Math.abs(move.notches); step++) {
    yield shot((Math.sign(move.notches) * step) / 2, 50);
  }
  for (let frame = 0; frame < 10; frame++) yield shot(move.notches, 50);
  yield shot(move.notches, 2000);
}

export const PICTURES: Readonly<Record<string, () => Uint8Array>> = {
  "by-hand.gif": () => writeGif(turningByHand(seen("front", 28), { wheel: 2, notches: 22 })),
  "turn.gif": () => animateTurns(seen("front", 22), 1),
  "board.png": () => drawBoard(seen("front", 22)),
  "preview.png": () => drawPreview(seen("back", 25), { wheel: 5, notches: -18 }),
  "both.png": () => drawBoth(seen("front", 22), seen("back", 22)),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, draw] of Object.entries(PICTURES)) {
    const bytes = draw();
    writeFileSync(new URL(name, FOLDER), bytes);
    console.log(`docs/pictures/${name}: ${Math.round(bytes.length / 1000)} kB`);
  }
}
