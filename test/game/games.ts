import { readFileSync } from "node:fs";
import { LEGAL_OFFSETS, otherSeat, perSeat, perWheel } from "../../src/game/frame.ts";
import { drawOffsets, newGame, play } from "../../src/game/game.ts";
import { writeMove } from "../../src/game/move.ts";
import { newRecord, replay } from "../../src/game/record.ts";
import { MODES, RULES } from "../../src/game/rules.ts";
import { allowedWheels, preview, viewOf } from "../../src/game/view.ts";
import { pick, seeded } from "../../src/strategy/random.ts";

export const VECTORS = readFileSync(new URL("../fixtures/games.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export function seededGame(rules, seed) {
  const random = seeded(seed);
  return newGame(
    rules,
    drawOffsets((bound) => Math.floor(random() * bound)),
  );
}

export function recordOf({ rules, faces, turns }) {
  const offsets = perSeat((seat) => faces[seat].offsets);
  return { ...newRecord(rules, offsets), moves: turns.map(({ move }) => writeMove(move)) };
}

/** Plays a move that the rules must allow. */
export function after(game, move) {
  const played = play(game, move);
  if (played.kind === "refused") throw new Error(`${JSON.stringify(move)}: ${played.code}`);
  return played.game;
}

/** Every position of a game in which `choose` gets each view in turn. */
export function playOut(start, choose, most = Number.POSITIVE_INFINITY) {
  const positions = [start];
  for (let game = start; game.toMove && positions.length <= most; positions.push(game)) {
    game = after(game, choose(viewOf(game, game.toMove)));
  }
  return positions;
}

/** A game in the seed's mode between players who drop what they can, and take penalties. */
export function roughGame(seed, most = 80) {
  const random = seeded(seed, 1);
  const choose = (view) => {
    const wheels = allowedWheels(view);
    const moves = Array.from({ length: 4 }, () => ({
      wheel: pick(wheels, random),
      notches: pick([1, -1], random) * (1 + Math.floor(random() * 60)),
    }));
    return moves.find((move) => preview(view, move).falls.length > 0) ?? moves[0];
  };
  return playOut(seededGame(RULES[MODES[seed % MODES.length]], seed), choose, most);
}

export function seeds(count) {
  return Array.from({ length: count }, (_, seed) => seed);
}

/** The same moves with another face opposite `seat`; nothing if that ends the game. */
export function withOtherFace(game, seat, seed) {
  const random = seeded(seed, 2);
  const own = game.faces[seat].offsets;
  const hidden = game.faces[otherSeat(seat)].offsets;
  const other = perWheel((wheel) =>
    pick(
      LEGAL_OFFSETS[wheel].filter((offset) => offset !== own[wheel] && offset !== hidden[wheel]),
      random,
    ),
  );
  const record = newRecord(game.rules, { [seat]: own, [otherSeat(seat)]: other });
  const twin = replay({ ...record, moves: recordOf(game).moves });
  return twin.kind === "played" && twin.game.toMove === game.toMove ? twin.game : undefined;
}

/**
 * A game, front to move, whose front face is laid out by name: `{ 5: "R2 - R1" }` fills wheel 5's
 * pockets in order. Its wheels start at offsets 0, 1, 0, 1, 0, and its other counters are gone.
 */
export function laidOut(places, rules = RULES.classic) {
  const row = (text = "") =>
    (text.match(/\S+/g) ?? []).map((name) =>
      name === "-" ? null : { colour: name[0], number: Number(name[1]) },
    );
  const game = newGame(rules, {
    front: { 1: 0, 2: 1, 3: 0, 4: 1, 5: 0 },
    back: { 1: 12, 2: 5, 3: 6, 4: 3, 5: 8 },
  });
  const { offsets, wheels } = game.faces.front;
  const front = {
    offsets,
    chutes: [row(places.chute), []],
    wheels: perWheel((wheel) => wheels[wheel].map((_, i) => row(places[wheel])[i] ?? null)),
    tray: row(places.tray),
  };
  return { ...game, faces: { ...game.faces, front } };
}
