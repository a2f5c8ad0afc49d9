// Ways in which other bots have failed to answer, or have answered wrongly.

import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { createDeferred } from "../../src/app/deferred.ts";
import { createEndpoint } from "../../src/app/endpoint.ts";
import { customId } from "../../src/discord/controls.ts";
import { payloadOf } from "../../src/discord/message.ts";
import * as pictures from "../../src/picture/pictures.ts";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { forgery, valuesFor } from "../secrecy/crawl.ts";
import {
  anyCall,
  delayCalls,
  failCalls,
  intercept,
  isWrite,
  loseAnswers,
  recordCalls,
  savesMatch,
} from "../support/faults.ts";
import { dmBoard, green, matchOf, meanwhile, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { partsOf, sendEdited } from "./service.ts";

const MOVE = ["downfall turn", { move: "1+2" }];
const LATE = 2000;
const isCallback = ({ route }) => route.endsWith("/callback");
const isReply = ({ route }) => route.includes("/webhooks/");

async function liveGame() {
  const world = await createWorld();
  const { id, card } = await startGame(world);
  const moves = async () => (await matchOf(world, id)).record.moves;
  /** Turns One's DM board into the preview of a move. */
  const preview = async (move) => {
    const control = customId("preview", await matchOf(world, id), move);
    return (await world.one.forge(dmBoard(world.one, id), control)).message;
  };
  return { world, id, card, moves, preview, ...world };
}

function expectBoard({ content, attachments }, words) {
  expect(content).toContain(words);
  expect(attachments.map(({ filename }) => filename)).toEqual([expect.stringMatching(/^board\./)]);
}

function expectBothBoards({ one, two, id }) {
  expectBoard(dmBoard(one, id), "You turned wheel 1 clockwise by 2");
  expectBoard(dmBoard(two, id), "**Your move**");
}

test("a move with one byte changed after signing gets 401 and changes nothing", async () => {
  const { discord, one, moves } = await liveGame();
  const draft = one.draft.run(...MOVE);
  const outcome = await discord.send({ ...draft, body: draft.body.replace('"1+2"', '"1+3"') });
  expect([outcome.status, await moves()]).toEqual([401, []]);
  await discord.send(draft);
  expect(await moves()).toEqual(["1+2"]);
});

test("the answers to a ping, a command and a button are labelled as JSON", async () => {
  const { discord, cloud, one, id } = await liveGame();
  const ping = JSON.stringify({ type: 1 });
  for (const { headers, body } of [
    { body: ping, headers: discord.sign(ping) },
    one.draft.run("downfall rules"),
    one.draft.press(dmBoard(one, id), "Resign"),
  ]) {
    const answer = await cloud.invoke({ headers, body });
    expect(answer).toMatchObject({
      statusCode: 200,
      headers: { "Content-Type": "application/json" },
    });
    expect(JSON.parse(answer.body)).toHaveProperty("type");
  }
});

test("a cold start with a slow table and slow drawing is acknowledged in time", async () => {
  const game = await liveGame();
  const { world, clock, discord, one, moves } = game;
  world.lag = 1000;
  delayCalls(world.botTable, anyCall, () => clock.advance(200));
  const { drawBoard } = pictures;
  const slow = vi.spyOn(pictures, "drawBoard").mockImplementation((view) => {
    clock.advance(1000);
    return drawBoard(view);
  });
  onTestFinished(() => slow.mockRestore());
  discord.intercept = (call, proceed) => {
    if (call.files.length > 0) clock.advance(600);
    return proceed();
  };
  const outcome = await one.run(...MOVE);
  expect([outcome.failure, outcome.type, await moves()]).toEqual([undefined, 5, ["1+2"]]);
  expectBoard(outcome.message, "You turned wheel 1");
  expectBothBoards(game);
});

test("a table that hangs does not hold up the acknowledgement", async () => {
  const { world, clock, one, moves } = await liveGame();
  world.lag = 1750;
  const hang = () => new Promise(() => clock.advance(50));
  delayCalls(world.botTable, anyCall, hang, 1);
  const outcome = await one.run(...MOVE);
  expect([outcome.failure, outcome.type, await moves()]).toEqual([undefined, 5, ["1+2"]]);
});

test("a typed move that was refused is not played when its answer is given again", async () => {
  const { world, discord, one, two, moves } = await liveGame();
  const first = one.draft.run(...MOVE);
  discord.intercept = async (call, proceed) => {
    const response = await proceed();
    if (!isCallback(call)) return response;
    discord.intercept = undefined;
    // The refusal has arrived, and now it is their turn after all.
    await meanwhile(world, () => discord.send(first));
    return new Response("", { status: 502 });
  };
  const { message } = await two.run("downfall turn", { move: "2+1" });
  expect(await moves()).toEqual(["1+2"]);
  await two.press(message, green);
  expect(await moves()).toHaveLength(2);
});

test("a handler frozen as it returns its deferral still brings the reply and both boards", async () => {
  const game = await liveGame();
  const { world, cloud, one } = game;
  const parts = await partsOf(world);
  const events = [];
  let isFrozen = false;
  const unlessFrozen = () => nextTurn().then(() => isFrozen && new Promise(() => {}));
  delayCalls(parts.table, anyCall, unlessFrozen);
  const endpoint = createEndpoint({
    ...parts,
    fetch: (...call) => unlessFrozen().then(() => parts.fetch(...call)),
    handOff: (event) => unlessFrozen().then(() => events.push(JSON.stringify(event))),
  });
  cloud.invoke = (event) =>
    endpoint(event).finally(() => {
      isFrozen = true;
    });

  world.lag = LATE;
  const outcome = await one.run(...MOVE);
  expect([outcome.type, events.length]).toEqual([5, 1]);
  await createDeferred({ ...parts, table: world.botTable })(JSON.parse(events[0]));
  await cloud.idle();
  expectBoard(outcome.message, "You turned wheel 1");
  expectBothBoards(game);
});

test("a move sent again after its reply was lost is played once, and shows the board", async () => {
  const { discord, one, two, moves, preview } = await liveGame();
  const screen = await preview("1+2");
  discord.intercept = (call, proceed) => (isCallback(call) ? refuse(10062) : proceed());
  expect((await one.press(screen, green)).failure).toBeDefined();
  discord.intercept = undefined;
  expectBoard((await one.run(...MOVE)).message, "You turned wheel 1");

  // Once it is their turn again, the same move would be legal.
  await two.run("downfall turn", { move: "3+1" });
  expectBoard((await one.press(screen, green)).message, "**Your move**");
  expect(await moves()).toEqual(["1+2", "3+1"]);
});

test("a deferred reply that gets 404 twice is delivered by the third try", async () => {
  const { world, discord, one } = await liveGame();
  let refusals = 2;
  discord.intercept = (call, proceed) =>
    isReply(call) && refusals-- > 0 ? refuse(10015) : proceed();
  world.lag = LATE;
  expectBoard((await one.run(...MOVE)).message, "You turned wheel 1");
  expect(discord.calls.filter(isReply).map(({ status }) => status)).toEqual([404, 404, 200]);
});

test("a deferred reply that always gets 404 is given up, and the move and DMs stand", async () => {
  const game = await liveGame();
  const { world, discord, one, moves } = game;
  let refusals = 50;
  discord.intercept = (call, proceed) =>
    isReply(call) && refusals-- > 0 ? refuse(10015) : proceed();
  world.lag = LATE;
  await one.run(...MOVE);
  expect(discord.calls.filter(isReply).length).toBeLessThan(10);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("A deferred reply was lost")]);
  expect(await moves()).toEqual(["1+2"]);
  expectBothBoards(game);
});

test("a board asked for in a channel is private from its deferral on", async () => {
  const { world, discord, one, three, card } = await liveGame();
  const channel = three.sees();
  world.lag = LATE;
  for (const ask of [
    () => one.run("downfall board"),
    () => one.press(discord.message(card.id), "My board"),
  ]) {
    discord.calls.length = 0;
    const outcome = await ask();
    expect(discord.calls[0].payload).toEqual({ type: 5, data: { flags: 64 } });
    expectBoard(outcome.message, "**Your move**");
    expect(three.sees()).toEqual(channel);
  }
});

test("a menu change that races a confirmation neither plays nor brings back the old board", async () => {
  const { discord, one, id, moves, preview } = await liveGame();
  const screen = await preview("1+2");
  const confirmation = one.draft.press(screen, green);
  const change = one.draft.pick(screen, ({ value }) => value !== "1+2");
  // The menu's answer is drawn before the move is saved, and lands after the move's own.
  const { settle } = discord;
  discord.intercept = async (call, proceed) => {
    if (isCallback(call) && call.path.includes(change.id)) {
      discord.settle = undefined;
      await discord.send(confirmation);
      discord.settle = settle;
    }
    return proceed();
  };
  await discord.send(change);
  expect(await moves()).toEqual(["1+2"]);
  expectBoard(dmBoard(one, id), "Waiting for **Two**");
});

test("a move button from an earlier turn or a finished game explains, and changes nothing", async () => {
  const { world, one, two, id, preview } = await liveGame();
  const screen = await preview("2+5");
  const writes = recordCalls(world.botTable, isWrite);
  const expectRefusal = async (code) => {
    writes.length = 0;
    const outcome = await one.press(screen, green);
    expect(outcome.message.content).toContain(en.refusals[code]);
    expect([outcome.ephemeral, writes]).toEqual([true, []]);
  };
  await one.run(...MOVE);
  await two.run("downfall turn", { move: "3+1" });
  await expectRefusal("outdated");
  await resign(two, id);
  await expectRefusal("game-over");
});

test("each command and button finds its player in member.user and in user alike", async () => {
  const { world, one, id } = await liveGame();
  const { message } = await one.run("downfall games");
  const known = { game: id, user: world.two };
  const drafts = [
    ...COMMANDS.map((command) => () => one.draft.run(command.name, valuesFor(command, known))),
    ...CONTROLS.map((name) => () => one.draft.forge(message, forgery(name, "00000000"))),
  ];
  const reads = recordCalls(world.botTable, ({ name }) => name === "BatchGetItem");
  for (const draft of drafts) {
    for (const edit of [
      (json) => ({ ...json, user: undefined }),
      (json) => ({ ...json, user: json.member.user, member: undefined }),
    ]) {
      reads.length = 0;
      expect((await sendEdited(world, draft(), edit)).failure).toBeUndefined();
      expect(reads[0].input.RequestItems[world.table.name].Keys[0].pk).toBe(`player#${one.id}`);
    }
  }
});

test.each([
  ["before it is saved", failCalls],
  ["after it is saved", loseAnswers],
])("a move whose write fails %s is tried again and played once", async (_, fault) => {
  const { world, one, id, moves } = await liveGame();
  fault(world.botTable, savesMatch, 1);
  const { message } = await one.run(...MOVE);
  expect(message.content).toMatch(/^Waiting for .*\nYou turned wheel 1/);
  expect(await moves()).toEqual(["1+2"]);
  // A write whose answer is lost wakes no worker here, so the sweep must find it.
  await world.sweep();
  expectBothBoards({ ...world, id });
});

test("a move that named no game is tried again in the game that it was played in", async () => {
  const { world, one, three, moves } = await liveGame();
  // Before it is tried again, another game has begun, and that is the one that waits for them.
  const beginAnother = async (send) => {
    await send();
    await meanwhile(world, () => startGame(world, { back: three }));
  };
  loseAnswers(world.botTable, savesMatch, 1);
  intercept(world.botTable, savesMatch, beginAnother, 1);
  const { message } = await one.run(...MOVE);
  expectBoard(message, "You turned wheel 1 clockwise by 2");
  expect(await moves()).toEqual(["1+2"]);
});

test("a move that the computer has answered is not played again when its write looked lost", async () => {
  const world = await createWorld();
  const { message } = await world.one.run("downfall solo", { level: "easy", mode: "quick" });
  loseAnswers(world.botTable, savesMatch, 1);
  await world.one.run(...MOVE);
  const [, id] = /game `(\w+)`/.exec(message.content);
  expect((await matchOf(world, id)).record.moves).toEqual(["1+2", expect.any(String)]);
});

test("a move whose write keeps failing tells its player how to see whether it counted", async () => {
  const { world, one, moves } = await liveGame();
  failCalls(world.botTable, savesMatch);
  const { message } = await one.run(...MOVE);
  expect([message.content, await moves()]).toEqual([en.refusals.failed, []]);
  expect(world.failures.splice(0)).toHaveLength(1);
});

test("a board is redrawn when its move's deferred reply went to another message", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  const { one, discord } = world;
  const { message: preview } = await one.pick(dmBoard(one, game.id), () => true);

  // The hand-off lands, but looks lost, so the first answer is a new message that says so.
  const press = one.draft.press(preview, green);
  const body = JSON.stringify({ type: 4, data: payloadOf({ content: "Something failed." }) });
  const headers = { "content-type": "application/json" };
  const callback = `http://127.0.0.1:9/interactions/${press.id}/${press.token}/callback`;
  await discord.fetch(callback, { method: "POST", headers, body });
  world.lag = 2 * SECOND;
  await discord.send(press);
  await world.pass(MINUTE);
  expect(discord.message(preview.id).content).toContain("Waiting for");
});

test("a card whose upload looked lost is not replaced by a private reply", async () => {
  const world = await createWorld();
  const { discord, one, two } = world;
  const place = discord.addGroup({ installedBy: [one, two] });
  const { id, card } = await startGame(world, { place });
  await resign(one, id, place);
  discord.intercept = async ({ route }, proceed) => {
    const response = await proceed();
    if (!route.endsWith("/callback")) return response;
    // A second attempt would now end in an apology.
    failCalls(world.botTable, anyCall);
    return new Response("", { status: 502 });
  };
  await two.press(discord.message(card.id), "My board");
  expect(discord.message(card.id).attachments).toMatchObject([{ filename: "faces.png" }]);
});
