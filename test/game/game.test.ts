import { expect, test } from "vitest";
import { rotate, spin } from "../../src/game/face.ts";
import { LEGAL_OFFSETS, perSeat, SEATS, WHEELS } from "../../src/game/frame.ts";
import { mirrored } from "../../src/game/move.ts";
import { readRecord, rewind, writePosition } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { after, recordOf, roughGame, seededGame, seeds, withOtherFace } from "./games.ts";

const games = seeds(30).map((seed) => roughGame(seed));
const ends = games.map((positions) => positions.at(-1));

/** Each counter's name and how far down it is: 0 in a chute, its wheel, or 6 in the tray. */
function depths({ chutes, wheels, tray }) {
  return [chutes.flat(), ...WHEELS.map((wheel) => wheels[wheel]), tray]
    .flatMap((row, depth) => row.filter(Boolean).map((c) => ({ name: c.colour + c.number, depth })))
    .sort((a, b) => a.name.localeCompare(b.name));
}

test("the seeded games reach trays, penalties and endings", () => {
  expect(ends.some(({ faces }) => faces.front.tray.length > 1)).toBe(true);
  expect(games.flat().some(({ penalised }) => penalised.back)).toBe(true);
  expect(ends.some(({ result }) => result?.reason === "out-of-order")).toBe(true);
});

test("no counter is lost, doubled or rises", () => {
  for (const positions of games) {
    for (const seat of SEATS) {
      const history = positions.map(({ faces }) => depths(faces[seat]));
      const names = history.map((counters) => counters.map(({ name }) => name).join());
      expect(new Set(names).size).toBe(1);
      const risen = history
        .slice(1)
        .flatMap((now, move) => now.filter(({ depth }, i) => depth < history[move][i].depth));
      expect(risen).toEqual([]);
    }
  }
});

test("a turn of n notches equals n single notches, however long", () => {
  for (const [index, game] of games.flatMap((positions) => positions.slice(0, -1)).entries()) {
    if (index % 5) continue;
    const { bars } = viewOf(game, game.toMove);
    const wheel = WHEELS.filter((free) => !bars[free]).at(-1 - (index % 3));
    const way = index % 2 ? 1 : -1;
    const count = 1 + (index % 149);
    const step = mirrored(way, game.toMove);
    let { faces, rotation } = game;
    for (let notch = 0; notch < count; notch++) {
      const spins = perSeat((seat) => spin(faces[seat], rotation, wheel, step));
      faces = perSeat((seat) => spins[seat].face);
      rotation = rotate(rotation, wheel, step);
      if (spins.front.fate || spins.back.fate) break;
    }
    const whole = after(game, { wheel, notches: way * count });
    expect([whole.faces, whole.rotation]).toEqual([faces, rotation]);
  }
});

test("a billion notches turn the wheel no more than 72", () => {
  const start = seededGame(RULES.classic, 1);
  const game = after(start, { wheel: 1, notches: 1e9 });
  expect(game.turns[0].notches).toBe(64);
  expect(writePosition(game)).toEqual(writePosition(after(start, { wheel: 1, notches: 64 })));
  expect(recordOf(game).moves).toEqual(["1+1000000000"]);
});

test("a record replays to the same position, and rewinds to an earlier one", () => {
  for (const positions of games) {
    const end = positions.at(-1);
    const { game } = readRecord(JSON.parse(JSON.stringify(recordOf(end))));
    expect({ ...game, turns: game.turns.length }).toEqual({ ...end, turns: end.turns.length });
    expect(writePosition(rewind(end, 7))).toEqual(writePosition(positions[7]));
  }
});

test("drawn offsets cover the legal ones, and differ between the faces", () => {
  const drawn = seeds(300).map((seed) => seededGame(RULES.quick, seed).faces);
  for (const wheel of WHEELS) {
    for (const seat of SEATS) {
      const seen = new Set(drawn.map((faces) => faces[seat].offsets[wheel]));
      expect(seen).toEqual(new Set(LEGAL_OFFSETS[wheel]));
    }
    expect(drawn.some((f) => f.front.offsets[wheel] === f.back.offsets[wheel])).toBe(false);
  }
});

test("a view stays the same when the hidden face changes", () => {
  let compared = 0;
  for (const [seed, positions] of games.entries()) {
    for (const game of positions.filter(({ toMove }, move) => toMove && move % 13 === 6)) {
      for (const seat of SEATS) {
        const twin = withOtherFace(game, seat, seed);
        if (!twin) continue;
        expect(twin.faces).not.toEqual(game.faces);
        expect(JSON.stringify(viewOf(twin, seat))).toBe(JSON.stringify(viewOf(game, seat)));
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(100);
});

test("a view does not tell whether wheel 5 is free for the opponent", () => {
  const game = after(seededGame(RULES.classic, 1), { wheel: 5, notches: 1 });
  const back = { ...game.faces.back, chutes: [[], []] };
  const twin = { ...game, faces: { ...game.faces, back } };
  expect(viewOf(twin, "back").bars).not.toEqual(viewOf(game, "back").bars);
  expect(viewOf(twin, "front")).toEqual(viewOf(game, "front"));
});

test("a preview shows what the turn then does to its player's face", () => {
  for (const positions of games.slice(0, 10)) {
    for (const [move, game] of positions.slice(1, -1).entries()) {
      const { seat, move: played, falls } = game.turns[move];
      const shown = preview(viewOf(positions[move], seat), played);
      expect(shown).toMatchObject({
        face: game.faces[seat],
        rotation: game.rotation,
        falls: falls[seat],
      });
    }
  }
});
