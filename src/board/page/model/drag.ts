/** How a finger turns a wheel. */
import { NOTCHES } from "../../../game/frame.ts";
import type { Point } from "../../../picture/layout.ts";
import { type Reach, within } from "./turn.ts";

/** So near the axle, in units of the face, a tremor would spin the wheel. */
const HUB = 16;
/** How far a wheel gives at the end of its reach. It is under half a notch, so nothing falls. */
const GIVE = 0.4;
/** The finger's pull past the end is forgotten beyond this, so the way back starts at once. */
const SLACK = 1.5;

export interface Drag {
  /** From the wheel's axle. */
  readonly finger: Point;
  /** Notches clockwise from where the wheel stood before the turn, with their fraction. */
  readonly pulled: number;
  readonly reach: Reach;
}

/** Only the angle counts, so the further out the finger goes, the finer its control. */
export function dragTo(drag: Drag, finger: Point): Drag {
  const { finger: from, reach } = drag;
  if ([from, finger].some(({ x, y }) => Math.hypot(x, y) < HUB)) return { ...drag, finger };
  const angle = Math.atan2(
    from.x * finger.y - from.y * finger.x,
    from.x * finger.x + from.y * finger.y,
  );
  const loose = { least: reach.least - SLACK, most: reach.most + SLACK };
  const pulled = within(loose, drag.pulled + (angle * NOTCHES) / (2 * Math.PI));
  return { finger, pulled, reach };
}

/** The notch at which the wheel would come to rest. */
export function notchOf({ pulled, reach }: Drag): number {
  // Rounding gives −0 just short of the start.
  return Math.round(within(reach, pulled)) || 0;
}

/** Where the wheel is. It clings to each notch and then hurries to the next, as a ratchet does. */
export function angleOf(drag: Drag): number {
  const held = within(drag.reach, drag.pulled);
  const past = held - notchOf(drag);
  const clinging = past * (0.3 + 2.8 * past * past);
  return notchOf(drag) + clinging + GIVE * Math.tanh(drag.pulled - held);
}
