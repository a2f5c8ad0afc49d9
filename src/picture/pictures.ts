import type { Move } from "../game/move.ts";
import type { View } from "../game/view.ts";
import { paint } from "./canvas.ts";
import { writeGif } from "./gif.ts";
import { filmGame, filmTurns } from "./motion.ts";
import { writePng } from "./png.ts";
import { boardScene, previewScene, type Signs } from "./scene.ts";

/** A PNG of the player's face. */
export function drawBoard(view: View, signs: Signs = {}): Uint8Array {
  return writePng(paint([boardScene(view, signs)]));
}

/** A PNG of the player's face as a move would leave it. */
export function drawPreview(view: View, move: Move, signs: Signs = {}): Uint8Array {
  return writePng(paint([previewScene(view, move, signs)]));
}

/** A PNG of two faces side by side. */
export function drawBoth(front: View, back: View, signs: Signs = {}): Uint8Array {
  return writePng(paint([boardScene(front, signs), boardScene(back, signs)]));
}

/** A GIF of the last `count` turns on the player's face. It starts and ends on the present. */
export function animateTurns(view: View, count: number, signs: Signs = {}): Uint8Array {
  return writeGif(filmTurns(view, count, signs));
}

/** A GIF of a game, or its `last` turns, on both faces. It starts and ends on the last position. */
export function animateGame(front: View, back: View, signs: Signs = {}, last?: number): Uint8Array {
  return writeGif(filmGame(front, back, signs, last));
}
