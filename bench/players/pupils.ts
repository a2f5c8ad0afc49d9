// A scripted person, with and without rules of thumb. A rule is worth the wins that it adds.
import type { View } from "../../src/game/view.ts";
import { pick, seeded } from "../../src/strategy/random.ts";
import { isSafe, type Stop, stopsFor } from "../../src/strategy/stops.ts";
import type { Player } from "./rivals.ts";

/** How much a stop appeals, in falls. It sees only the player's own view. */
type Rule = (stop: Stop, view: View) => number;

/** It picks among all the stops, as on a wheel that is turned by hand, so no menu advises it. */
function following(...rules: Rule[]): Player {
  return (view, seed) => {
    const stops = stopsFor(view).filter(({ move }) => !view.bars[move.wheel]);
    const appeals = stops.map((stop) => rules.reduce((sum, rule) => sum + rule(stop, view), 0));
    const most = Math.max(...appeals);
    const tied = stops.filter((_, index) => appeals[index] === most);
    return pick(tied, seeded(seed, view.turns.length, 1)).move;
  };
}

/** The wheel that the opponent turned so many of their turns ago, from 1. */
function theirWheel({ turns, seat }: View, ago: number): number | undefined {
  return turns.filter((turn) => turn.seat !== seat).at(-ago)?.move.wheel;
}

/** Safety first, then falls, then a waiting counter, then a waiting pocket. */
const race: Rule = (stop) => {
  if (stop.fate) return stop.fate === "finished" ? 10_000 : -10_000;
  const ready = stop.waits?.counter ? 0.6 : 0.3;
  return (isSafe(stop) ? 1000 : 0) + stop.falls.length + (stop.waits ? ready : 0);
};

/** Too little to outweigh anything in `race`. */
const TIE_BREAK = 0.1;

const fewestNotches: Rule = ({ move }) => TIE_BREAK / Math.abs(move.notches);

const saveWheelFive: Rule = ({ move, falls }) => (move.wheel === 5 && falls.length < 2 ? -100 : 0);

const undoTheirWait: Rule = ({ move }, view) =>
  move.wheel === theirWheel(view, 2) ? TIE_BREAK : 0;

const sweepUnderThem: Rule = ({ move }, view) => {
  const isSweep = move.wheel === 5 && Math.abs(move.notches) >= 12;
  return isSweep && [3, 4].includes(theirWheel(view, 1)) ? 1 : 0;
};

export const racer = following(race);
export const brief = following(race, fewestNotches);
export const patient = following(race, saveWheelFive);
export const schooled = following(race, fewestNotches, saveWheelFive);
export const meddler = following(race, fewestNotches, saveWheelFive, undoTheirWait);
export const sweeper = following(race, fewestNotches, saveWheelFive, sweepUnderThem);
