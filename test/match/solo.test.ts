import { describe, expect, test } from "vitest";
import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";
import { viewOf } from "../../src/game/view.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { DAY, MINUTE } from "../../src/system/time.ts";
import { turnOf } from "../../src/words/arguments.ts";
import { en } from "../../src/words/en.ts";
import { recordOf } from "../game/games.ts";
import { FORESTALLED } from "../strategy/positions.ts";
import { recordCalls, savesMatch } from "../support/faults.ts";
import { jumpTo } from "../support/jump.ts";
import { gameIdOf, green, labels, matchOf, playMoves, resign } from "../support/playing.ts";
import { BOTH_WAYS, createWorld } from "../support/world.ts";

const GENTLE = { level: "beginner", mode: "quick" };

async function startSolo(options, { lag = 0, animation = false } = {}) {
  const world = await createWorld({ lag });
  const { one, discord } = world;
  await one.run("downfall settings", { animation });
  const { message: board } = await one.run("downfall solo", options);
  const game = { id: gameIdOf(board), front: one };
  return {
    ...world,
    world,
    game,
    board,
    match: () => matchOf(world, game.id),
    botsOwnCalls: () => discord.calls.filter((call) => call.withBotToken),
  };
}

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("the computer replies in the same write, animated, with no DM", async () => {
    const solo = await startSolo({ level: "easy" }, { lag, animation: true });
    const { one, board, botTable, match, botsOwnCalls } = solo;
    const writes = recordCalls(botTable, savesMatch);
    const { message } = await one.press((await one.pick(board, () => true)).message, green);
    expect(writes).toHaveLength(1);
    expect((await match()).record.moves).toHaveLength(2);
    expect(message.content).toMatch(/You turned .*\n\*\*Computer \(Easy\)\*\* turned/);
    expect(message.attachments[0].filename).toBe("board.gif");
    expect(botsOwnCalls()).toEqual([]);
  });

  test("in a rematch the computer has the first move, and has played it", async () => {
    const { world, game, one, botsOwnCalls } = await startSolo({}, { lag });
    const { message } = await one.press((await resign(one, game.id)).message, "Rematch");
    expect((await matchOf(world, gameIdOf(message))).record.moves).toHaveLength(1);
    expect(message.content).toContain("**Your move**");
    expect(message.content).toContain("Seats have changed");
    expect(botsOwnCalls()).toEqual([]);
  });
});

test.each([
  [{}, "normal", "classic"],
  [{ level: "easy", mode: "short" }, "easy", "short"],
  [{ level: "hard", mode: "reversed" }, "hard", "reversed"],
])("%o starts at once, unrated and with no clock", async (options, level, mode) => {
  const { world, game, board, match } = await startSolo(options);
  expect(board.content).not.toContain("time runs out");
  await playMoves(world, game, 1);
  expect(await match()).toMatchObject({
    players: { back: { kind: "computer", level } },
    terms: { mode, rated: false },
    record: { moves: { length: 2 } },
  });
});

test("a penalty gives the computer two moves, still in one write", async () => {
  const { world, game, one, botTable, match } = await startSolo({ mode: "manual" });
  await playMoves(world, game, 1);
  const { wheel } = gameOf(await match()).turns[1].move;
  const { message: preview } = await one.run("downfall turn", { move: `${wheel}+1` });
  const writes = recordCalls(botTable, savesMatch);
  const { message } = await one.press(preview, green);
  expect(writes).toHaveLength(1);
  expect(message.content.match(/\(Normal\)\*\* turned/g)).toHaveLength(2);
});

test("the computer takes no draw", async () => {
  const { world, game, one } = await startSolo({});
  await playMoves(world, game, 1);
  const { message } = await one.run("downfall draw");
  expect(message.content).toContain(en.refusals["draw-with-computer"]);
});

test("a game that is played to its end counts only against its level, and sends no DM", async () => {
  const { world, game, one, table, botsOwnCalls } = await startSolo({ mode: "quick" });
  expect((await playMoves(world, game)).message.content).toMatch(/You (won|lost)/);
  expect(await readPlayer(table, one.id)).toMatchObject({
    finished: [game.id],
    ratedAt: null,
    tally: { wins: 0, losses: 0, draws: 0 },
  });
  expect(botsOwnCalls()).toEqual([]);
});

test("a game is closed 30 days after its last move, with no result and no reminder", async () => {
  const { world, game, one, table, match, botsOwnCalls } = await startSolo({});
  await world.pass(20 * DAY);
  await playMoves(world, game, 1);
  await world.pass(30 * DAY - MINUTE);
  expect((await match()).ending).toBeNull();
  await world.pass(2 * MINUTE);
  expect((await match()).ending).toMatchObject({ reason: "timeout", aborted: true });
  expect((await readPlayer(table, one.id)).open).toEqual([]);
  expect((await one.run("downfall board")).message.content).toContain(en.ending.leftAlone);
  expect(botsOwnCalls()).toEqual([]);
});

test("the story tells the computer's decisive turn as it looked to the player", async () => {
  const { world, game, one, match } = await startSolo(GENTLE);
  // The player stays exposed, and the computer's sweep of wheel 5 spoils their order.
  const exposed = recordOf(startOf(LESSONS.find(({ name }) => name === "exposed")));
  await jumpTo(world, game, { ...exposed, moves: [...exposed.moves, "2+1", "5+24"] });
  await resign(one, game.id);
  const { content } = (await one.run("downfall replay")).message;
  const [, number, how] = /Move (\d+)\*\* decided it, when \*\*Computer.* turned (.*?)\./.exec(
    content,
  );
  const { move, notches } = viewOf(gameOf(await match()), "front").turns[number - 1];
  expect(how).toBe(en.frame.turn(turnOf(move.wheel, notches)));
});

test("someone who has never won is offered a gentle game, which takes the other's place", async () => {
  const { world, one, board, match } = await startSolo({});
  const { message } = await one.press(board, "Play Beginner instead");
  expect(message.id).toBe(board.id);
  expect((await match()).ending).toMatchObject({ aborted: true });
  expect(await matchOf(world, gameIdOf(message))).toMatchObject({
    players: { back: { level: "beginner" } },
    terms: { mode: "quick" },
  });
});

test("a win offers the next level, shows in the record, and ends the gentle offer", async () => {
  const { world, game, one } = await startSolo(GENTLE);
  await jumpTo(world, game, FORESTALLED, 20);
  const lost = (await one.run("downfall turn", { move: "5+11" })).message;
  expect(labels(lost)).toEqual(["Rematch", "Replay", "Take back", "Share"]);

  const again = { id: gameIdOf((await one.run("downfall solo", GENTLE)).message) };
  await jumpTo(world, again, recordOf(startOf(LESSONS.at(-1))));
  const won = (await one.run("downfall turn", { move: "5+30", game: again.id })).message;
  const { message } = await one.press(won, "Next level: Easy");
  expect(message.content).toMatch(/Computer \(Easy\)[\s\S]*Quick/);
  expect((await one.run("downfall stats")).message.content).toContain(
    "Against Computer (Beginner): 1 win, 1 loss, 0 draws",
  );
  expect(labels((await one.run("downfall solo")).message)).not.toContain(en.solo.accept);
});
