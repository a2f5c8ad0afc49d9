/** Counters on their way from one place to the next, whatever moved them: a fall, or a step back. */
import type { Counter, Face } from "../../../game/face.ts";
import { WHEELS } from "../../../game/frame.ts";
import { between, centreOf, type Point, TRAY_Y } from "../../../picture/layout.ts";
import { isSame, type Pose } from "../../../picture/pose.ts";

/** Depths: a chute's places are 0 and below, a wheel's is its number, and then comes the tray. */
const TRAY = 6;

/** In milliseconds. */
const DROP = 150;
const ROLL = 480;

interface Track {
  readonly depth: number;
  readonly at: Point;
  readonly flight?: { readonly from: Track; readonly since: number };
}

/** Where each counter was last drawn, by its name. */
export type Tracks = ReadonlyMap<string, Track>;

export interface Flown {
  readonly tracks: Tracks;
  /** With the counters that are in the air drawn there. */
  readonly pose: Pose;
  readonly isFlying: boolean;
  /** Where a falling counter has just come down. */
  readonly landed: "pocket" | "tray" | undefined;
}

export function fly(before: Tracks, pose: Pose, now: number): Flown {
  const tracks = new Map<string, Track>();
  const exit = { x: centreOf(pose.seat, 5).x, y: TRAY_Y };
  let landed: Flown["landed"];
  const spots = pose.spots.map(({ counter, at: end }) => {
    const name = `${counter.colour}${counter.number}`;
    const depth = depthOf(pose.face, counter);
    const last = before.get(name);
    const isMoved = last && last.depth !== depth;
    const flight = isMoved
      ? { from: { depth: last.depth, at: last.at }, since: now }
      : last?.flight;
    let track: Track = { depth, at: end };
    if (flight) {
      const { from } = flight;
      const isByExit = depth === TRAY || from.depth === TRAY;
      const time = (now - flight.since) / (isByExit ? ROLL : DROP);
      if (time < 1) {
        const at = isByExit ? rolled(from.at, exit, end, time) : dropped(from.at, end, time);
        track = { depth, at, flight };
      } else if (depth > Math.max(0, from.depth)) landed = depth === TRAY ? "tray" : "pocket";
    }
    tracks.set(name, track);
    return { counter, at: track.at };
  });
  const isFlying = [...tracks.values()].some(({ flight }) => flight);
  return { tracks, pose: { ...pose, spots }, isFlying, landed };
}

function depthOf({ chutes, wheels }: Face, counter: Counter): number {
  const isIt = (other: Counter | null): boolean => isSame(counter, other);
  const place = Math.max(...chutes.map((chute) => chute.findIndex(isIt)));
  return place >= 0 ? -place : (WHEELS.find((wheel) => wheels[wheel].some(isIt)) ?? TRAY);
}

/** It gathers speed. */
function dropped(from: Point, to: Point, time: number): Point {
  return between(from, to, time * (0.4 + 0.6 * time));
}

/** It drops to the corner under the exit, and hops once as it rolls along the tray. */
function rolled(from: Point, corner: Point, to: Point, time: number): Point {
  if (time < 0.3) return dropped(from, corner, time / 0.3);
  const share = (time - 0.3) / 0.7;
  const { x, y } = between(corner, to, share * (2 - share));
  return { x, y: y - 10 * Math.max(0, Math.sin(2 * Math.PI * share)) * (1 - share) };
}
