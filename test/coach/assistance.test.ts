// Hint and Take back, against the computer.
import { describe, expect, test } from "vitest";
import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";
import { customId } from "../../src/discord/controls.ts";
import { writeMove } from "../../src/game/move.ts";
import { viewOf } from "../../src/game/view.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { changePlayer, readPlayer } from "../../src/player/kinds/players.ts";
import { hintFor } from "../../src/strategy/hint.ts";
import { LIMITS } from "../../src/system/limits.ts";
import { HOUR } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { recordOf } from "../game/games.ts";
import { FORESTALLED } from "../strategy/positions.ts";
import { jumpTo } from "../support/jump.ts";
import {
  dmBoard,
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
  takeBack,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

async function soloAt(count, options) {
  const world = await createWorld(options);
  const { one, table } = world;
  await one.run("downfall settings", { animation: false });
  const id = gameIdOf(
    (await one.run("downfall solo", { level: "beginner", mode: "quick" })).message,
  );
  await jumpTo(world, { id }, FORESTALLED, count);
  const board = (await one.run("downfall board")).message;
  const type = async (move, game = id) => (await one.run("downfall turn", { move, game })).message;
  return { world, one, id, board, type, player: () => readPlayer(table, one.id) };
}

test("a hint previews a good turn and says why, and its game is marked and not counted", async () => {
  const { world, one, id, board, player } = await soloAt(4);
  const { stop, why } = hintFor(viewOf(gameOf(await matchOf(world, id)), "front"));
  const { message: question } = await one.press(board, "Hint");
  const { message: hint } = await one.press(question, en.assistance.confirm);
  expect(hint.id).toBe(board.id);
  expect(hint.content).toContain(en.assistance.reasons[why]);
  expect((await matchOf(world, id)).record.moves).toHaveLength(4);

  expect((await one.press(hint, green)).message.content).toContain(en.assistance.mark);
  expect((await matchOf(world, id)).record.moves[4]).toBe(writeMove(stop.move));
  await resign(one, id);
  expect((await player()).levels).toEqual({});
  expect((await one.autocomplete("downfall replay", { game: "" })).choices[0].name).toContain(
    "with help",
  );
});

test("a hint says that it will mark the game before it does, and asks only once", async () => {
  const { world, one, id, board } = await soloAt(4);
  const press = async (message, label) => (await one.press(message, label)).message;
  const question = await press(board, "Hint");
  expect(question.content).toContain("leaves it out of your record");
  const unmarked = await press(question, "Back");
  expect(unmarked.content).not.toContain(en.assistance.mark);
  expect((await matchOf(world, id)).helped).toBeUndefined();

  const hint = await press(await press(unmarked, "Hint"), en.assistance.confirm);
  expect((await press(await press(hint, green), "Hint")).content).toContain("**Hint**");
});

test("a take back says that it will mark the game before it does, and asks only once", async () => {
  const { world, one, board } = await soloAt(6);
  const press = async (message, label) => (await one.press(message, label)).message;
  const before = await everything(world);
  const question = await press(board, "Take back");
  expect(question.content).toContain("leaves it out of your record");
  const unmarked = await press(question, "Back");
  expect(await everything(world)).toEqual(before);

  const { message: first } = await takeBack(one, unmarked);
  expect((await press(first, "Take back")).content).toContain(en.assistance.takenBack);
});

test("a win with help offers a rematch, and not the next level", async () => {
  const { world, one, id } = await soloAt(0);
  await jumpTo(world, { id }, recordOf(startOf(LESSONS.at(-1))));
  let { message } = await one.run("downfall board");
  for (const label of ["Hint", en.assistance.confirm, green]) {
    ({ message } = await one.press(message, label));
  }
  expect((await matchOf(world, id)).ending.winner).toBe("front");
  expect(labels(message)).toContain("Rematch");
  expect(labels(message).join()).not.toContain("Next level");
});

test("there is no help against a person, nor from an old board", async () => {
  const { world, one, id, board, type } = await soloAt(4);
  const old = await matchOf(world, id);
  await type("3+1");
  const game = await startGame(world);
  await playMoves(world, game, 2);
  expect(labels(dmBoard(one, game.id))).not.toContain("Hint");

  const before = await everything(world);
  for (const name of ["hint", "confirm-hint", "take-back", "confirm-take-back"]) {
    const said = async (match) => (await one.forge(board, customId(name, match))).message.content;
    expect(await said(await matchOf(world, game.id))).toContain(en.refusals["no-help"]);
    expect(await said(old)).toContain(en.refusals.outdated);
  }
  expect(await everything(world)).toEqual(before);
});

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("a live game that is taken back goes on as one new game, and leaves every list", async () => {
    const { world, one, id, board, player } = await soloAt(6);
    world.lag = lag;
    const pressed = customId("take-back", await matchOf(world, id));
    const { message } = await takeBack(one, board);
    const next = gameIdOf(message);
    expect(message.id).toBe(board.id);
    expect(gameIdOf((await one.forge(board, pressed)).message)).toBe(next);
    world.lag = 0;

    const { record } = await matchOf(world, next);
    expect(record).toEqual({ ...FORESTALLED, moves: FORESTALLED.moves.slice(0, 4) });
    expect((await matchOf(world, id)).record.moves).toHaveLength(6);
    expect(await player()).toMatchObject({ open: [{ id: next }], finished: [], levels: {} });
    const [file] = (await one.run("downfall my-data")).message.attachments;
    expect(JSON.parse(Buffer.from(file.bytes)).games).toMatchObject([
      { id: next, helped: true, from: { match: id, moves: 4 } },
    ]);

    // The original has the same faces as the game that goes on.
    expect((await one.run("downfall replay", { game: id })).message.attachments).toEqual([]);
    const { message: left } = await one.run("downfall board", { game: id });
    expect(left.attachments).toEqual([]);
    expect(gameIdOf((await one.press(left, en.assistance.goOn)).message)).toBe(next);
    await world.pass(25 * HOUR);
    expect(await matchOf(world, id)).toBeUndefined();
  });
});

test("a turn that lost can be taken back, again and again, and the loss stays counted", async () => {
  const { world, one, id, type, player } = await soloAt(20);
  const lost = await type("5+11");
  const second = gameIdOf((await one.press(lost, "Take back")).message);
  expect((await matchOf(world, second)).record.moves).toHaveLength(20);
  await type("5+11", second);
  const third = gameIdOf((await one.press(lost, "Take back")).message);
  expect(await player()).toMatchObject({
    open: [{ id: third }],
    finished: [second, id],
    levels: { beginner: { wins: 0, losses: 1, draws: 0 } },
  });
});

test("a game that is taken back gives up its place, so a full list is no bar", async () => {
  const { world, one, id, board } = await soloAt(2);
  const at = world.clock.now();
  const others = Array.from({ length: LIMITS.open - 1 }, (_, n) => ({ id: `${1e7 + n}`, at }));
  await changePlayer(world.table, one.id, (it) => ({ ...it, open: [...it.open, ...others] }));
  const { message } = await takeBack(one, board);
  expect((await matchOf(world, gameIdOf(message))).origin.from).toEqual({ match: id, moves: 0 });
  expect(labels(message)).not.toContain("Take back");
});

test("deleting one's data leaves nothing of a game that was taken back", async () => {
  const { world, one, board } = await soloAt(2);
  await takeBack(one, board);
  await one.forge(board, "erase:::yes");
  await world.pass(25 * HOUR);
  expect(await everything(world)).toEqual([]);
});

test("a game with help adds nothing to a rematch's score", async () => {
  const { world, one, id, board } = await soloAt(4);
  await one.press((await one.press(board, "Hint")).message, en.assistance.confirm);
  const { message: rematch } = await one.press((await resign(one, id)).message, "Rematch");
  expect((await matchOf(world, gameIdOf(rematch))).score).toEqual({ front: 0, back: 0 });
});
