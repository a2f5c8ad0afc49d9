// A turn is read on a phone: few words, and labels that fit a line.
import { describe, expect, test } from "vitest";
import { MODES, RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { fullStopLine, stopLine } from "../../src/match/screens/labels.ts";
import { byAppeal } from "../../src/playground/members/choice.ts";
import { menusOf } from "../../src/playground/stand-in/controls.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { pick, seeded } from "../../src/strategy/random.ts";
import { asStop, isSafe, stopsFor } from "../../src/strategy/stops.ts";
import { en } from "../../src/words/en.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { readTypedMove } from "../../src/words/typed-move.ts";
import { laidOut, playOut, seededGame } from "../game/games.ts";
import { dmBoard, nextMove, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** A word has a letter in it. A deadline counts as Discord shows it. */
function wordsOf(text) {
  return text
    .replace(/<t:\d+:R>/g, "in 3 days")
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word));
}

test("a board, its menu and a preview have at most 70 words, at the median of a classic game", async () => {
  const world = await createWorld();
  const game = await startGame(world, { mode: "classic" });
  const counts = [];
  for (let next = await nextMove(world, game); next; next = await nextMove(world, game)) {
    const board = dmBoard(next.user, game.id);
    const [{ options }] = menusOf(board);
    const menu = options.flatMap(({ label, description }) => [label, description]);
    const seen = [board.content, ...menu];
    const { message: preview } = await next.user.pick(board, options.toSorted(byAppeal)[0].value);
    counts.push(wordsOf([...seen, preview.content].join(" ")).length);
    await next.user.run("downfall turn", { move: next.move });
  }
  expect(counts.length).toBeGreaterThan(40);
  expect(counts.toSorted((a, b) => a - b)[counts.length >> 1]).toBeLessThanOrEqual(70);
});

describe("a stop's line", () => {
  /** Players who never sweep wheel 5 by choice crowd it, and so meet the longest labels. */
  function hoarder(view) {
    const stops = menuStops(view).filter(({ fate }) => !fate);
    const above = stops.filter(({ move, falls }) => move.wheel < 5 && falls.length > 0);
    const wanted = [above, stops, menuStops(view)].find(({ length }) => length > 0);
    return pick(wanted, seeded(view.turns.length)).move;
  }
  const views = MODES.flatMap((mode, seed) => playOut(seededGame(RULES[mode], seed), hoarder, 80))
    .filter(({ toMove }) => toMove)
    .map((game) => viewOf(game, game.toMove));
  const labelOf = (view, stop) => stopLine(en, { view }, stop).label;

  test("is signs, with the same in words below", () => {
    const view = viewOf(laidOut({ chute: "R2", 4: "R1" }), "front");
    const lineOf = (wheel, notches) => stopLine(en, { view }, asStop(view, { wheel, notches }));
    expect([lineOf(1, 34), lineOf(2, -3), lineOf(1, 1)]).toEqual([
      { label: "1 ↻ 34 · 🔴2 → 1️⃣ ⏳ 2️⃣", description: "Red 2 into wheel 1 · Red 2 above wheel 2" },
      { label: "2 ↺ 3 · ◯ ⏳ 1️⃣", description: "Pocket under wheel 1" },
      { label: "1 ↻ 1 · –", description: "Nothing falls" },
    ]);
  });

  test("starts with its move, fits 32 characters, and is read back as that move, in every language", () => {
    const lines = views
      .filter((_, index) => index % 3 === 0)
      .flatMap((view) => stopsFor(view).map((stop) => ({ view, stop })))
      .flatMap(({ view, stop }) =>
        Object.keys(LANGUAGES).map((code) => ({
          move: stop.move,
          ...fullStopLine(wordsIn(code), { view }, stop),
        })),
      );
    const isWrong = ({ move, label, description }) =>
      !label.startsWith(`${move.wheel} ${move.notches > 0 ? "↻" : "↺"} `) ||
      label.length > 32 ||
      !/\p{L}/u.test(description) ||
      readTypedMove(`${label} · ${description}`).move?.notches !== move.notches;
    expect(lines.filter(isWrong)).toEqual([]);
    expect(lines.some(({ label }) => /\S→/.test(label))).toBe(true);
  });

  test("counts the counters that it has no room to name", () => {
    const view = viewOf(laidOut({ 2: "R1 R2 R3" }), "front");
    const fall = (number, wheel) => ({
      counter: { colour: "Y", number },
      opening: { to: { kind: "wheel", wheel } },
    });
    const falls = [fall(1, 4), fall(2, 4), fall(3, 3), fall(4, 2), fall(5, 2)];
    const { waits } = stopsFor(view).find((stop) => stop.waits?.counter);
    const label = labelOf(view, { move: { wheel: 2, notches: 40 }, falls, waits });
    expect(label).toMatch(/^2 ↻ 40 · 2×→4 🟡3→3 2×→2 🔴\d⏳\d$/u);
  });

  test("looks like no other in its menu, even but for the way and the notches", () => {
    for (const view of views) {
      const looks = menuStops(view).map((stop) => labelOf(view, stop).replace(/[↻↺] \d+/, ""));
      expect([...new Set(looks)]).toEqual(looks);
    }
  });

  test("is enough for a simulated member to find a safe stop, and one that drops", () => {
    for (const view of views.filter(({ rules }) => rules.lockedWheel === "refuse")) {
      const options = menuStops(view).map((stop) => ({ stop, label: labelOf(view, stop) }));
      const [{ stop: best }] = options.toSorted(byAppeal);
      const safe = menuStops(view).filter(isSafe);
      expect(isSafe(best)).toBe(safe.length > 0);
      if (safe.some(({ falls }) => falls.length > 0)) expect(best.falls).not.toEqual([]);
    }
  });
});
