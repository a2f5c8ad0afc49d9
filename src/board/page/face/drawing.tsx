/** Scenes as SVG. Each sprite is defined once, and then only moved about. */
import type { ComponentChildren, JSX } from "preact";
import { NOTCHES } from "../../../game/frame.ts";
import { catalogue } from "../../../picture/art/catalogue.ts";
import { LINE_COLOURS } from "../../../picture/art/signs.ts";
import { group, LIGHTING, tag, through } from "../../../picture/art/svg.ts";
import { HEIGHT, LINE_WIDTHS, type Point, WIDTH } from "../../../picture/layout.ts";
import type { Mark, Scene, SpriteMark, SpriteName } from "../../../picture/marks.ts";

const VIEW_BOX = `0 0 ${WIDTH} ${HEIGHT}`;

const undefinedArt = catalogue();

/** The markup is the art's own. No player's text is ever part of it. */
function define(markup: string): void {
  document.getElementById("art")?.insertAdjacentHTML("beforeend", markup);
}

define(tag("defs", {}, ...LIGHTING));

export function hrefOf(sprite: SpriteName): string {
  const art = undefinedArt.get(sprite);
  if (art) define(tag("defs", {}, group({ id: sprite }, art.svg)));
  undefinedArt.delete(sprite);
  return `#${sprite}`;
}

interface DrawingProps {
  readonly scene: Scene;
  /** Drawn on top, in the same units. */
  readonly children?: ComponentChildren;
}

/** The frame is a picture of its own, so that the browser never paints it twice. */
export function Drawing({ scene, children }: DrawingProps): JSX.Element {
  const [frame, ...marks] = keyed(scene);
  return (
    <>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        {frame}
      </svg>
      <svg class="works" viewBox={VIEW_BOX} aria-hidden="true">
        {marks}
        {children}
      </svg>
    </>
  );
}

/** A part keeps its element from frame to frame, whichever way it points. */
function keyed(scene: Scene): JSX.Element[] {
  const counts = new Map<string, number>();
  return scene.map((mark) => {
    const part = partOf(mark);
    const count = counts.get(part) ?? 0;
    counts.set(part, count + 1);
    const key = `${part} ${count}`;
    return "line" in mark ? <Line key={key} points={mark.line} /> : spriteAt(key, mark);
  });
}

function partOf(mark: Mark): string {
  if ("line" in mark) return "line";
  return mark.sprite.startsWith("counter") ? mark.sprite : mark.sprite.replace(/:.*/, "");
}

function spriteAt(key: string, { sprite, at, tilt }: SpriteMark): JSX.Element {
  const turned = tilt ? ` rotate(${(360 * tilt) / NOTCHES})` : "";
  return <use key={key} href={hrefOf(sprite)} transform={`translate(${at.x} ${at.y})${turned}`} />;
}

function Line({ points }: { readonly points: readonly Point[] }): JSX.Element {
  const d = through(points);
  return (
    <g class="line">
      <path d={d} stroke={LINE_COLOURS[0]} stroke-width={LINE_WIDTHS[0]} />
      <path d={d} stroke={LINE_COLOURS[1]} stroke-width={LINE_WIDTHS[1]} />
    </g>
  );
}
