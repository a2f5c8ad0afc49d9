/** Which of a position's stops to show. No choice here weighs a face, so none is a hint. */
import { WHEELS } from "../game/frame.ts";
import type { View } from "../game/view.ts";
import { bySize, distinct, mainStops, type Stop, stopsFor } from "./stops.ts";

const MENU_LENGTH = 10;

/** A board asks twice: for its menu, and for whether a stop cures its danger. */
const menus = new WeakMap<View, readonly Stop[]>();

/**
 * At most ten stops, no two with the same effect: each wheel's biggest drop among its safest stops,
 * then the simplest of the rest. They go by wheel, way and notches, so that their order is no advice.
 */
export function menuStops(view: View): readonly Stop[] {
  const menu = menus.get(view) ?? choose(view, stopsFor(view));
  menus.set(view, menu);
  return menu;
}

function choose(view: View, stops: readonly Stop[]): readonly Stop[] {
  const harm = ({ move, fate, danger }: Stop): number => {
    if (fate) return fate === "finished" ? -1 : 4;
    return (danger ? 2 : 0) + (view.bars[move.wheel] ? 1 : 0);
  };
  const ranked = distinct(
    stops.toSorted((a, b) => harm(a) - harm(b) || gainOf(b) - gainOf(a) || bySize(a, b)),
  );
  const biggest = WHEELS.flatMap((wheel) => ranked.find(({ move }) => move.wheel === wheel) ?? []);
  const rest = ranked.filter((stop) => !biggest.includes(stop));
  const chosen = [...biggest, ...mainStops(rest, MENU_LENGTH - biggest.length)];
  return chosen.sort(byMove);
}

function byMove({ move: a }: Stop, { move: b }: Stop): number {
  const way = Math.sign(b.notches) - Math.sign(a.notches);
  return a.wheel - b.wheel || way || Math.abs(a.notches) - Math.abs(b.notches);
}

/** Counts falls first. Then a waiting counter is more than a waiting pocket, and that than nothing. */
function gainOf({ falls, waits }: Stop): number {
  return 3 * falls.length + (waits ? 1 : 0) + (waits?.counter ? 1 : 0);
}
