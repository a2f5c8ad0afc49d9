import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WHEELS } from "../../src/game/frame.ts";
import { readMove, writeMove } from "../../src/game/move.ts";
import { readRecord } from "../../src/game/record.ts";
import { readTypedMove } from "../../src/words/typed-move.ts";
import { recordOf, roughGame } from "./games.ts";

const FUZZ = { seed: 10, numRuns: 1000 };

describe("a typed move", () => {
  test.each([
    ...["2+7", "2 + 7", " 2+7\n", "2 cw 7", "2CW7", "2 clockwise 7", "2 horaire 7"],
    ...["wheel 2 clockwise by 7 notches", "la roue 2 de 7 crans dans le sens horaire."],
    ...["2 ↻ 7 · 🔴1 → 2️⃣ · Red 1 into wheel 2", "2 ↻ 7 ❗ 🔴1 → 2️⃣ · Red 3 could…", "2 ↻ 7 · 3×→4"],
    ...["2↻7", "2➕\ufe0f7", "２＋７", "２　ｃｗ　７", "2\u00a0+\u00a07", "\u200e2+7"],
  ])("%j is clockwise", (text) => {
    expect(readTypedMove(text)).toEqual({ kind: "move", move: { wheel: 2, notches: 7 } });
  });

  test.each([
    ...[..."-‐‑‒–—―−﹣－➖↺"].map((dash) => `2${dash}7`),
    ...["Wheel 2 anticlockwise by 7 notches.", "tourner la roue 2 de 7 crans sens antihoraire"],
    ...["2 ccw 7", "2 anticlockwise 7", "2 counter-clockwise 7", "2 antihoraire 7"],
  ])("%j is anticlockwise", (text) => {
    expect(readTypedMove(text)).toEqual({ kind: "move", move: { wheel: 2, notches: -7 } });
  });

  test.each([
    ...["", "2", "27", "2 7", "+7", "2+", "-2+7", "2+-7", "2 cw -7", "2 cw ccw 7", "2 left 7"],
    ...["2+7 3+1", "2+1 2", "2+1.5", "2+1,000", "2+1e3", "2+3²", "2±7", "2 anti cw 7", "two+7"],
    ...["2+1·5", "2+7 · 3+1", "2 ↻ 7 · 3 ↻ 1"],
  ])("%j is unclear, and is not guessed at", (text) => {
    expect(readTypedMove(text)).toEqual({ kind: "refused", code: "not-a-move" });
  });

  test.each([
    ["6+1", "no-such-wheel"],
    ["0+1", "no-such-wheel"],
    ["2+0", "no-notches"],
    ["2-0", "no-notches"],
    [`2+${"9".repeat(400)}`, "too-many-notches"],
  ])("%#: a wrong number is refused by name", (text, code) => {
    expect(readTypedMove(text)).toEqual({ kind: "refused", code });
  });
});

describe("fuzzed moves", () => {
  test("every move survives writing and reading", () => {
    const notches = fc.maxSafeInteger().filter((count) => count !== 0);
    fc.assert(
      fc.property(fc.constantFrom(...WHEELS), notches, (wheel, count) => {
        const move = { wheel, notches: count };
        for (const read of [readMove, readTypedMove]) {
          expect(read(writeMove(move))).toEqual({ kind: "move", move });
        }
      }),
      FUZZ,
    );
  });

  test("any text is refused, or is the move that its two numbers name", () => {
    const piece = fc.oneof(
      fc.constantFrom(..."0256７+-–↻ .e", "cw", "ccw", "\u200b", ""),
      fc.string({ unit: "binary", maxLength: 1 }),
    );
    const nearMove = fc
      .tuple(fc.nat(6), piece, piece, fc.nat(99), piece, fc.constantFrom("", "", "5"))
      .map((p) => p.join(""));
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(nearMove, fc.string({ unit: "binary" })), (text) => {
        const reading = readTypedMove(text);
        if (reading.kind === "refused") return;
        accepted++;
        const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
        const { wheel, notches } = reading.move;
        expect([wheel, Math.abs(notches)]).toEqual(visible.match(/\d+/g).map(Number));
      }),
      { ...FUZZ, numRuns: 4000 },
    );
    expect(accepted).toBeGreaterThan(10);
  });
});

describe("a record", () => {
  const record = recordOf(roughGame(0, 6).at(-1));
  const offsets = (front, back = [12, 5, 6, 3, 8]) => ({ offsets: { front, back } });

  test.each([
    [{ format: 2 }, "format 2 is unknown"],
    [{ format: undefined }, "format must be 1"],
    [offsets([4, 1, 0, 1, 0]), "front offset 4 is illegal on wheel 1"],
    [offsets([0, 5, 0, 1, 0]), "both faces have offset 5 on wheel 2"],
    [offsets([0, 1]), "offsets.front must list five"],
    [{ rules: { ...record.rules, perColour: 1e9 } }, "rules.perColour must be a whole number"],
    [{ moves: ["1+1", "6+1"] }, 'move 2, "6+1", names no wheel'],
    [{ moves: ["2+0"] }, 'move 1, "2+0", turns no notches'],
    [{ moves: ["2 cw 7"] }, "is not a move"],
    [{ moves: ["1+1", "1+1", "6+1"] }, "move 3"],
    [{ moves: Array(10_001).fill("1+1") }, "moves must be 10000 at most"],
  ])("%#: a fault is named", (change, cause) => {
    expect(readRecord({ ...record, ...change })).toEqual({
      kind: "invalid",
      cause: expect.stringContaining(cause),
    });
  });

  test("with any part replaced, it is refused with a short cause or replays faithfully", () => {
    const paths = (value, path = []) => [
      path,
      ...(typeof value === "object"
        ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
        : []),
    ];
    const replaced = (value, [key, ...rest], part) =>
      key === undefined
        ? part
        : Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, part) });
    const part = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 25 }),
      fc.tuple(fc.nat(6), fc.constantFrom("+", "-"), fc.nat(99)).map((p) => p.join("")),
    );
    const kinds = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...paths(record)), part, (path, value) => {
        const fuzzed = replaced(record, path, value);
        const replay = readRecord(fuzzed);
        kinds.add(replay.kind);
        if (replay.kind === "invalid") {
          expect(replay.cause).toMatch(/^.{10,300}$/s);
          return;
        }
        const moves = fuzzed.moves.slice(
          0,
          replay.kind === "refused" ? replay.move - 1 : undefined,
        );
        expect(recordOf(replay.game)).toEqual({ ...fuzzed, moves });
      }),
      FUZZ,
    );
    expect(kinds).toEqual(new Set(["played", "refused", "invalid"]));
  });
});
