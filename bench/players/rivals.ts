import { barFor, runAfter } from "../../src/game/bars.ts";
import { NOTCHES, WHEELS } from "../../src/game/frame.ts";
import { type Move, mirrored } from "../../src/game/move.ts";
import { freeWheels, preview, type View } from "../../src/game/view.ts";
import { runOf } from "../../src/strategy/last-wheel.ts";
import { best, bestOf, optionsOn, WAYS } from "../../src/strategy/options.ts";
import { fateOf, isOnLastWheel, pack, turn } from "../../src/strategy/packed.ts";
import { forLookahead } from "../../src/strategy/plan.ts";
import { pick, type Random, seeded } from "../../src/strategy/random.ts";
import { weightsFor, worth } from "../../src/strategy/worth.ts";

export type Player = (view: View, seed: number) => Move;

function anyNotches(random: Random): number {
  return pick(WAYS, random) * (1 + Math.floor(random() * NOTCHES));
}

/** Any free wheel, either way, up to a revolution. */
export const random: Player = (view, seed) => {
  const draw = seeded(seed, view.turns.length);
  return { wheel: pick(freeWheels(view), draw), notches: anyNotches(draw) };
};

/** Holds wheel 2, through which every counter must pass, or else wheel 5 or 4. It spares its order. */
export const blocker: Player = (view, seed) => {
  const draw = seeded(seed, view.turns.length);
  const moves = ([2, 5, 4, 1, 3] as const)
    .filter((wheel) => !view.bars[wheel])
    .map((wheel) => ({ wheel, notches: anyNotches(draw) }));
  return moves.find((move) => preview(view, move).fate !== "out-of-order") ?? moves[0];
};

/**
 * The worst blocker we know. It holds wheel 1, or else wheel 2 or 3, and only rocks it by a notch,
 * so it undoes the waits there and seldom drops a counter for the other player.
 */
export const staller: Player = (view) => ({
  wheel: freeWheels(view)[0],
  notches: view.turns.length % 4 < 2 ? 1 : -1,
});

/** `normal` without its one piece of foresight: that a wait on the wheel just turned is safe. */
export const greedy: Player = (view, seed) => {
  const draw = seeded(seed, view.turns.length);
  const weights = { ...weightsFor(view.rules), held: [] };
  const face = pack(view.face, view.rotation);
  const options = freeWheels(view).flatMap((wheel) => optionsOn(face, wheel, weights));
  const { wheel, notches } = bestOf(options.map((o) => ({ ...o, worth: o.worth + draw() / 100 })));
  return { wheel, notches: mirrored(notches, view.seat) };
};

/**
 * The baseline. It takes its four best turns on each wheel, tries each against 16 sampled replies,
 * and scores its own best turn after each. It weighs a face as `hard` does, but shuns any risk to
 * its order, which makes it much harder for `hard` to beat.
 */
export const planner: Player = (view, seed) => {
  const draw = seeded(seed, view.turns.length);
  const weights = { ...forLookahead(weightsFor(view.rules)), exposed: [-9, 0] };
  const start = pack(view.face, view.rotation);
  // Every turn meets the same replies, as nearly as the lock allows, so that luck does not choose.
  const replies = Array.from({ length: 16 }, (_, index) => ({ index, notches: anyNotches(draw) }));

  const scored = freeWheels(view).flatMap((wheel) => {
    const others = WHEELS.filter((other) => other !== wheel);
    const run = runAfter(runOf(view.turns, view.seat), wheel);
    return best(optionsOn(start, wheel, weights), 4, (option) => option.worth).map((option) => {
      const scores = replies.map(({ index, notches }) => {
        const replied = others[index % others.length];
        const face = start.slice();
        turn(face, wheel, option.notches);
        turn(face, replied, notches);
        if (fateOf(face)) return worth(face, wheel, weights);
        const mover = { run, locked: replied, isOnLastWheel: isOnLastWheel(face) };
        const next = WHEELS.filter((w) => !barFor(view.rules, mover, w));
        return bestOf(next.flatMap((w) => optionsOn(face, w, weights))).worth;
      });
      // Of two turns that promise the same, the one that gains sooner is better.
      return { ...option, worth: scores.reduce((a, b) => a + b) / 16 + 0.3 * option.worth };
    });
  });
  const { wheel, notches } = bestOf(scored);
  return { wheel, notches: mirrored(notches, view.seat) };
};
