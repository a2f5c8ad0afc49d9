import { describe, expect, test, vi } from "vitest";
import { scan } from "../../src/app/backup/raw.ts";
import { writeMove } from "../../src/game/move.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/controls.ts";
import { countSolvers } from "../../src/puzzle/kinds.ts";
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { afterTurn, startOf } from "../../src/puzzle/model/puzzle.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { DAY } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { importItems } from "../support/backup.ts";
import { delayCalls, isWrite, recordCalls } from "../support/faults.ts";
import { green, labels, red } from "../support/playing.ts";
import { openPuzzle, playStops, solutionOn, solveToday } from "../support/puzzling.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

/** A world begins on Monday, the first of March 2027. */
const TODAY = 91;
const SOLUTION = await solutionOn(TODAY);

const press = async (user, message, which) => (await user.press(message, which)).message;
const statsOf = async (user, values = {}) =>
  (await user.run("downfall stats", values)).message.content;

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("it is solved in one private message, and shared with no word of how", async () => {
    const world = await createWorld({ lag });
    const { one, two } = world;
    const first = await openPuzzle(one);
    expect(first.content).toContain("puzzle 91** · 0 turns used, par 3 · try 1");
    expect(first.content).toContain(`Next puzzle at <t:${Date.UTC(2027, 2, 2) / 1000}:t>`);
    expect(first.attachments[0].description).toMatch(/^The puzzle\. .*Wheel 5/);
    expect(await everything(world)).toEqual([]);

    const solved = await playStops(one, first, SOLUTION);
    expect(solved.id).toBe(first.id);
    expect(solved.content).toContain("All home in 3 turns**, which is par!");
    expect(solved.attachments[0].filename).toBe("board.gif");
    expect(labels(solved)).toEqual(["Undo", "Start again", "Show solution", "Share"]);
    expect(two.sees()).toEqual([]);

    await one.press(solved, "Share");
    const [shared] = two.sees();
    expect(shared.content).toBe(
      `🧩 **Downfall puzzle 91**\n⭐ 3 turns, par 3 · 1 try · 🔥 1-day streak\n-# Shared by <@${one.id}>`,
    );
    expect(shared.attachments).toEqual([]);
    expect(JSON.stringify(shared.components)).not.toMatch(/\d[+-]\d/);
    const theirs = await press(two, shared, "Play");
    expect(theirs).toMatchObject({ onlyFor: two.id, content: first.content });
    expect(await statsOf(two, { player: one })).toContain(
      "streak 1, best streak 1, made par in 1 of 1",
    );
  });
});

test("an attempt goes on from another device, and the first one's buttons do no harm", async () => {
  const world = await createWorld();
  const { one, discord } = world;
  const phone = await playStops(one, await openPuzzle(one), SOLUTION.slice(0, 1));
  expect(labels(phone)).toContain(`🔒 ${SOLUTION[0][0]}`);
  const { message: preview } = await one.pick(phone, SOLUTION[1]);

  const laptop = await openPuzzle(one, {}, one.dm);
  expect(laptop.content).toContain("1 turn used");
  const twice = one.draft.press((await one.pick(laptop, SOLUTION[1])).message, green);
  await discord.send(twice);
  const before = await everything(world);
  await discord.send(twice);
  for (const [old, which] of [
    [preview, green],
    ...["Undo", "Start again", "Show solution", /^Wheel/].map((label) => [phone, label]),
  ]) {
    expect((await press(one, old, which)).content).toMatch(
      /^> That was an old board.*\n.*2 turns used/,
    );
  }
  expect(await everything(world)).toEqual(before);

  // It is finished in a DM, and counts in the server where it began.
  await playStops(one, await openPuzzle(one, {}, one.dm), SOLUTION.slice(2));
  const solvers = await countSolvers(world.table, world.server.guildId, TODAY);
  expect(solvers).toEqual({ solved: 1, madePar: 1 });
});

/** The shortest way to lose by the board's menu. */
function blunder(start) {
  for (let views = [start]; ; ) {
    views = views.flatMap((view) => menuStops(view).map(({ move }) => afterTurn(view, move)));
    const lost = views.find(({ result }) => result?.reason === "out-of-order");
    if (lost) return lost.turns.map(({ move }) => writeMove(move));
  }
}

test("landing out of order ends the try and says why, and the score counts the tries", async () => {
  const world = await createWorld();
  const { one } = world;
  world.clock.advance(2 * DAY);
  const moves = blunder(startOf(await puzzleOn(TODAY + 2)));
  const brink = await playStops(one, await openPuzzle(one), moves.slice(0, -1));
  const { message: preview } = await one.pick(brink, moves.at(-1));
  expect(preview.content).toContain("This ends the try");
  expect(JSON.stringify(preview)).not.toMatch(/opponent|the game|❗/);
  const lost = await press(one, preview, "Play it anyway");
  expect(lost.content).toMatch(/(\w+) \d landed before \1 \d\*\*, so this try is over/);
  expect(menusOf(lost)).toEqual([]);

  const restarted = await press(one, lost, "Start again");
  const solution = await solutionOn(TODAY + 2);
  const undone = await press(one, await playStops(one, restarted, solution.slice(0, 2)), "Undo");
  expect(undone.content).toContain("1 turn used, par 4 · try 3");
  const solved = await playStops(one, undone, solution.slice(1));
  expect(solved.content).toContain("Your score: ⭐ 4 turns, par 4 · 3 tries");
  expect((await press(one, solved, "Start again")).content).toMatch(/practice.*· 3 tries/s);
});

test("Show solution asks first, but only while there is a score to lose", async () => {
  const { one } = await createWorld();
  const question = await press(one, await openPuzzle(one), "Show solution");
  expect(question.content).toContain("puzzle 91? You give up its score");
  expect(buttonsOf(question).filter(red)).toHaveLength(1);
  const solved = await playStops(one, await press(one, question, "Keep trying"), SOLUTION);
  expect(solved.content).toContain("Your score");
  expect((await press(one, solved, "Show solution")).content).toContain("the solution\n1. ");
});

test("the solution is told and played, and after it a finish is only practice", async () => {
  const { one } = await createWorld();
  one.locale = "fr";
  const question = await press(one, await openPuzzle(one), "Voir la solution");
  const shown = await press(one, question, red);
  expect(shown.content).toMatch(/la solution\n1\. La roue .*\n2\. .*\n3\. La roue 5 .*plateau\.$/);
  expect(shown.attachments[0].filename).toBe("board.gif");
  const solved = await playStops(one, await press(one, shown, "Retour"), SOLUTION);
  expect(solved.content).toContain("entraînement");
  expect(labels(solved)).not.toContain("Partager");
  expect((await one.forge(solved, "puzzle-share:::91 0")).message.onlyFor).toBe(one.id);
  expect(await statsOf(one)).not.toContain("🧩");
});

test("a board stays on its puzzle over midnight, and yesterday's still makes the streak", async () => {
  const world = await createWorld();
  const { one } = world;
  const begun = await playStops(one, await openPuzzle(one), SOLUTION.slice(0, 1));
  world.clock.advance(DAY);
  const going = await playStops(one, begun, SOLUTION.slice(1, 2));
  expect(going.content).toMatch(/puzzle 91.*yesterday's puzzle\. It counts for your streak until/s);

  const today = await solveToday(one);
  expect(today.content).toMatch(/puzzle 92.*1-day streak/s);
  const yesterday = await press(one, today, "Yesterday's puzzle");
  expect((await playStops(one, yesterday, SOLUTION.slice(2))).content).toContain("2-day streak");

  world.clock.advance(3 * DAY);
  expect(await statsOf(one)).toContain("streak 0, best streak 2, made par in 2 of 2");
});

test("an earlier date is practice, and no command or button opens a later one", async () => {
  const world = await createWorld();
  const { one } = world;
  const old = await openPuzzle(one, { date: "2026-12-01" });
  expect(old.content).toContain("puzzle 1** · 2026-12-01 · 0 turns used, par 3 · practice");
  const answers = [
    [() => one.run("downfall puzzle", { date: "2027-03-02" }), "still to come"],
    [() => one.run("downfall puzzle", { date: "2026-11-30" }), "The first is `2026-12-01`"],
    [() => one.run("downfall puzzle", { date: "1 March" }), "such as `2026-12-01`"],
    [() => one.forge(old, "puzzle-solution:::92 0"), "still to come"],
    [() => one.forge(old, "puzzle-board:::0 0"), "no puzzle that early"],
    [() => one.forge(old, "puzzle-play:::91 0 6+1"), en.refusals.unknown],
    [() => one.forge(old, "puzzle-undo:::tomorrow"), "I do not know"],
  ];
  for (const [ask, words] of answers) {
    const { message } = await ask();
    expect(message).toMatchObject({ content: expect.stringContaining(words), attachments: [] });
  }
  expect(await everything(world)).toEqual([]);
});

test("two turns at once from one board play one of them", async () => {
  const { one, table, botTable } = await createWorld();
  const board = await openPuzzle(one);
  const writes = recordCalls(botTable, isWrite);
  // Neither writes until both have read.
  delayCalls(botTable, isWrite, () => vi.waitUntil(() => writes.length === 2, 60_000));
  const answers = await Promise.all(
    ["1+1", "1-1"].map((move) => one.forge(board, `puzzle-play:::91 0 ${move}`)),
  );
  expect(writes).toHaveLength(2);
  expect(answers.map(({ failure }) => failure)).toEqual([undefined, undefined]);
  const [attempt] = (await readPlayer(table, one.id)).puzzles.attempts;
  expect(attempt).toMatchObject({ version: 1, moves: [expect.stringMatching(/^1[+-]1$/)] });
});

test("a wheel's own screen reaches any notch", async () => {
  const { one } = await createWorld();
  const wheel = await press(one, await openPuzzle(one), "Wheel 1");
  const longer = await press(one, await press(one, wheel, "↻ One notch"), "+1 notch");
  expect((await press(one, longer, green)).content).toContain("wheel 1 clockwise by 2 notches");
});

test("an import brings a later score, and never takes one away", async () => {
  const [world, other] = [await createWorld(), await createWorld()];
  const exported = async () => (await scan(world.table).next()).value;
  const bring = (items) => importItems(other, items);
  const begun = await playStops(world.one, await openPuzzle(world.one), SOLUTION.slice(0, 1));
  const earlier = await exported();
  await playStops(world.one, begun, SOLUTION.slice(1));

  for (const items of [earlier, await exported(), earlier]) await bring(items);
  expect((await readPlayer(other.table, world.one.id)).puzzles).toMatchObject({ solved: 1 });
  expect((await countSolvers(other.table, world.server.guildId, TODAY)).solved).toBe(1);
});

test("attempts are in my-data, and go with it", async () => {
  const world = await createWorld();
  const { one } = world;
  await solveToday(one);
  const { message: data } = await one.run("downfall my-data");
  const { player } = JSON.parse(Buffer.from(data.attachments[0].bytes).toString());
  expect(player.puzzles.attempts).toMatchObject([{ day: TODAY, moves: SOLUTION }]);
  expect((await readPlayer(world.table, one.id)).puzzles.solved).toBe(1);

  await one.press(await press(one, data, "Delete my data"), "Yes, delete it all");
  await world.sweep();
  expect(await everything(world)).toEqual([]);
});
