import { expect, test } from "vitest";
import { SEATS } from "../../src/game/frame.ts";
import { viewOf } from "../../src/game/view.ts";
import { paint } from "../../src/picture/canvas.ts";
import { framesOf } from "../../src/picture/frames.ts";
import { filmGame, filmTurns } from "../../src/picture/motion.ts";
import { CLEAR } from "../../src/picture/sprites.ts";
import { after, gameNamed } from "./games.ts";

const game = (moves) => gameNamed("draw-finished 2 (classic)", moves);

test.each([
  ["turns with falls", () => filmTurns(viewOf(game(26), "back"), 3)],
  ["three laps", () => filmTurns(viewOf(after(game(21), { wheel: 5, notches: 72 }), "front"), 1)],
  ["both faces", () => filmGame(...SEATS.map((seat) => viewOf(game(), seat)), {}, 3)],
])("each frame of %s leaves on the screen what its shot looks like painted whole", (_, film) => {
  const shots = [...film()];
  const frames = Array.from(framesOf(shots), (frame) => ({
    ...frame,
    pixels: frame.pixels.slice(),
  }));
  const screen = new Uint8Array(frames[0].pixels.length);
  const wrong = frames.flatMap(({ left, top, width, pixels }, index) => {
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === CLEAR) continue;
      screen[(top + Math.floor(at / width)) * frames[0].width + left + (at % width)] = pixels[at];
    }
    return Buffer.compare(screen, paint(shots[index].scenes).pixels) === 0 ? [] : [index];
  });
  expect(frames.length).toBeGreaterThan(20);
  expect(wrong).toEqual([]);
});
