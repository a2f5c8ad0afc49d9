// Exports that are made while people play, and imports that meet a deletion.
import { expect, test } from "vitest";
import { readListings, readLobby } from "../../src/lobby/kinds.ts";
import { readHistory } from "../../src/match/kinds/history.ts";
import { lastErasedAt } from "../../src/player/kinds/erasures.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { readVersus } from "../../src/ranking/kinds.ts";
import { remove } from "../../src/store/database.ts";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { exportItems, importItems } from "../support/backup.ts";
import { deleteData, openEvent, startEvent } from "../support/events.ts";
import { delayCalls } from "../support/faults.ts";
import { gameIdOf, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

/** Exports a few items at a time, and lets `act` happen before the first call that `isTime` picks. */
async function exportAround({ table, clock }, isTime, act) {
  let acting = null;
  let pages = 0;
  async function send(command) {
    if (command.input.Key === undefined) command.input.Limit = 2;
    if (isTime(command.constructor.name === "ScanCommand" && ++pages, command.input))
      acting ??= act();
    await acting;
    return table.raw.send(command);
  }
  const raw = Object.assign(Object.create(table.raw), { send });
  const items = await exportItems({ table: { ...table, raw }, clock });
  expect(acting).not.toBeNull();
  return items;
}

function signal() {
  let give = () => {};
  const given = new Promise((resolve) => {
    give = resolve;
  });
  return { give, given };
}

const atPage = (wanted) => (page) => page === wanted;
/** Once this player has been read, which takes two looks at their item. */
const afterReading = (user) => {
  let reads = 0;
  return (_, { Key }) => {
    const isRead = reads >= 2;
    if (Key?.pk.S === `player#${user.id}`) reads++;
    return isRead;
  };
};

/** Into the same table, emptied, so that Discord is as the export left it. */
async function restore(world, items) {
  for (const { pk, sk } of await exportItems(world))
    await remove(world.table, { pk: pk.S, sk: sk.S });
  await importItems(world, items);
  await world.pass(2 * MINUTE);
}

async function standingOf({ table }, { id }) {
  const { tally, rating, open } = await readPlayer(table, id);
  const history = (await readHistory(table, id, 99)).map(({ match }) => match).sort();
  return { tally, rating, history, open: open.map((entry) => entry.id).sort() };
}

const tracesOf = async (world, { id, name }) =>
  (await everything(world))
    .filter((item) => [id, `\\"${name}\\"`].some((trace) => JSON.stringify(item).includes(trace)))
    .map(({ pk, sk }) => `${pk} ${sk}`);

test.each([3, 7, 11])(
  "games that end and begin at page %i of an export have one winner each, and are on their lists",
  async (page) => {
    const world = await createWorld();
    const pairs = Array.from({ length: 5 }, (_, n) => ({
      front: world.discord.addUser(`Front ${n}`),
      back: world.discord.addUser(`Back ${n}`),
    }));
    const games = [];
    for (const pair of pairs) games.push(await startGame(world, pair));
    for (const game of games) await playMoves(world, game, 2);
    const items = await exportAround(world, atPage(page), async () => {
      for (const { front, id } of games) await resign(front, id);
      for (const pair of pairs) await startGame(world, pair);
    });
    const users = pairs.flatMap(({ front, back }) => [front, back]);
    const results = async () =>
      (await Promise.all(users.map((user) => standingOf(world, user)))).map(
        ({ open, ...rest }) => rest,
      );
    const real = await results();

    await restore(world, items);
    expect(await results()).toEqual(real);
    const matches = (await everything(world)).flatMap(({ match }) =>
      match ? JSON.parse(match) : [],
    );
    const live = matches.filter(({ ending }) => !ending).map(({ id }) => id);
    for (const { front, back } of pairs) {
      const own = matches.filter((it) => live.includes(it.id) && it.players.front.id === front.id);
      for (const user of [front, back])
        expect((await standingOf(world, user)).open).toEqual(own.map(({ id }) => id));
      expect(await readVersus(world.table, back.id, front.id)).toEqual({
        wins: 1,
        losses: 0,
        draws: 0,
      });
    }
    const listed = (shelf) => readListings(world.table, { channel: world.server.id, shelf }, 99);
    expect((await listed("live")).sort()).toEqual(live.sort());
    expect(await listed("over")).toHaveLength(games.length);
  },
);

test("an event that is played to its end during an export is restored with its winner", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const event = await startEvent(world, { players: [one, two, three], format: "knockout" });
  const items = await exportAround(world, afterReading(three), async () => {
    for (let live = await event.live(); live.length > 0; live = await event.live())
      await resign(live[0].front, live[0].id);
  });
  const state = async () => ({
    games: await event.games(),
    standings: await Promise.all([one, two, three].map((user) => standingOf(world, user))),
    won: (await everything(world)).filter(({ won }) => won),
  });
  const real = await state();
  expect(real.won).toHaveLength(1);
  await restore(world, items);
  expect(await state()).toEqual(real);
});

test("an import makes up what a copy of a lobby, a calendar or a player was too early for", async () => {
  const world = await createWorld();
  const { one, two, three, table, server } = world;
  await one.run("downfall play");
  const { message: card } = await two.run("downfall challenge", { opponent: three });
  await openEvent(world, { players: [three] });
  const isCause = ({ sk }) => ["match", "event"].includes(sk.S);
  await restore(world, (await exportItems(world)).filter(isCause));

  expect((await readLobby(table, server.id)).waiting).toMatchObject([
    { challenger: { id: one.id } },
  ]);
  expect((await readPlayer(table, three.id)).invited).toEqual([gameIdOf(card)]);
  expect((await one.run("downfall-event list")).message.content).toContain("Spring cup");
  for (const user of [one, two, three]) await deleteData(user);
  await world.pass(25 * HOUR);
  for (const user of [one, two, three]) expect(await tracesOf(world, user)).toEqual([]);
});

/** `one` has a finished game, a live one, an event's, a place in a queue and an event of their own. */
async function busyWorld() {
  const world = await createWorld();
  const { one, two, three } = world;
  const over = await startGame(world);
  await playMoves(world, over, 2);
  await resign(one, over.id);
  const live = await startGame(world, { back: three });
  await playMoves(world, live, 2);
  await startEvent(world, { players: [one, two], by: one });
  await one.run("downfall play");
  await one.run("downfall solo");
  return Object.assign(world, { live });
}

test("an older export brings back nothing of a deleted player, even where the table lost it", async () => {
  const world = await busyWorld();
  const { one, three, table, live } = world;
  const older = await exportItems(world);
  await deleteData(one);
  await world.pass(25 * HOUR);
  const after = await everything(world);
  await importItems(world, older);
  expect(await tracesOf(world, one)).toEqual([]);
  expect(await everything(world)).toEqual(expect.arrayContaining(after));

  for (const { pk, sk } of await everything(world)) await remove(table, { pk, sk });
  await importItems(world, older);
  expect(await tracesOf(world, one)).toEqual([]);
  await world.pass(2 * MINUTE);
  expect(await matchOf(world, live.id)).toMatchObject({ ending: { winner: "back" } });
  expect(await standingOf(world, three)).toMatchObject({ tally: { wins: 1 }, open: [] });
  expect(await tracesOf(world, one)).toEqual([]);
});

test("someone who deleted their data and came back keeps what is new, and only that", async () => {
  const world = await busyWorld();
  const { one, table, clock } = world;
  const older = await exportItems(world);
  expect(await lastErasedAt(table, one.id)).toBe(0);
  const asked = clock.now();
  await deleteData(one);
  await world.pass(25 * HOUR);
  expect(await lastErasedAt(table, one.id)).toBeGreaterThanOrEqual(asked);
  await startGame(world);
  const [newer, traces, standing] = [
    await exportItems(world),
    await tracesOf(world, one),
    await standingOf(world, one),
  ];

  for (const { pk, sk } of await everything(world)) await remove(table, { pk, sk });
  for (const items of [older, newer, older]) await importItems(world, items);
  expect(await tracesOf(world, one)).toEqual(traces);
  expect(await standingOf(world, one)).toEqual(standing);
});

test.each([
  ["a game is read", ({ Key }) => Key?.sk.S === "match"],
  ["an event is written", ({ Item }) => Item?.sk.S === "event"],
])("a deletion during an import, as %s, takes what is written after it too", async (_, isTime) => {
  const world = await busyWorld();
  const { one, table, clock } = world;
  const items = await exportItems(world);
  for (const { pk, sk } of await everything(world)) await remove(table, { pk, sk });
  let deleting = null;
  async function send(command) {
    if (isTime(command.input)) deleting ??= deleteData(one);
    await deleting;
    return table.raw.send(command);
  }
  const raw = Object.assign(Object.create(table.raw), { send });
  await importItems({ table: { ...table, raw }, clock }, items);
  expect(await lastErasedAt(table, one.id)).toBeGreaterThan(0);
  await world.pass(5 * MINUTE);
  expect(await tracesOf(world, one)).toEqual([]);
});

test("an import that ends as a deletion does leaves it all to find", async () => {
  const world = await createWorld();
  const { one, botTable, table, clock } = world;
  const over = await startGame(world);
  await playMoves(world, over, 2);
  await resign(one, over.id);
  const items = await exportItems(world);
  for (const { pk, sk } of await everything(world)) await remove(table, { pk, sk });
  const lastStep = signal();
  let [deleting, importing] = [null, null];
  const listsRows = ({ input }) =>
    input.KeyConditionExpression === "#pk = :partition" &&
    input.ExpressionAttributeValues[":partition"] === `player#${one.id}`;
  delayCalls(botTable, listsRows, () => lastStep.give() ?? importing, 1);
  async function send(command) {
    if (command.input.Item?.sk.S === "match") {
      deleting ??= deleteData(one);
      await lastStep.given;
    }
    return table.raw.send(command);
  }
  const raw = Object.assign(Object.create(table.raw), { send });
  importing = importItems({ table: { ...table, raw }, clock }, items);
  await importing;
  await deleting;
  await world.pass(5 * MINUTE);
  expect(await tracesOf(world, one)).toEqual([]);
});

test("a deletion during an export is whole in it", async () => {
  const world = await busyWorld();
  const { one, three } = world;
  const items = await exportAround(world, afterReading(one), async () => {
    await deleteData(one);
    await world.pass(5 * MINUTE);
  });
  expect(JSON.stringify(items)).not.toContain(one.id);
  await restore(world, items);
  expect(await standingOf(world, three)).toMatchObject({ tally: { wins: 1 }, open: [] });
});

test("a deletion that is on its last step as an export begins is whole in it", async () => {
  const world = await createWorld();
  const { one, two, three, botTable, table, clock } = world;
  const event = await startEvent(world, { by: one, players: [two, three], format: "knockout" });
  await resign(two, (await event.live())[0].id);
  await world.pass(48 * HOUR);
  const [begun, copied] = [signal(), signal()];
  const savesEvent = ({ name, input }) => name === "UpdateItem" && input.Key.sk === "event";
  delayCalls(botTable, savesEvent, () => begun.give() ?? copied.given, 1);
  const deleting = deleteData(one);
  await begun.given;
  async function send(command) {
    const answer = await table.raw.send(command);
    if (command.constructor.name === "ScanCommand") await (copied.give() ?? deleting);
    return answer;
  }
  const raw = Object.assign(Object.create(table.raw), { send });
  await restore(world, await exportItems({ table: { ...table, raw }, clock }));
  expect(await tracesOf(world, one)).toEqual([]);
});

test("an export ends, though a move and a setting land between any two of its calls", async () => {
  const world = await createWorld();
  const { table, clock, one } = world;
  const game = await startGame(world, { mode: "classic" });
  const callsOf = async (meanwhile) => {
    let calls = 0;
    const send = async (command) => {
      await meanwhile(++calls);
      return table.raw.send(command);
    };
    const raw = Object.assign(Object.create(table.raw), { send });
    await exportItems({ table: { ...table, raw }, clock });
    return calls;
  };
  const atRest = await callsOf(() => {});
  let playing = Promise.resolve();
  const play = (calls) => {
    const step = () => one.run("downfall settings", { warnings: calls % 2 === 0 });
    playing = playing.then(step).then(() => playMoves(world, game, 1));
    return playing;
  };
  expect(await callsOf(play)).toBe(atRest);
});
