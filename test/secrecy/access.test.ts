// Who gets nothing: strangers, the channel, and whoever reads the logs.
import { createHash } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CONTROLS } from "../../src/app/commands.ts";
import { viewOf } from "../../src/game/view.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { finalPicture } from "../../src/match/screens/ending.ts";
import { drawBoard } from "../../src/picture/pictures.ts";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { get, put } from "../../src/store/database.ts";
import { createTelemetry } from "../../src/system/telemetry.ts";
import { HOUR } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { redeploy } from "../failures/service.ts";
import { anyCall, failCalls, intercept, savesMatch } from "../support/faults.ts";
import { matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";
import { forgery, GAME_COMMANDS, GAME_CONTROLS, valuesFor } from "./crawl.ts";

describe.each(BOTH_WAYS)("$way", ({ lag }) => {
  test("a stranger's control or game id does nothing, and shows no more than a wrong id", async () => {
    const world = await createWorld();
    const game = await startGame(world);
    await playMoves(world, game, 2);
    await world.two.run("downfall draw");
    // They manage a server, but not the one where the game is.
    const { manager: stranger } = world;
    const elsewhere = world.discord.addServer();
    const { message: own } = await stranger.run("downfall rules", {}, elsewhere);
    const { version } = await matchOf(world, game.id);
    const tries = [
      ...GAME_CONTROLS.map((name) => (id) => stranger.forge(own, forgery(name, id, version))),
      ...["open", "admin-inspect"].map((name) => (id) => stranger.forge(own, `${name}:::`, [id])),
      ...GAME_COMMANDS.flatMap((command) => {
        const values = (id) => valuesFor(command, { game: id, move: "5+1" });
        const typing = (option) => (id) => {
          const { [option]: _, ...others } = values(id);
          return stranger.autocomplete(command.name, { ...others, [option]: "" }, elsewhere);
        };
        const run = (id) => stranger.run(command.name, values(id), elsewhere);
        return [run, ...Object.keys(command.complete ?? {}).map(typing)];
      }),
    ];
    const shown = ({ messages, choices }) => ({
      choices,
      messages: messages.map(({ content, components, attachments, onlyFor }) => ({
        content,
        files: attachments.map(({ bytes }) => Buffer.from(bytes).toString("base64")),
        components,
        onlyFor,
      })),
    });

    const before = await everything(world);
    world.lag = lag;
    for (const attempt of tries) {
      const real = shown(await attempt(game.id));
      expect(real).toEqual(shown(await attempt("00000000")));
      for (const { onlyFor } of real.messages) expect(onlyFor).toBe(stranger.id);
      expect(JSON.stringify(real)).not.toContain(game.id);
    }
    expect(await everything(world)).toEqual(before);
  });

  test.each(["the card", "an ephemeral board"])(
    "no control on %s puts a face in public",
    async (where) => {
      const changes = [];
      const world = await createWorld({ standIn: { onChange: (one) => changes.push(one) } });
      await world.one.run("downfall settings", { animation: false });
      const game = await startGame(world);
      await playMoves(world, game, 2);
      const on = where === "the card" ? game.card : (await world.one.run("downfall board")).message;
      changes.length = 0;
      world.lag = lag;
      for (const name of CONTROLS) {
        const { version } = await matchOf(world, game.id);
        await world.one.forge(on, forgery(name, game.id, version));
      }
      const pictures = changes.filter(
        ({ channelId, attachments }) => channelId === world.server.id && attachments.length > 0,
      );
      expect(new Set(pictures.map(({ onlyFor }) => onlyFor))).toEqual(new Set([world.one.id]));
      const match = await matchOf(world, game.id);
      expect([match.ending, match.record.moves.length]).toEqual([null, 3]);
      expect(() => finalPicture(en, match)).toThrow("is not over");
    },
  );
});

test("a deferred board stays private when the one that it was to replace is gone", async () => {
  const world = await createWorld();
  const { discord, one } = world;
  const { id } = await startGame(world);
  const { message: board } = await one.run("downfall board");
  discord.intercept = ({ route }, proceed) =>
    route.startsWith("PATCH") ? refuse(10008) : proceed();
  world.lag = 2000;
  await one.forge(board, forgery("back", id));
  const fresh = one.sees().at(-1);
  expect(fresh.id).not.toBe(board.id);
  expect(fresh).toMatchObject({ onlyFor: one.id, attachments: [{ filename: "board.png" }] });
});

test("asking for each earlier position shows a player their own face, and a spectator none", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const game = await startGame(world);
  await playMoves(world, game, 3);
  const match = await matchOf(world, game.id);
  const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
  const face = (seat) => digest(drawBoard(viewOf(gameOf(match), seat)));

  for (const [user, faces] of [
    [one, [face("front")]],
    [two, [face("back")]],
    [three, []],
  ]) {
    const outcomes = [await user.run("downfall replay", { game: game.id })];
    for (let earlier = 2; earlier < match.version; earlier++) {
      for (const name of ["back", "replay"]) {
        outcomes.push(await user.forge(game.card, forgery(name, game.id, earlier)));
      }
    }
    const files = outcomes.flatMap(({ message }) => message.attachments);
    expect(new Set(files.map(({ bytes }) => digest(bytes)))).toEqual(new Set(faces));
  }
});

test("the record of a finished game is for its players alone, outside its channel", async () => {
  const world = await createWorld();
  const { id } = await startGame(world);
  await resign(world.one, id);
  const { message } = await world.three.run(
    "downfall replay",
    { game: id },
    world.discord.addChannel(world.server, "other"),
  );
  expect(message).toMatchObject({ content: en.refusals["no-such-game"], attachments: [] });
});

/** Gives the world the real telemetry, and gathers what it writes. */
async function captureLogs(world) {
  const written = [];
  for (const stream of [process.stdout, process.stderr]) {
    const spy = vi.spyOn(stream, "write").mockImplementation((text) => written.push(text) > 0);
    onTestFinished(() => spy.mockRestore());
  }
  await redeploy(world, { telemetry: createTelemetry("test") });
  return written;
}

test("logs, metrics and error messages hold no face, offset or token", async () => {
  const tokens = [];
  const world = await createWorld();
  const { discord, one, operator, table } = world;
  const written = await captureLogs(world);
  const { id } = await startGame(world);
  const move = async (user, typed) => {
    const outcome = await user.run("downfall turn", { move: typed });
    tokens.push(outcome.interaction.token);
    written.push(...outcome.messages.flatMap((it) => (it.attachments.length ? [] : it.content)));
  };

  // The table's errors quote what they were sent, or a piece of an answer that was cut short.
  const stored = await get(table, matchKey(id));
  const quoting = [
    (call) => Object.assign(new Error(`Value '${JSON.stringify(call.input)}' failed`), call),
    () => new SyntaxError(`Unexpected token 'x', ..."${/"front":\[.*/.exec(stored.match)}"...`),
  ];
  for (const errorOf of quoting) {
    const mend = intercept(world.botTable, savesMatch, (_, call) => Promise.reject(errorOf(call)));
    await move(one, "1+4");
    mend();
  }
  const mend = failCalls(world.botTable, anyCall);
  await move(one, "1+4");
  await world.sweep();
  mend();

  // The network's errors quote the address and the headers, and Discord's quote the message.
  discord.intercept = ({ path }) => {
    throw new Error(`${path} with Bot ${world.token} failed`);
  };
  await move(one, "1+4");
  discord.intercept = ({ payload }) => refuse(50035, JSON.stringify(payload));
  await world.pass(HOUR / 20);
  discord.intercept = undefined;
  discord.rotateToken();
  await world.pass(HOUR / 10);
  const item = await get(table, matchKey(id));
  written.push(JSON.parse(item.ledger).lastError.cause);

  const match = JSON.parse(item.match);
  const { front } = match.record.offsets;
  for (const damaged of [
    item.match.replace('"back":[', '"back":[x'),
    JSON.stringify({ ...match, record: { ...match.record, offsets: { front, back: front } } }),
  ]) {
    await put(table, { ...item, match: damaged, wake: 1, dueAt: 0 });
    await move(world.two, "2+1");
    written.push((await operator.run("downfall-admin inspect", { game: id })).message.content);
    await world.sweep();
  }

  const all = written.join("\n");
  for (const sign of ["SyntaxError", "no answer", "50035", "401", "corrupt", '"Failures":1']) {
    expect(all).toContain(sign);
  }
  for (const token of [world.token, ...tokens]) expect(all).not.toContain(token);
  expect(all).not.toMatch(/offsets?\b|\d+,\d+,\d+|\[x|\b(Red|Yellow|Green|Blue) \d|"[RYGB]\d\\?"/);
});
