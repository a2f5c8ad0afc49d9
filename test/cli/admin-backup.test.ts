import { createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { scan } from "../../src/app/backup/raw.ts";
import { readArchive, writeArchive } from "../../src/cli/admin/archive.ts";
import { check, restoreAll } from "../../src/cli/admin/import.ts";
import { MATCH_FORMAT, matchKey, matchKind, readMatch } from "../../src/match/kinds/matches.ts";
import { changePlayer, playerKey, readPlayer } from "../../src/player/kinds/players.ts";
import { readVersus } from "../../src/ranking/kinds.ts";
import { get, put, remove } from "../../src/store/database.ts";
import { takeLease } from "../../src/store/lease.ts";
import { DAY, HOUR, MINUTE } from "../../src/system/time.ts";
import { cutOff } from "../support/outage.ts";
import { dmBoard, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const folder = mkdtempSync(join(tmpdir(), "downfall-backup-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

async function exported({ table }) {
  const path = join(folder, String(++files));
  await pipeline(writeArchive(scan(table)), createWriteStream(path));
  return path;
}

const contents = async (world) => readFileSync(await exported(world), "utf8");
const imported = async ({ table, clock }, path) =>
  restoreAll(table, await check(path), clock.now());

async function wipe({ table }) {
  for await (const page of scan(table)) {
    for (const { pk, sk } of page) await remove(table, { pk: pk.S, sk: sk.S });
  }
}

/** Animations cost time, and have no bearing here. */
async function startStill(world, options) {
  const still = (player) => ({ ...player, settings: { ...player.settings, animation: false } });
  for (const { id } of [world.one, world.two]) await changePlayer(world.table, id, still);
  return startGame(world, options);
}

test("every item comes back exactly, readable or not, and a second import changes nothing", async () => {
  const world = await createWorld();
  await startStill(world);
  const Item = {
    pk: { S: "match#future00" },
    sk: { S: "match" },
    format: { N: "99" },
    wake: { N: "1" },
    wide: { N: "12345678901234567890123456789.012345678" },
    text: { S: "é\n\u2028🎲" },
    nested: { M: { list: { L: [{ NULL: true }, { B: Uint8Array.of(0, 255) }, { BOOL: false }] } } },
    sets: { L: [{ SS: ["a"] }, { NS: ["-1.5"] }, { BS: [Uint8Array.of(7)] }] },
  };
  await world.table.client.send(new PutItemCommand({ TableName: world.table.name, Item }));
  await put(world.table, { ...matchKey("corrupt0"), format: 1, match: "{", holder: "x" });
  await put(world.table, { ...playerKey("1"), format: 1, version: 1, data: "{}" });
  const file = await exported(world);

  const copy = await createWorld();
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  expect(await imported(copy, file)).toEqual({ added: 9, replaced: 0, kept: 0 });
  const warned = warn.mock.calls.flatMap(([text]) => /line \d+: (.*?)\./.exec(text)?.[1] ?? []);
  expect(warned.sort()).toEqual([
    "match#corrupt0 match is corrupt",
    `match#future00 match is in format 99, newer than ${MATCH_FORMAT}`,
    "player#1 player is corrupt",
  ]);
  expect(await imported(copy, file)).toEqual({ added: 0, replaced: 0, kept: 9 });
  expect(await contents(copy)).toBe(readFileSync(file, "utf8"));
  expect((await scan(copy.table).next()).value).toContainEqual(Item);
});

test("an export goes on past its first page", async () => {
  const world = await createWorld();
  const big = "x".repeat(390_000);
  for (const sk of ["a", "b", "c", "d"]) await put(world.table, { pk: "big", sk, big });
  expect(await check(await exported(world))).toMatchObject({ items: 4 });
});

test("an import brings a table forward, and never back", async () => {
  const world = await createWorld();
  const game = await startStill(world);
  const early = await exported(world);
  await playMoves(world, game, 2);
  await resign(world.one, game.id);
  const late = await exported(world);

  expect(await imported(world, early)).toMatchObject({ added: 0, replaced: 0 });
  expect(await contents(world)).toBe(readFileSync(late, "utf8"));
  const copy = await createWorld();
  await imported(copy, early);
  expect(await imported(copy, late)).toMatchObject({ replaced: 4, kept: 2 });
  expect(await contents(copy)).toBe(readFileSync(late, "utf8"));
});

test("a higher version replaces nothing that is unreadable or has gone its own way", async () => {
  const world = await createWorld();
  const game = await startStill(world);
  const key = matchKey(game.id);
  const start = await get(world.table, key);
  await playMoves(world, game, 1);
  const branch = await get(world.table, key);
  await put(world.table, start);
  await playMoves(world, game, 2);
  await changePlayer(world.table, world.one.id, (player) => ({ ...player }));
  const file = await exported(world);
  const [match, player] = [
    await get(world.table, key),
    await get(world.table, playerKey(world.one.id)),
  ];
  const older = (change) => ({
    ...player,
    version: 1,
    data: JSON.stringify({ ...JSON.parse(player.data), ...change }),
  });

  for (const held of [
    branch,
    { ...start, format: 99 },
    { ...start, ledger: "{" },
    { ...match, ledger: match.ledger.replace('"editedAt":', '"editedAt":1e3,"was":') },
    { ...older({}), data: "[]" },
    older({ erasing: true }),
    older({ started: { since: world.clock.now(), count: 1 } }),
  ]) {
    await put(world.table, held);
    expect(await imported(world, file)).toMatchObject({ added: 0, replaced: 0 });
    expect(await get(world.table, { pk: held.pk, sk: held.sk })).toEqual(held);
  }
});

test("a move that lands during an import is not overwritten", async () => {
  const world = await createWorld();
  const game = await startStill(world);
  const start = await get(world.table, matchKey(game.id));
  await playMoves(world, game, 1);
  const file = await exported(world);
  await put(world.table, start);
  let moved = null;
  world.table.client.middlewareStack.add(
    (next) => async (call) => {
      if (call.input.ExpressionAttributeValues?.[":version"]) moved ??= playMoves(world, game, 2);
      if (call.input.Item) await moved;
      return next(call);
    },
    { step: "initialize" },
  );
  expect(await imported(world, file)).toMatchObject({ replaced: 0 });
  expect((await matchOf(world, game.id)).record.moves).toHaveLength(2);
});

test("what was owed is not sent, a lease is dropped, and the next move is notified", async () => {
  const world = await createWorld();
  const game = await startStill(world);
  const reconnect = cutOff(world);
  await playMoves(world, game, 1);
  await takeLease(world.table, matchKind.at(game.id), world.clock.now(), true);
  const file = await exported(world);
  await wipe(world);
  reconnect();

  await imported(world, file);
  await world.sweep();
  expect(await get(world.table, matchKey(game.id))).not.toHaveProperty("quiet");
  await world.pass(HOUR);
  expect(world.discord.calls).toEqual([]);
  const told = world.one.notifications.length;
  await playMoves(world, game, 1);
  expect(world.one.notifications).toHaveLength(told + 1);
});

test("a result that was owed counts once, even with a worker running throughout", async () => {
  const world = await createWorld();
  const { one, two, table } = world;
  const game = await startStill(world);
  await playMoves(world, game, 2);
  await takeLease(table, matchKind.at(game.id), world.clock.now(), true);
  await resign(one, game.id);
  expect((await readMatch(table, game.id)).ledger.counted).toBe(false);
  const file = await exported(world);
  await wipe(world);

  // Players lose any race with a match, which would then find nobody to count for.
  let tended = null;
  table.client.middlewareStack.add(
    (next) => async (call) => {
      const kind = call.input.Item?.sk.S;
      if (kind === "player") await nextTurn().then(() => tended);
      const written = next(call);
      if (kind === "match") tended = written.then(world.sweep, world.sweep);
      return written;
    },
    { step: "initialize" },
  );
  for (let imports = 0; imports < 2; imports++) {
    await imported(world, file);
    await tended;
    expect((await readPlayer(table, two.id)).tally).toEqual({ wins: 1, losses: 0, draws: 0 });
    expect(await readVersus(table, one.id, two.id)).toEqual({ wins: 0, losses: 1, draws: 0 });
    await remove(table, matchKey(game.id));
  }
});

test.each([
  ["a minute after its deadline", 23 * HOUR, 61 * MINUTE],
  ["a month late, with no reminder yet", HOUR, 30 * DAY],
])("a game restored %s gets a reminder and its share of time", async (_, played, down) => {
  const world = await createWorld();
  const { id } = await startStill(world, { clock: 24 });
  await world.pass(played);
  const file = await exported(world);
  await wipe(world);
  world.clock.advance(down);
  const told = world.one.notifications.length;

  await imported(world, file);
  await world.pass(4.7 * HOUR);
  expect((await matchOf(world, id)).ending).toBeNull();
  expect(world.one.notifications.slice(told)).toEqual([dmBoard(world.one, id)]);
  await world.pass(0.2 * HOUR);
  expect((await matchOf(world, id)).ending).toMatchObject({ reason: "timeout" });
});

const HEAD = '{"export":"downfall","version":1}';
const ITEM = '{"Item":{"pk":{"S":"a"},"sk":{"S":"b"}}}';
const TAIL = '{"items":1}';

async function read(chunks) {
  const lines = [];
  for await (const { line } of readArchive(chunks)) lines.push(line);
  return lines;
}

test.each([
  [[], "it is empty"],
  [[ITEM], "line 1: it is not the start of a Downfall export"],
  [[HEAD.replace("1", "2")], "line 1: the export is in version 2"],
  [[HEAD, ITEM], "line 2: the file was cut short"],
  [[HEAD, "", ITEM.slice(0, 20)], "line 3: it is not JSON"],
  [[HEAD, ITEM, ITEM, TAIL], "line 4: it counts 1 items, but there are 2"],
  [[HEAD, ITEM, TAIL, HEAD], "line 4: there is more"],
  [[HEAD, "null"], "line 2: it is neither an item nor the last line"],
  [[HEAD, ITEM.replace('"sk"', '"other"')], "line 2: an item needs pk and sk"],
  [[HEAD, ITEM.replace('{"S":"b"}', '{"N":"b"}')], 'line 2: the attribute "sk" is not'],
  [[HEAD, "x".repeat(4_000_001)], "line 2: it is longer than any item"],
])("bad export %# is refused with its line and cause", async (lines, cause) => {
  await expect(read([lines.join("\n")])).rejects.toThrow(cause);
});

test("an export is read however it is split, and refused wherever it is cut", async () => {
  const whole = `\ufeff${[HEAD, ITEM, TAIL].join("\r\n")}`;
  expect(await read([...whole])).toEqual([2]);
  for (let end = 0; end < whole.length; end++) {
    await expect(read([whole.slice(0, end)])).rejects.toThrow();
  }
});

test.each(["latin1", "utf16le"])("an export that was recoded as %s is refused", async (code) => {
  const path = join(folder, code);
  writeFileSync(path, [HEAD, ITEM.replace('"a"', '"Anaïs"'), TAIL].join("\n"), code);
  await expect(check(path)).rejects.toThrow("it is not in UTF-8");
});

test("an item that the table refuses is named by its line", async () => {
  const world = await createWorld();
  await put(world.table, { pk: "a", sk: "b", note: "soon" });
  const path = join(folder, "refused");
  await pipeline([(await contents(world)).replace('"note"', '"dueAt"')], createWriteStream(path));
  await expect(imported(await createWorld(), path)).rejects.toThrow(/^line 2: .*dueAt/);
});
