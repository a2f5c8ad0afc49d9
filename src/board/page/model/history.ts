/** A view holds every position that its face has been in, so going back asks the server nothing. */
import { perWheel } from "../../../game/frame.ts";
import type { View } from "../../../game/view.ts";

export const NO_BARS: View["bars"] = perWheel(() => undefined);

/** The face as it stood after its first `count` turns. */
export function viewAfter(view: View, count: number): View {
  const next = view.turns[count];
  if (!next) return view;
  const turns = view.turns.slice(0, count);
  return { ...view, ...next.before, turns, toMove: next.seat, result: null, bars: NO_BARS };
}

/** How many turns the player has already seen: all up to their own last one. */
export function turnsSeen({ turns, seat }: View): number {
  return turns.findLastIndex((turn) => turn.seat === seat) + 1;
}

/** Whether `later` is the same game as `view`, at the same turn or a later one. */
export function followsFrom(later: View, view: View): boolean {
  if (later === view) return true;
  if (later.turns.length < view.turns.length) return false;
  const { face, rotation } = later.turns[view.turns.length]?.before ?? later;
  return JSON.stringify([face, rotation]) === JSON.stringify([view.face, view.rotation]);
}
