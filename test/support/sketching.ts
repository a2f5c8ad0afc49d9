import { createHash } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import * as canvas from "../../src/picture/canvas.ts";
import * as gif from "../../src/picture/gif.ts";
import * as png from "../../src/picture/png.ts";

const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest();

/**
 * Until the test ends, pictures are laid out to the last frame but not painted. Each is a digest of
 * its scenes, so two are equal only if they would look the same.
 */
export function sketchPictures() {
  const spies = [
    vi.spyOn(canvas, "paint").mockImplementation((...scenes) => scenes),
    vi.spyOn(png, "writePng").mockImplementation(digest),
    vi.spyOn(gif, "writeGif").mockImplementation((shots) => digest([...shots])),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}
