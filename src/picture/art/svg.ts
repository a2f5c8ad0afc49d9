import { NOTCHES } from "../../game/frame.ts";
import type { Point } from "../layout.ts";
import { PLASTICS } from "./plastics.ts";

export type Attributes = Readonly<Record<string, string | number>>;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${pairs.join("")}>${children.join("")}</${name}>`;
}

export function group(attributes: Attributes, ...children: string[]): string {
  return tag("g", attributes, ...children);
}

export function moved({ x, y }: Point, ...children: string[]): string {
  return group({ transform: `translate(${x} ${y})` }, ...children);
}

export function lowered(y: number, ...children: string[]): string {
  return moved({ x: 0, y }, ...children);
}

/** Turns what points up to point at a notch. */
export function turned(notch: number, ...children: string[]): string {
  return group({ transform: `rotate(${(360 * notch) / NOTCHES})` }, ...children);
}

export function disc(r: number, fill: string, more: Attributes = {}): string {
  return tag("circle", { r, fill, ...more });
}

export function path(d: string, fill: string, more: Attributes = {}): string {
  return tag("path", { d, fill, ...more });
}

export function slab(x: number, y: number, size: readonly number[], more: Attributes): string {
  const [width = 0, height = 0, rx = 0] = size;
  return tag("rect", { x, y, width, height, rx, ...more });
}

export function stroke(colour: string, width: number): Attributes {
  return {
    stroke: colour,
    "stroke-width": width,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  };
}

export function through(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
}

/** A number centred on the origin. */
export function numeral(value: number, size: number, fill: string, more: Attributes = {}): string {
  const font = { "font-family": "Fredoka", "font-size": size, "text-anchor": "middle" };
  return tag("text", { y: size * 0.345, fill, ...font, ...more }, String(value));
}

function gradient(id: string, ...tones: string[]): string {
  const stops = tones.map((tone, index) =>
    tag("stop", { offset: index / (tones.length - 1), "stop-color": tone }),
  );
  return tag("linearGradient", { id, x2: 0, y2: 1 }, ...stops);
}

/** The light comes from above. */
export const LIGHTING = Object.entries(PLASTICS).flatMap(
  ([name, { shade, base, light, glint }]) => [
    gradient(`${name}-dome`, light, base, shade),
    gradient(`${name}-gem`, light, base, base, shade, shade),
    gradient(`${name}-bevel`, glint, base, shade),
  ],
);

/** A whole SVG document that shows a box of the drawing. */
export function documentOf(corner: Point, width: number, height: number, body: string): string {
  const viewBox = `${corner.x} ${corner.y} ${width} ${height}`;
  const used = LIGHTING.filter((lighting) => body.includes(`#${lighting.split('"')[1]})`));
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox };
  return tag("svg", root, tag("defs", {}, ...used), body);
}
