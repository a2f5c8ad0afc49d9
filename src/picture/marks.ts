/** What a picture is made of, whether it is painted in pixels or drawn as SVG. */
import type { Colour } from "../game/face.ts";
import type { Seat } from "../game/frame.ts";
import type { Point, Size } from "./layout.ts";

export type Finish = "free" | "locked" | "penalty";

export type SpriteName =
  | `${"frame" | "draft" | "gates"}:${Seat}`
  | `wheel:${Size}:${Finish}`
  | `pocket:${Size}:${number}`
  | `knob:${Seat}:${number}`
  | `counter:${Colour}:${number}`
  | `${"bead" | "ghost"}:${Colour}`
  | `${"arrowhead" | "digit"}:${number}`
  | `gauge:${"clockwise" | "anticlockwise"}`
  | "socket"
  | "halo"
  | "padlock"
  | "warning"
  | "cross"
  | "danger"
  | "alarm"
  | "eye"
  | "hand"
  | "crown";

export interface SpriteMark {
  readonly sprite: SpriteName;
  readonly at: Point;
  /** The very notch on the screen at which a turning part points. Its sprite is only the nearest. */
  readonly points?: number;
}

export type Mark = SpriteMark | { readonly line: readonly Point[] };

/** One face, from the frame up. */
export type Scene = readonly Mark[];
