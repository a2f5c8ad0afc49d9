// The same art drawn the usual way: as one SVG, rasterised on demand.
import { createRequire } from "node:module";
import { type RenderedImage, Resvg } from "@resvg/resvg-js";
import type { View } from "../src/game/view.ts";
import { catalogue } from "../src/picture/art/catalogue.ts";
import { FONT } from "../src/picture/art/font.ts";
import { LINE_COLOURS } from "../src/picture/art/signs.ts";
import { documentOf, path, stroke, tag, through } from "../src/picture/art/svg.ts";
import { HEIGHT, LINE_WIDTHS, WIDTH } from "../src/picture/layout.ts";
import type { Mark, Scene } from "../src/picture/marks.ts";
import { filmTurns } from "../src/picture/motion.ts";
import { boardScene } from "../src/picture/scene.ts";
import { SCALES } from "../src/picture/sprites.ts";

const require = createRequire(import.meta.url);

const arts = catalogue();

function boardSvg(view: View): string {
  return sceneSvg(boardScene(view));
}

/** A PNG the size of `drawBoard`'s. resvg gets the one font it needs, and scans for no others. */
export function drawWithResvg(view: View): Uint8Array {
  return render(boardSvg(view)).asPng();
}

/** The frames of `animateTurns`, through resvg and gifenc, with one palette for them all. */
export function animateWithResvg(view: View, count: number): Uint8Array {
  const { GIFEncoder, quantize, applyPalette } = require("gifenc");
  const gif = GIFEncoder();
  let palette: number[][] | undefined;
  for (const { scenes, lasts } of filmTurns(view, count)) {
    const { pixels, width, height } = render(sceneSvg(scenes.flat()));
    const options = palette ? { delay: lasts } : { delay: lasts, palette: quantize(pixels, 256) };
    palette ??= options.palette;
    gif.writeFrame(applyPalette(pixels, palette), width, height, options);
  }
  gif.finish();
  return gif.bytes();
}

function render(svg: string): RenderedImage {
  return new Resvg(svg, { font: FONT, fitTo: { mode: "zoom", value: SCALES[1] } }).render();
}

function sceneSvg(scene: Scene): string {
  return documentOf({ x: 0, y: 0 }, WIDTH, HEIGHT, scene.map(markSvg).join(""));
}

function markSvg(mark: Mark): string {
  if ("sprite" in mark) {
    const transform = `translate(${mark.at.x} ${mark.at.y})`;
    return tag("g", { transform }, arts.get(mark.sprite)?.svg ?? "");
  }
  const layers = LINE_COLOURS.map((colour, layer) => stroke(colour, LINE_WIDTHS[layer] ?? 0));
  return layers.map((pen) => path(through(mark.line), "none", pen)).join("");
}
