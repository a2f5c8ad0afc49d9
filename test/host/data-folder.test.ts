import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { Level } from "level";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  createTableIfMissing,
  localTable,
  reachDatabase,
  startDatabase,
} from "../../src/host/database.ts";
import { startHost } from "../../src/host/host.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { get, put, queryFirst } from "../../src/store/database.ts";
import { systemClock } from "../../src/system/clock.ts";
import { DAY } from "../../src/system/time.ts";
import { redeploy } from "../failures/service.ts";
import { canFillDisk, fillDisk, newFolder } from "../support/disk.ts";
import { matchOf, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** What the operator is told. */
function listen() {
  const said = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  return () => said.mock.calls.flat();
}

async function open(data) {
  const database = await startDatabase(data);
  onTestFinished(database.close);
  const table = localTable(database.endpoint);
  await createTableIfMissing(table);
  return { ...database, table };
}

async function moveInto(world, data) {
  const database = await open(data);
  await redeploy(world, { table: localTable(database.endpoint) });
  world.table = database.table;
  return database;
}

async function tamper(data, change) {
  const level = new Level(join(data, "table"), { valueEncoding: "json" });
  return change(level).finally(() => level.close());
}

const INDEXES = { gte: "index-", lt: "index." };
const key = (pk) => ({ pk, sk: "row" });
const dueAt = (pk, at) => ({ ...key(pk), dueShard: "due", dueAt: at });
const due = async (table) =>
  (await queryFirst(table, 999, { index: "due", partition: "due" })).map(({ pk }) => pk);

test("a match that is missing from the due index has its clock fall after a restart", async () => {
  const [world, data, said] = [await createWorld(), newFolder(), listen()];
  const first = await moveInto(world, data);
  const { id } = await startGame(world, { clock: 24 });
  await first.close();
  await tamper(data, (level) => level.clear(INDEXES));

  await moveInto(world, data);
  await world.pass(2 * DAY);
  expect((await matchOf(world, id)).ending).toMatchObject({ reason: "timeout" });
  expect(said()).toEqual([expect.stringMatching(/^Repaired the indexes in /)]);
});

test("stale index entries go, and a table that was half created is finished", async () => {
  const [data, said] = [newFolder(), listen()];
  const first = await open(data);
  await put(first.table, dueAt("moved", 1));
  await put(first.table, dueAt("gone", 2));
  await put(first.table, dueAt("sound", 3));
  await first.close();
  await tamper(data, async (level) => {
    for (const [name, value] of await level.iterator().all()) {
      if (name.startsWith("table~")) await level.put(name, { ...value, TableStatus: "CREATING" });
      if (!name.startsWith("item-")) continue;
      if (value.pk.S === "gone") await level.del(name);
      if (value.pk.S === "moved") await level.put(name, { ...value, dueAt: { N: "4" } });
    }
  });

  const second = await open(data);
  expect(await due(second.table)).toEqual(["sound", "moved"]);
  await second.close();
  await open(data);
  expect(said()).toEqual([`Repaired the indexes in ${data}. Wrong entries: 3.`]);
});

test.runIf(canFillDisk)("a full disk refuses writes, and loses none before or after", async () => {
  const [data, said] = [newFolder(), listen()];
  const { table, close } = await open(data);
  await put(table, dueAt("before", 1));
  // There is room for the index entries and half of the item.
  const makeRoom = fillDisk(20_000);
  const large = { ...dueAt("before", 9), text: "x".repeat(40_000) };
  const refusal = { name: "DiskFull", message: expect.stringContaining("is on a full disk") };
  await expect(put(table, large)).rejects.toMatchObject(refusal);
  await expect(put(table, key("refused"))).rejects.toMatchObject(refusal);
  expect(await get(table, key("before"))).toEqual(dueAt("before", 1));

  makeRoom();
  await put(table, dueAt("after", 2));
  expect(await due(table)).toEqual(["before", "after"]);
  await close();
  const again = await open(data);
  expect(await get(again.table, key("after"))).toEqual(dueAt("after", 2));
  expect(await get(again.table, key("refused"))).toBeUndefined();
  expect(said().join("\n")).toMatch(/^.*full disk.*\nRepaired.*\n.*can be written to again\.$/);
});

test.runIf(canFillDisk)("a move on a full disk is refused with why, and counts later", async () => {
  const world = await createWorld();
  listen();
  await moveInto(world, newFolder());
  const { id } = await startGame(world);
  const move = () => world.one.run("downfall turn", { move: "1+1" });
  const makeRoom = fillDisk(0);
  expect((await move()).message.content).toMatch(/^My disk is full/);
  expect((await matchOf(world, id)).record.moves).toEqual([]);

  makeRoom();
  const told = world.two.notifications.length;
  await move();
  expect((await matchOf(world, id)).record.moves).toEqual(["1+1"]);
  expect(world.two.notifications).toHaveLength(told + 1);
});

test.runIf(canFillDisk)("a start on a full disk says so, and harms nothing", async () => {
  const data = newFolder();
  const first = await open(data);
  await put(first.table, { ...key("kept"), text: crypto.randomUUID().repeat(999) });
  await first.close();
  for (const room of [0, 500]) {
    const makeRoom = fillDisk(room);
    await expect(startDatabase(data)).rejects.toThrow(`${data} is on a full disk`);
    makeRoom();
  }
  expect(await get((await open(data)).table, key("kept"))).toBeDefined();
});

test.runIf(process.geteuid)("a read-only folder is named as such, new or used", async () => {
  const [fresh, used] = [newFolder(), newFolder()];
  await (await open(used)).close();
  spawnSync("chmod", ["-R", "a=rX", fresh, used]);
  const user = process.geteuid();
  // Permissions do not bind root.
  if (user === 0) process.seteuid(65_534);
  try {
    for (const data of [fresh, used]) {
      await expect(startDatabase(data)).rejects.toThrow(`The data folder ${data} is read-only`);
    }
  } finally {
    process.seteuid(user);
    spawnSync("chmod", ["-R", "u+w", fresh, used]);
  }
});

test("the table answers only with its secret, which only the folder's owner can read", async () => {
  const data = newFolder();
  const { publicKey, botToken } = new StandIn();
  const options = { port: 0, dataDir: data, publicKey, botToken, operators: [] };
  fs.writeFileSync(join(data, "address"), "left by a process that was killed", { mode: 0o644 });
  const host = await startHost({ ...options, apiUrl: "http://127.0.0.1:9", clock: systemClock });
  try {
    const { endpoint } = await reachDatabase(data);
    await put(localTable(endpoint), key("secret"));
    expect(await get(localTable(endpoint), key("secret"))).toEqual(key("secret"));
    const { origin } = new URL(endpoint);
    for (const guess of [origin, endpoint.slice(0, -1), `${origin}/${"0".repeat(48)}`]) {
      await expect(get(localTable(guess), key("secret"))).rejects.toMatchObject({
        $metadata: { httpStatusCode: 403 },
      });
    }
    for (const name of ["address", "table"]) {
      expect(fs.statSync(join(data, name)).mode & 0o077).toBe(0);
    }
  } finally {
    await host.close();
  }
  expect(fs.readdirSync(data)).toEqual(["lock", "table"]);
});
