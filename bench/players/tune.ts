// Improves src/strategy/weights.json by self-play. Each game sets the weights plus a random nudge
// against the weights minus it, and the weights move a little towards the side that did better.
//
//   npx tsx bench/players/tune.ts classic|reversed [games] && npm run format
import { readFileSync, writeFileSync } from "node:fs";
import { barFor, type Run, runAfter } from "../../src/game/bars.ts";
import { SEATS, WHEELS } from "../../src/game/frame.ts";
import { drawOffsets, newGame } from "../../src/game/game.ts";
import { RULES, type Rules } from "../../src/game/rules.ts";
import { bestOf, optionsOn, WAYS } from "../../src/strategy/options.ts";
import { isSpoiled, SWEEP } from "../../src/strategy/order.ts";
import {
  countersLeft,
  FIRST_POCKET,
  fateOf,
  isOnLastWheel,
  type Packed,
  pack,
  turn,
} from "../../src/strategy/packed.ts";
import { pick, type Random, seeded } from "../../src/strategy/random.ts";
import type { Weights } from "../../src/strategy/worth.ts";

const NUDGE = 0.25;
const RATE = 0.003;
/** How often an opponent sweeps wheel 5 in the hope of a wreck. */
const HOSTILITY = 0.05;
/** A spoiled order costs this many counters, besides those that are not home. */
const WRECK = 3;

/** How many counters each side is short of when the game ends, or has got stuck. */
function selfPlay(rules: Rules, sides: readonly Weights[], random: Random): number[] {
  const offsets = drawOffsets((bound) => Math.floor(random() * bound));
  const game = newGame(rules, offsets);
  const players = SEATS.map((seat, index) => ({
    face: pack(game.faces[seat], game.rotation),
    weights: sides[index],
    run: null as Run | null,
  }));
  for (let move = 0; move < 150; move++) {
    const [mover, other] = move % 2 ? players.toReversed() : players;
    const state = { ...mover, locked: other.run?.wheel, isOnLastWheel: isOnLastWheel(mover.face) };
    const wheels = WHEELS.filter((wheel) => !barFor(rules, state, wheel));
    const options = wheels.flatMap((wheel) => optionsOn(mover.face, wheel, mover.weights));
    const { wheel, notches } = bestOf(options);
    if (wheels.includes(5) && random() < HOSTILITY) turn(other.face, 5, pick(WAYS, random) * SWEEP);
    for (const { face } of players) turn(face, wheel, notches);
    mover.run = runAfter(mover.run, wheel);
    if (players.some(({ face }) => fateOf(face) || isSpoiled(face))) break;
  }
  return players.map(({ face }) => shortfall(face));
}

function shortfall(face: Packed): number {
  if (isSpoiled(face)) return countersLeft(face) + WRECK;
  const onWheels = face.slice(FIRST_POCKET[1], FIRST_POCKET[5] + 5).filter(Boolean).length;
  return countersLeft(face) - onWheels / 2;
}

function combine(a: Weights, b: Weights, mix: (a: number, b: number) => number): Weights {
  const rows = Object.entries(a).map(([name, row]) => [
    name,
    row.map((weight: number, index: number) => mix(weight, b[name][index])),
  ]);
  return Object.fromEntries(rows);
}

const [mode, count = "40000"] = process.argv.slice(2);
if ((mode !== "classic" && mode !== "reversed") || !/^[1-9]\d*$/.test(count)) {
  console.error("Name classic or reversed, and then, if you like, a number of games.");
  process.exit(1);
}
const rules = RULES[mode];
const games = Number(count);
const file = new URL("../../src/strategy/weights.json", import.meta.url);
// The tournament's seeds are never negative.
const random = seeded(-games);
let weights: Weights = JSON.parse(readFileSync(file, "utf8"))[rules.loading];
for (let game = 0; game < games; game++) {
  const nudge = combine(weights, weights, () => pick(WAYS, random) * NUDGE);
  const sides = WAYS.map((way) => combine(weights, nudge, (weight, by) => weight + way * by));
  const [plus, minus] = selfPlay(rules, sides, random);
  const step = RATE * (minus - plus) * (1 - game / games);
  weights = combine(weights, nudge, (weight, by) => weight + step * by);
}
const rounded = combine(weights, weights, (weight) => Math.round(weight * 100) / 100);
const all = { ...JSON.parse(readFileSync(file, "utf8")), [rules.loading]: rounded };
writeFileSync(file, JSON.stringify(all));
