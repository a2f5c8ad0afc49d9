/**
 * Keeps an element in step with a scene. Each part that moves as one is a small SVG of its own, so
 * that a slow phone need only slide and turn what it has already painted. A part that changes keeps
 * its elements, so that a notch redraws the arc and a digit, and nothing else.
 */
import { type JSX, render } from "preact";
import { NOTCHES } from "../../../game/frame.ts";
import { LINE_COLOURS } from "../../../picture/art/signs.ts";
import { stroke, through } from "../../../picture/art/svg.ts";
import { ANGLES, HEIGHT, LINE_WIDTHS, type Point, WIDTH } from "../../../picture/layout.ts";
import type { Mark, Scene, SpriteMark } from "../../../picture/marks.ts";
import { artOf, hrefOf } from "./art.ts";

/** A part's element, and what it shows. */
interface Piece {
  readonly box: HTMLElement;
  /** Its sprites' names, or a line's path. */
  content?: string;
  /** The notch at which it was painted pointing. */
  points?: number;
  transform?: string;
  isLayer?: boolean;
}

/** `isMoving` says that more frames are to come. The last, at rest, is painted exactly. */
export type Draw = (scene: Scene, isMoving: boolean) => void;

export function drawingIn(root: HTMLElement): Draw {
  const pieces = new Map<string, Piece>();
  return (scene, isMoving) => {
    const parts = partsOf(scene);
    for (const [name, { box }] of pieces) if (!parts.has(name)) box.remove();

    let next = root.firstElementChild;
    for (const [name, marks] of parts) {
      const piece = pieces.get(name) ?? { box: document.createElement("div") };
      pieces.set(name, piece);
      if (piece.box === next) next = next.nextElementSibling;
      else root.insertBefore(piece.box, next);
      const [first] = marks;
      const sprites = marks.filter((mark) => "sprite" in mark);
      if (first && "line" in first) showLine(piece, first.line);
      else if (first) showSprites(piece, first, sprites, isMoving);
    }
  };
}

function partsOf(scene: Scene): Map<string, Mark[]> {
  const parts = new Map<string, Mark[]>();
  let halos = 0;
  for (const mark of scene) {
    const name = "line" in mark ? "line" : partOf(mark);
    const key = name === "halo" ? `halo ${halos++}` : name;
    parts.set(key, [...(parts.get(key) ?? []), mark]);
  }
  return parts;
}

/** A part keeps its name from frame to frame, wherever it is and whichever way it points. */
function partOf({ sprite, at }: SpriteMark): string {
  const [kind = sprite] = sprite.split(":", 1);
  switch (kind) {
    case "draft":
    case "socket":
    case "wheel":
      return "frame";
    case "pocket":
    case "knob":
      return `wheel at ${at.y}`;
    case "padlock":
    case "warning":
      return `bar at ${at.y}`;
    case "digit":
      return "gauge";
    case "counter":
      return sprite;
    default:
      return kind;
  }
}

function showLine(piece: Piece, line: readonly Point[]): void {
  const shape = through(line);
  if (shape === piece.content) return;
  piece.content = shape;
  const layers = ([0, 1] as const).map((layer) => (
    <path d={shape} fill="none" {...stroke(LINE_COLOURS[layer], LINE_WIDTHS[layer])} />
  ));
  fill(piece, `0 0 ${WIDTH} ${HEIGHT}`, layers);
}

function fill({ box }: Piece, viewBox: string, shapes: readonly JSX.Element[]): void {
  render(
    <svg viewBox={viewBox} aria-hidden="true">
      {shapes}
    </svg>,
    box,
  );
}

/** A part's box is that of its first sprite. */
function showSprites(
  piece: Piece,
  first: SpriteMark,
  marks: readonly SpriteMark[],
  isMoving: boolean,
): void {
  const { box } = piece;
  const { at, points } = first;
  const { corner, width, height } = artOf(first.sprite);
  const content = marks.map(({ sprite }) => sprite).join();
  const isOnlyTurned = isMoving && piece.points !== undefined;
  if (piece.content !== content && !isOnlyTurned) {
    piece.content = content;
    piece.points = points && (Math.round((points * ANGLES) / NOTCHES) * NOTCHES) / ANGLES;
    const uses = marks.map((mark) => (
      <use href={hrefOf(mark.sprite)} x={mark.at.x - at.x} y={mark.at.y - at.y} />
    ));
    box.style.width = `${(100 * width) / WIDTH}%`;
    box.style.height = `${(100 * height) / HEIGHT}%`;
    fill(piece, `${corner.x} ${corner.y} ${width} ${height}`, uses);
  }

  const [x, y] = [(at.x + corner.x) / width, (at.y + corner.y) / height];
  const turned = ((points ?? 0) - (piece.points ?? 0)) / NOTCHES;
  const transform = `translate(${100 * x}%, ${100 * y}%) rotate(${turned % 1}turn)`;
  const hasMoved = piece.transform !== undefined && piece.transform !== transform;
  if (piece.transform !== transform) box.style.transform = transform;
  piece.transform = transform;

  // A layer of its own makes a piece cheap to move, but slightly soft, so it has one only meanwhile.
  const isLayer = isMoving && (hasMoved || piece.isLayer === true);
  if (isLayer !== piece.isLayer) box.style.willChange = isLayer ? "transform" : "";
  piece.isLayer = isLayer;
}
