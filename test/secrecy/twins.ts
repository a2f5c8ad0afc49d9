// Twins: two games with the same moves, and different faces where a viewer cannot look.
import { isOnLastWheel } from "../../src/game/face.ts";
import { LEGAL_OFFSETS, otherSeat, perWheel, WHEELS } from "../../src/game/frame.ts";
import { drawOffsets, newGame, play } from "../../src/game/game.ts";
import { RULES } from "../../src/game/rules.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { pick, seeded } from "../../src/strategy/random.ts";

/** Two deals that differ on every wheel of the `hidden` faces, and nowhere else. */
export function twinDeals(hidden, random) {
  const first = drawOffsets((bound) => Math.floor(random() * bound));
  const second = { ...first };
  for (const seat of hidden) {
    second[seat] = perWheel((wheel) => {
      const taken = [first[seat][wheel], second[otherSeat(seat)][wheel]];
      return pick(
        LEGAL_OFFSETS[wheel].filter((offset) => !taken.includes(offset)),
        random,
      );
    });
  }
  return [first, second];
}

/** A source of chance under which the bot makes these deals, and then the last again and again. */
export function dealing(...deals) {
  const draws = deals.map(({ front, back }) => [
    ...WHEELS.map((wheel) => LEGAL_OFFSETS[wheel].indexOf(front[wheel])),
    ...WHEELS.map((wheel) =>
      LEGAL_OFFSETS[wheel].filter((offset) => offset !== front[wheel]).indexOf(back[wheel]),
    ),
  ]);
  const queue = draws.flat();
  return (bound) => {
    // The toss for the first move comes between deals, and is no part of one.
    if (bound === 2 && queue.length % draws[0].length === 0) return 0;
    if (queue.length === 0) queue.push(...draws.at(-1));
    return queue.shift();
  };
}

/** Both games after a move, unless it is barred in either or ends either. */
function bothAfter(games, move) {
  if (games.some((game) => viewOf(game, game.toMove).bars[move.wheel])) return undefined;
  const next = games.map((game) => play(game, move).game);
  return next.every((game) => game.toMove) ? next : undefined;
}

/** Plays on in both: the move that is wanted if it suits both, and otherwise one by chance. */
function step(games, random, wanted) {
  const view = viewOf(games[0], games[0].toMove);
  const any = Array.from({ length: 30 }, () => ({
    wheel: pick(WHEELS, random),
    notches: pick([1, -1], random) * (1 + Math.floor(random() * 30)),
  }));
  const dropping = any.filter((move) => preview(view, move).falls.length > 0);
  const move = [...(wanted ? [wanted] : []), ...dropping, ...any].find((one) =>
    bothAfter(games, one),
  );
  return move && bothAfter(games, move);
}

/** `seat` has just moved, after a turn that dropped different counters on the opponent's faces. */
function midGame(start, seat, random) {
  for (let games = start; games; games = step(games, random)) {
    const [{ turns, toMove }] = games;
    if (turns.length < 14 || toMove === seat) continue;
    const [first, second] = games.map((game) => game.turns.at(-2).falls[toMove].length);
    if (first !== second) return games;
  }
  return undefined;
}

/** `seat` has just turned wheel 5, which is free for the opponent in the first alone. */
function ruleFourInOne(start, seat, random) {
  const opponent = otherSeat(seat);
  for (let games = start; games; ) {
    const [game] = games;
    const [first, second] = games.map(({ faces }) => isOnLastWheel(faces[opponent]));
    const wheelFive = game.toMove === seat && bothAfter(games, { wheel: 5, notches: 1 });
    if (first && !second && wheelFive) return wheelFive;
    const wanted =
      game.toMove === opponent
        ? chooseMove(viewOf(game, opponent), "normal", 1)
        : { wheel: pick([1, 2, 3, 4], random), notches: 1 };
    games = step(games, random, wanted);
  }
  return undefined;
}

/** Two live games whose last move was made by `seat`. */
export function twinGames({ mode, seat, hidden, ruleFour, seed }) {
  for (let tries = 0; tries < 100; tries++) {
    const random = seeded(seed, tries);
    const start = twinDeals(hidden, random).map((deal) => newGame(RULES[mode], deal));
    const games = (ruleFour ? ruleFourInOne : midGame)(start, seat, random);
    if (games) return games;
  }
  throw new Error(`Seed ${seed} gives no twins.`);
}
