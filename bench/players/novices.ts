// Scripted people, who play by the board's menu and its warnings.
import type { View } from "../../src/game/view.ts";
import { hintFor } from "../../src/strategy/hint.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { pick, seeded } from "../../src/strategy/random.ts";
import { isSafe, type Stop } from "../../src/strategy/stops.ts";
import type { Player } from "./rivals.ts";

/** Picks the free stop that `appeal` likes best, among those that the first `wish` to allow any does. */
function scripted(wishes: ((stop: Stop) => boolean)[], appeal: (stop: Stop) => number): Player {
  return (view: View, seed) => {
    const menu = menuStops(view).filter(({ move }) => !view.bars[move.wheel]);
    const stops = wishes.map((wish) => menu.filter(wish)).find(({ length }) => length > 0) ?? menu;
    const most = Math.max(...stops.map(appeal));
    const tied = stops.filter((stop) => appeal(stop) === most);
    return pick(tied, seeded(seed, view.turns.length, 1)).move;
  };
}

const survives = ({ fate }: Stop) => fate !== "out-of-order";
const drops = ({ falls }: Stop) => falls.length;
const dropsAndReadies = (stop: Stop) => drops(stop) + (stop.waits?.counter ? 0.5 : 0);

/** The scripted beginner: the stop with no warning that drops most, and best leaves a counter waiting. */
export const novice = scripted([isSafe, survives], dropsAndReadies);

/** The same, with warnings off. */
export const heedless = scripted([survives], dropsAndReadies);

/** A `novice` who has not understood waiting, and picks at random among equal drops. */
export const dabbler = scripted([isSafe, survives], drops);

export const hinted: Player = (view) => hintFor(view).stop.move;
