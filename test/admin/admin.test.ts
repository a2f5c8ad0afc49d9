import { describe, expect, test } from "vitest";
import { readAudit } from "../../src/admin/kinds.ts";
import { timeOf } from "../../src/discord/snowflake.ts";
import { readRecord } from "../../src/game/record.ts";
import { addToHistory } from "../../src/match/kinds/history.ts";
import { createMatch, matchKey, readMatch } from "../../src/match/kinds/matches.ts";
import { startMatch } from "../../src/match/model/start.ts";
import { changePlayer } from "../../src/player/kinds/players.ts";
import { buttonsOf, menusOf, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { put, update } from "../../src/store/database.ts";
import { DAY, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { cutOff } from "../support/outage.ts";
import { dmBoard, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld, seededRandom } from "../support/world.ts";

const NO_GAME = "zzzzzzzz";
const { refusals } = en;

/** The answer's message, which must be for its user's eyes only. */
async function privately(sent) {
  const outcome = await sent;
  expect(outcome.failure).toBeUndefined();
  expect(outcome.messages.filter((message) => !message.onlyFor)).toEqual([]);
  return outcome.message;
}

const admin = (user, command, values, place) =>
  privately(user.run(`downfall-admin ${command}`, values, place));
const offered = async (user, command, game = "", place = undefined) =>
  (await user.autocomplete(`downfall-admin ${command}`, { game }, place)).choices.map(
    ({ value }) => value,
  );
const listed = (message) => menusOf(message)[0]?.options.map(({ value }) => value) ?? [];
const files = (message) => message.attachments.map(({ filename }) => filename);
const seen = ({ content, components, attachments }) => ({ content, components, attachments });
const audits = (world, id) => readAudit(world.table, id, 10);

/** Stores games without a challenge, which is quicker. */
async function storeGames(world, count, { players, place = world.server, ending = null }) {
  const [front, back] = players.map(({ id, name }) => ({
    kind: "person",
    id,
    name,
    locale: "en-US",
  }));
  const ids = [];
  while (ids.length < count) {
    world.clock.advance(1);
    const at = world.clock.now();
    const id = at.toString(32).slice(-8);
    const setup = {
      id,
      version: 1,
      terms: { mode: "quick", hours: 72, rated: true },
      origin: {
        kind: "challenge",
        card: null,
        place: { channel: place.id, server: place.guildId, locale: "en-US", canPost: true },
      },
      players: { front, back },
    };
    const match = startMatch(setup, { at }, seededRandom(3));
    await createMatch(world.table, { ...match, ending: ending && { ...ending, at } });
    const open = (player) => ({ ...player, open: [...player.open, { id, at }] });
    if (ending) await addToHistory(world.table, front.id, { id, at });
    else await changePlayer(world.table, front.id, open);
    ids.unshift(id);
  }
  return ids;
}

describe.each([
  ["inline", 0],
  ["deferred", 2000],
])("%s", (_, lag) => {
  async function worldWithGame(opponent = "two") {
    const world = await createWorld({ lag });
    const [front, back] = [world.one, world[opponent]];
    const [id] = await storeGames(world, 1, { players: [front, back] });
    return { world, game: { id, front, back }, id };
  }

  test("an operator sees faces, timed moves and the record, and each look is recorded", async () => {
    const { world, game, id } = await worldWithGame();
    const { operator } = world;
    await playMoves(world, game, 1);
    const match = await matchOf(world, id);
    const outcome = await operator.run("downfall-admin inspect", { game: id }, operator.dm);
    const message = await privately(outcome);
    expect(outcome.type).toBe(lag ? 5 : 4);

    expect(files(message)).toEqual([expect.stringMatching(/\.png$/), `${id}.json`]);
    const record = JSON.parse(Buffer.from(message.attachments[1].bytes));
    expect(record).toMatchObject(match.record);
    expect(readRecord(record).kind).toBe("played");
    expect(record.moves).toHaveLength(1);
    for (const [n, move] of match.record.moves.entries()) {
      const second = Math.floor(match.playedAt[n] / 1000);
      expect(message.content).toContain(`\`${move}\` · <t:${second}:f>`);
    }
    const look = { action: "look", by: operator.id, at: timeOf(outcome.interaction.id) };
    expect(await audits(world, id)).toEqual([look]);

    const again = await privately(operator.pick(await admin(operator, "games"), id));
    expect(files(again)).toEqual(files(message));
    expect(again.content).toContain(`Looked at by <@${operator.id}>`);
    expect(await audits(world, id)).toHaveLength(2);
  });

  test("an operator who plays in a game sees its faces only once it is over", async () => {
    const { world, id } = await worldWithGame("operator");
    const { operator } = world;
    const list = await admin(operator, "games");
    for (const message of [
      await admin(operator, "inspect", { game: id }),
      await privately(operator.pick(list, id)),
      await privately(operator.forge(list, `admin-inspect:${id}:1:`)),
    ]) {
      expect(message.content).toContain(en.admin.ownGame);
      expect(files(message)).toEqual([]);
    }
    await admin(operator, "end", { game: id, reason: "Over" });
    expect(files(await admin(operator, "inspect", { game: id }))).toHaveLength(2);
    expect(await audits(world, id)).toMatchObject([{ action: "end" }]);
  });

  test("a manager sees their server's public facts, and ends a game with a reason", async () => {
    const { world, id } = await worldWithGame();
    const { manager, one, two } = world;
    const typed = await admin(manager, "inspect", { game: id });
    const picked = await privately(manager.pick(await admin(manager, "games"), id));
    expect(seen(picked)).toEqual(seen(typed));
    expect(typed.content).toContain(`<@${two.id}>`);
    expect(typed.content).not.toContain(en.admin.nothingOwed);
    expect(files(typed)).toEqual([]);
    expect(await offered(manager, "end")).toEqual([id]);

    const before = [one, two].map(({ notifications }) => notifications.length);
    const outcome = await manager.run("downfall-admin end", { game: id, reason: "**No** @here" });
    await world.discord.send(outcome.interaction);
    for (const [n, player] of [one, two].entries()) {
      expect(player.notifications.slice(before[n]).map(textOf)).toEqual([
        expect.stringContaining("\\*\\*No\\*\\* \\@\u200bhere"),
      ]);
      expect(dmBoard(player, id)).toEqual(player.notifications.at(-1));
    }
    const late = await admin(manager, "end", { game: id, reason: "Again" });
    expect(late.content).toBe(refusals["game-over"]);
    const at = timeOf(outcome.interaction.id);
    expect(await audits(world, id)).toEqual([{ action: "end", by: manager.id, at }]);
    expect(await offered(manager, "end")).toEqual([]);
    expect(await offered(manager, "inspect")).toEqual([id]);
  });

  test("whoever is out of scope cannot tell a game from none, and changes nothing", async () => {
    const { world, id } = await worldWithGame();
    const { one, manager } = world;
    const before = await readMatch(world.table, id);
    for (const [user, place, refusal] of [
      [world.three, world.server, "not-admin"],
      [manager, manager.dm, "not-admin"],
      [manager, world.discord.addServer(), "not-found"],
    ]) {
      const carrier = await admin(user, "games", { player: one }, place);
      const answersFor = async (game) =>
        [
          await admin(user, "inspect", { game }, place),
          await admin(user, "end", { game, reason: "Mine" }, place),
          await privately(user.forge(carrier, "admin-inspect:::", [game])),
          await privately(user.forge(carrier, `admin-inspect:${game}:1:`)),
        ].map(seen);
      const refused = { content: refusals[refusal], components: [], attachments: [] };
      expect(await answersFor(id)).toEqual(Array(4).fill(refused));
      expect(await answersFor(NO_GAME)).toEqual(Array(4).fill(refused));

      const more = await privately(user.forge(carrier, `admin-games:::live ${one.id} `));
      for (const page of [carrier, more]) {
        expect(page.content).toContain(
          refusal === "not-admin" ? refused.content : en.admin.noGames,
        );
        expect(page.components).toEqual([]);
      }
      expect(await offered(user, "inspect", id, place)).toEqual([]);
      expect(await offered(user, "end", "", place)).toEqual([]);
    }
    expect(await readMatch(world.table, id)).toEqual(before);
    expect(await audits(world, id)).toEqual([]);
  });

  test("status and extend are for operators alone", async () => {
    const world = await createWorld({ lag });
    for (const user of [world.three, world.manager]) {
      expect((await admin(user, "status")).content).toBe(refusals["not-operator"]);
      expect((await admin(user, "extend", { hours: 1 })).content).toBe(refusals["not-operator"]);
    }
    expect((await admin(world.operator, "status")).content).toBe(en.admin.nothingOwed);
    expect((await admin(world.operator, "extend", { hours: 1 })).content).toBe(
      en.admin.extended({ hours: 1 }),
    );
  });

  test("games are paged by state and player, and a manager's hold no other server's", async () => {
    const world = await createWorld({ lag });
    const { one, two, three, operator, manager } = world;
    const wide = world.discord.addUser("*".repeat(32));
    const ending = { reason: "agreed", winner: null, aborted: false };
    const ones = await storeGames(world, 9, { players: [one, two] });
    const place = world.discord.addServer();
    const away = await storeGames(world, 1, { players: [one, three], place });
    const others = await storeGames(world, 8, { players: [wide, wide] });
    const over = await storeGames(world, 9, { players: [one, two], ending });

    async function pages(user, values) {
      const all = [await admin(user, "games", values)];
      while (buttonsOf(all.at(-1)).length > 0) {
        all.push(await privately(user.press(all.at(-1), en.games.more)));
      }
      return all.map(listed);
    }
    expect(await pages(operator, {})).toEqual([
      others,
      [...away, ...ones.slice(0, 7)],
      ones.slice(7),
    ]);
    expect((await pages(manager, {})).flat()).toEqual([...others, ...ones]);
    expect((await pages(operator, { player: one })).flat()).toEqual([...away, ...ones].sort());
    expect((await pages(manager, { player: one })).flat()).toEqual(ones);
    for (const user of [operator, manager]) {
      expect((await pages(user, { state: "over" })).flat()).toEqual(over);
      expect((await pages(user, { state: "over", player: one })).flat()).toEqual(over);
      expect(await pages(user, { state: "over", player: three })).toEqual([[]]);
    }
  });
});

test("a challenge is listed for both of its people, and has no game to end", async () => {
  const { one, two, three, operator } = await createWorld();
  await one.run("downfall challenge", { opponent: two });
  const found = async (player) =>
    listed(await admin(operator, "games", { state: "challenge", player }));
  const [game] = await found(one);
  expect([await found(two), await found(three)]).toEqual([[game], []]);
  expect((await admin(operator, "inspect", { game })).content).toContain(`<@${one.id}>`);
  expect((await admin(operator, "end", { game, reason: "No" })).content).toBe(
    refusals["not-begun"],
  );
});

test("autocomplete offers an old game by its id, and no ended game to end", async () => {
  const world = await createWorld();
  const ids = await storeGames(world, 26, { players: [world.one, world.two] });
  expect(await offered(world.operator, "inspect")).toEqual(ids.slice(0, 25));
  expect(await offered(world.operator, "inspect", ids[25])).toEqual([ids[25]]);
  await admin(world.operator, "end", { game: ids[0], reason: "Over" });
  expect(await offered(world.operator, "end", ids[0])).toEqual([]);
});

test("no face is shown and no game is ended if that cannot be recorded", async () => {
  const world = await createWorld();
  const [game] = await storeGames(world, 1, { players: [world.one, world.two] });
  world.botTable.client.middlewareStack.add(
    (next, { commandName }) =>
      (call) =>
        commandName === "PutItemCommand" ? Promise.reject(new Error("No writes")) : next(call),
    { step: "initialize" },
  );
  const look = await admin(world.operator, "inspect", { game });
  expect([look.content, files(look)]).toEqual([refusals.failed, []]);
  await admin(world.operator, "end", { game, reason: "Over" });
  expect((await matchOf(world, game)).ending).toBeNull();
  expect(world.failures.splice(0)).toHaveLength(2);
});

test("status and inspect say what is owed, since when, and why", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  cutOff(world);
  await playMoves(world, game, 1);
  const since = Math.floor((await matchOf(world, game.id)).changedAt / 1000);
  await world.pass(MINUTE);
  const owed = new RegExp(`Owed: the back's board.*<t:${since}:R>`);
  expect((await admin(world.operator, "status")).content).toMatch(owed);
  const { content } = await admin(world.operator, "inspect", { game: game.id });
  expect(content).toMatch(owed);
  expect(content).toMatch(/Last delivery error: .*503/);

  world.discord.intercept = undefined;
  await world.pass(5 * MINUTE);
  expect((await admin(world.operator, "status")).content).toBe(en.admin.nothingOwed);
});

test("status tells a sweep that has stopped from a match that cannot be read", async () => {
  const world = await createWorld();
  const { id } = await startGame(world);
  const status = async () => (await admin(world.operator, "status")).content;
  world.clock.advance(3 * DAY);
  expect(await status()).toContain("Is the sweep running?");

  await update(world.table, matchKey(id), { set: { format: 99 } });
  expect(await status()).toContain(`\`${id}\` · ${en.admin.unreadable}`);
  expect(await status()).not.toContain("Is the sweep running?");
  expect((await admin(world.manager, "inspect", { game: id })).content).toBe(refusals["not-found"]);
  expect((await admin(world.operator, "inspect", { game: id })).content).toBe(refusals.damaged);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("newer than 3")]);
});

test("a damaged audit row is reported, and does not hide its game", async () => {
  const world = await createWorld();
  const [game] = await storeGames(world, 1, { players: [world.one, world.two] });
  await put(world.table, { ...matchKey(game), sk: "audit#1", format: 1, data: "{" });
  expect(files(await admin(world.operator, "inspect", { game }))).toHaveLength(2);
  expect(world.failures.splice(0)).toEqual([expect.stringContaining("audit#1 is corrupt")]);
});

test("inspect faces:false shows no face and records no look, and an operator sees an absence", async () => {
  const world = await createWorld();
  const { id } = await startGame(world);
  await world.two.run("downfall away", { days: 2 });
  const message = await admin(world.operator, "inspect", { game: id, faces: false });
  expect(textOf(message)).toMatch(/\*\*Two\*\* is away until <t:\d+:f>\.\nNothing is owed/);
  expect([files(message), await audits(world, id)]).toEqual([[], []]);
  expect(textOf(await admin(world.manager, "inspect", { game: id }))).not.toContain("away");
  await world.pass(2 * DAY);
  expect(textOf(await admin(world.operator, "inspect", { game: id }))).not.toContain("away");
});

test("a finished game is listed with its winner and when it ended, whatever came after", async () => {
  const world = await createWorld();
  const [won, stopped] = [await startGame(world), await startGame(world)];
  await playMoves(world, won, 2);
  await resign(world.one, won.id);
  await admin(world.operator, "end", { game: stopped.id, reason: "A test" });
  await world.pass(MINUTE);
  await world.two.press(dmBoard(world.two, won.id), (it) => it.custom_id.startsWith("rematch:"));
  const { ending, changedAt } = await matchOf(world, won.id);
  expect(changedAt).toBeGreaterThan(ending.at + MINUTE);
  const text = textOf(await admin(world.manager, "games", { state: "over" }));
  expect(text).toContain(`**Two** beat **One** · ended <t:${Math.floor(ending.at / 1000)}:R>`);
  expect(text).toContain(`${stopped.id}\` · **One** against **Two** · No result · ended`);
});
