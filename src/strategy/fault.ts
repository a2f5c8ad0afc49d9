/** Why one turn is worse than another, as a fact that the player can check on their own face. */
import type { Counter, Face } from "../game/face.ts";
import { WHEELS } from "../game/frame.ts";
import { preview, type View } from "../game/view.ts";
import type { Danger } from "./danger.ts";
import { isSpoiled } from "./order.ts";
import { fallsToGo, type Packed, pack } from "./packed.ts";
import { isSafe, type Stop } from "./stops.ts";

export type Fault =
  | { readonly kind: "lost" | "spoiled" | "missed-finish" | "penalty" }
  /** The better turn makes more falls, and brings the counters nearer home. */
  | { readonly kind: "fewer-falls" }
  /** The better turn leaves something waiting at an opening, and this one nothing. */
  | { readonly kind: "nothing-waits" }
  /** In these, `early` is the counter that must land after `due`. */
  | ({ readonly kind: "exposed" | "overtook" | "drew-level" } & Danger);

/** The gravest reason that holds. Nothing, if there is none that we could name. */
export function faultOf(view: View, played: Stop, better: Stop): Fault | undefined {
  if (played.fate === "finished" || better.fate === "out-of-order") return undefined;
  if (played.fate === "out-of-order") return { kind: "lost" };
  if (better.fate === "finished") return { kind: "missed-finish" };
  const [ours, best] = [faceAfter(view, played), faceAfter(view, better)];
  if (isSpoiled(ours) && !isSpoiled(best)) return { kind: "spoiled" };
  if (!isSafe(better)) return undefined;
  if (played.danger) return { kind: "exposed", ...played.danger };
  if (view.bars[played.move.wheel]) return { kind: "penalty" };

  const dropsMore = better.falls.length > played.falls.length && fallsToGo(best) < fallsToGo(ours);
  if (dropsMore) return { kind: "fewer-falls" };
  const overtaking = overtakingIn(view, played, better);
  if (overtaking?.kind === "overtook") return overtaking;
  return better.waits && !played.waits ? { kind: "nothing-waits" } : overtaking;
}

function faceAfter(view: View, { move }: Stop): Packed {
  const { face, rotation } = preview(view, move);
  return pack(face, rotation);
}

/** A counter that this turn, unlike the better one, brought past or up to the one before it. */
function overtakingIn(view: View, played: Stop, better: Stop): Fault | undefined {
  const [ours, best] = [preview(view, played.move).face, preview(view, better.move).face];
  const gains = played.falls.flatMap(({ counter: early }) => {
    const due = { ...early, number: early.number - 1 };
    const leadOn = (face: Face): number => Math.sign(depthOf(face, early) - depthOf(face, due));
    const lead = leadOn(ours);
    const isGain = due.number > 0 && lead > leadOn(view.face) && lead > leadOn(best);
    return isGain ? [{ kind: lead > 0 ? "overtook" : "drew-level", early, due } as const] : [];
  });
  return gains.find(({ kind }) => kind === "overtook") ?? gains[0];
}

/** 0 in a chute, then the wheel's number. In the tray, the first to land is the deepest. */
function depthOf({ wheels, tray }: Face, { colour, number }: Counter): number {
  const isIt = (other: Counter | null): boolean =>
    other?.colour === colour && other.number === number;
  if (tray.some(isIt)) return WHEELS.length + tray.length - tray.findIndex(isIt);
  return WHEELS.find((wheel) => wheels[wheel].some(isIt)) ?? 0;
}
