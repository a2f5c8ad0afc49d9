/** How puzzles are found and chosen. Only `scripts/puzzles.ts` runs this, and never the bot. */
import { loadFace, pocketNotch, rotate, spin } from "../../game/face.ts";
import { LEGAL_OFFSETS, NOTCHES, perWheel, WHEELS } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import type { View } from "../../game/view.ts";
import { menuStops } from "../../strategy/menu.ts";
import { WAYS } from "../../strategy/options.ts";
import { isSpoiled } from "../../strategy/order.ts";
import { pack } from "../../strategy/packed.ts";
import { pick, type Random, seeded } from "../../strategy/random.ts";
import { canFinish, parOf } from "../../strategy/solver.ts";
import { bySize, type Stop, stopsFor } from "../../strategy/stops.ts";
import { weekdayOf } from "./calendar.ts";
import { afterTurn, isSolved, PUZZLE_RULES, type Puzzle, startOf } from "./puzzle.ts";

/** Monday first. */
const PARS = [3, 3, 4, 4, 5, 5, 6];
const WEDNESDAY = 2;
const COUNTERS_LEFT = [3, 4];
const LONGEST_GAME = 1000;
const ENDINGS_A_GAME = 8;

/** A day's puzzle. `earlier` holds the `layoutOf` each one before it, and none may come again. */
export function composePuzzle(seed: number, day: number, earlier: ReadonlySet<string>): Puzzle {
  const random = seeded(seed, day);
  const weekday = weekdayOf(day);
  for (;;) {
    for (const start of endings(random, pick(COUNTERS_LEFT, random))) {
      const solution = judge(start, PARS[weekday] ?? 0, weekday >= WEDNESDAY);
      if (!solution || earlier.has(layoutOf(start))) continue;
      return { face: start.face, rotation: start.rotation, solution };
    }
  }
}

/** Plays a face at random, never spoiling its order, and gives a few positions with `left` to go. */
function* endings(random: Random, left: number): Generator<View> {
  const offsets = perWheel((wheel) => pick(LEGAL_OFFSETS[wheel], random));
  const home = PUZZLE_RULES.colours * PUZZLE_RULES.perColour - left;
  let face = loadFace("front", PUZZLE_RULES, offsets);
  let rotation = perWheel(() => 0);
  for (let turns = 0, given = 0; turns < LONGEST_GAME && given < ENDINGS_A_GAME; turns++) {
    const wheel = pick(WHEELS, random);
    const spun = spin(face, rotation, wheel, pick(WAYS, random) * Math.ceil(NOTCHES * random()));
    const turned = rotate(rotation, wheel, spun.notches);
    const isRisky = wheel >= 3 && spun.falls.length > 0;
    if (spun.face.tray.length > home || (isRisky && isSpoiled(pack(spun.face, turned)))) continue;
    face = spun.face;
    rotation = turned;
    if (face.tray.length === home && random() < 1 / 4) {
      given++;
      yield startOf({ face, rotation });
    }
  }
}

/** Where the counters are. Positions that differ only in their empty wheels count as one. */
export function layoutOf({ face, rotation }: Pick<Puzzle, "face" | "rotation">): string {
  const riding = WHEELS.map((wheel) =>
    face.wheels[wheel]
      .flatMap((counter, pocket) =>
        counter
          ? `${counter.colour}${counter.number}@${pocketNotch(face, rotation, wheel, pocket)}`
          : [],
      )
      .sort(),
  );
  return JSON.stringify([face.chutes, riding]);
}

/** A solution, if the position makes a good puzzle of this par. The cheap tests come first. */
function judge(start: View, par: number, needsTrap: boolean): Move[] | undefined {
  if (parOf(start, par) !== par) return undefined;
  if (needsTrap && !hasTrap(start, par)) return undefined;
  if (lineOf(start, par, (view) => biggestDrops(stopsFor(view).filter(keepsOrder))))
    return undefined;
  return lineOf(start, par, (view) => menuStops(view).filter(isEventful));
}

/** A line that finishes in `turns`, using only the stops that `choices` gives at each turn. */
function lineOf(
  view: View,
  turns: number,
  choices: (view: View) => readonly Stop[],
): Move[] | undefined {
  if (isSolved(view)) return [];
  for (const { move } of choices(view).toSorted(bySize)) {
    const next = afterTurn(view, move);
    const rest = canFinish(next, turns - 1, move.wheel) && lineOf(next, turns - 1, choices);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** Whether taking the biggest drop each turn, heedless of the order, lands a counter too early. */
function hasTrap(view: View, turns: number): boolean {
  if (turns === 0 || view.result) return false;
  const drops = biggestDrops(stopsFor(view)).sort(bySize);
  if (!drops.every(keepsOrder)) return true;
  const natural = drops.find(({ waits }) => waits) ?? drops[0];
  return natural !== undefined && hasTrap(afterTurn(view, natural.move), turns - 1);
}

function biggestDrops(stops: readonly Stop[]): Stop[] {
  const most = Math.max(...stops.map(({ falls }) => falls.length));
  return stops.filter(({ falls }) => falls.length === most);
}

function keepsOrder({ fate }: Stop): boolean {
  return fate !== "out-of-order";
}

/** A solution that only passes a turn would be a trick of the rules, and no pleasure to find. */
function isEventful({ falls, waits }: Stop): boolean {
  return falls.length > 0 || waits !== undefined;
}
