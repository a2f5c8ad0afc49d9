// For some seconds of a deployment the release that wrote format 1 runs beside this one. It reads
// only an item whose `format` is 1, and these are the conditions of its writes, frozen.
import { UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { expect, test } from "vitest";
import { get } from "../../src/store/database.ts";
import { matchKey } from "../../src/store/matches.ts";
import { playerKey } from "../../src/store/players.ts";
import { HOUR } from "../../src/system/time.ts";
import { intercept, isWrite } from "../support/faults.ts";
import { everything } from "../support/world.ts";
import { expectSequel, worldAt } from "./moments.ts";

const CONDITIONS = {
  "change or remove": "#version = :version AND #format = :format",
  "take a lease":
    "#format = :format AND (attribute_not_exists(#holder) OR #leasedUntil <= :now OR #holder = :holder)",
  "write under its lease": "#holder = :holder AND #format = :format",
  "wake a worker": "#format = :format",
};

/** The writes that would go through, if that release had read the item as `seen`. They change nothing. */
async function oldWrites({ table, clock }, seen) {
  const { pk, sk, version, holder = "old" } = seen;
  const values = { version, holder, format: 1, now: clock.now() };
  const allowed = [];
  for (const [write, condition] of Object.entries(CONDITIONS)) {
    const marks = (pattern, value) =>
      Object.fromEntries(condition.match(pattern).map((mark) => [mark, value(mark.slice(1))]));
    const attempt = new UpdateCommand({
      TableName: table.name,
      Key: { pk, sk },
      UpdateExpression: "REMOVE nothing",
      ConditionExpression: condition,
      ExpressionAttributeNames: marks(/#\w+/g, (name) => name),
      ExpressionAttributeValues: marks(/:\w+/g, (name) => values[name]),
    });
    await table.client.send(attempt).then(
      () => allowed.push(write),
      ({ name }) => expect(name).toBe("ConditionalCheckFailedException"),
    );
  }
  return allowed;
}

test("a move shuts the old release out of a match, though its worker holds the lease", async () => {
  const world = await worldAt("lease");
  const key = matchKey(world.games.live);
  const seen = await get(world.table, key);
  expect(await oldWrites(world, seen)).toEqual(Object.keys(CONDITIONS));

  const [[user, move]] = world.sequel.moves.splice(0, 1);
  await world[user].run("downfall turn", { move });
  // The old ledger is still there, beside the new match.
  expect(await get(world.table, key)).toMatchObject({ holder: seen.holder, ledger: seen.ledger });
  expect(await oldWrites(world, seen)).toEqual([]);
  await expectSequel(world);
});

test("a write to the ledger alone shuts it out too, though the version is the same", async () => {
  const world = await worldAt("reminding");
  const key = matchKey(world.games.live);
  const seen = await get(world.table, key);
  expect(await oldWrites(world, seen)).toContain("change or remove");

  await world.pass(HOUR);
  const now = await get(world.table, key);
  expect(now).toMatchObject({ version: seen.version, match: seen.match });
  expect(now.ledger).not.toBe(seen.ledger);
  expect(await oldWrites(world, seen)).toEqual([]);
});

test("a changed player shuts it out, and a player who is only read does not", async () => {
  const world = await worldAt("finished");
  const key = playerKey(world.one.id);
  const seen = await get(world.table, key);
  await world.one.run("downfall stats");
  expect(await get(world.table, key)).toEqual(seen);
  expect(await oldWrites(world, seen)).toContain("change or remove");

  await world.one.run("downfall settings", { dms: false });
  expect(await oldWrites(world, await get(world.table, key))).toEqual([]);
});

test.each(["debt", "half-counted", "erasure"])(
  "after no write does a match or a player hold new data under the old format: %s",
  async (name) => {
    const world = await worldAt(name);
    const textsOf = (item) => [item?.match, item?.ledger, item?.data].filter(Boolean);
    const old = (await everything(world)).flatMap(textsOf);
    const written = [];
    intercept(world.botTable, isWrite, async (send, { input }) => {
      const result = await send();
      const { pk, sk } = input.Key ?? input.Item;
      if (["match", "player"].includes(sk)) written.push(await get(world.table, { pk, sk }));
      return result;
    });
    await expectSequel(world);

    const changed = written.filter((item) => textsOf(item).some((text) => !old.includes(text)));
    expect(new Set(changed.map(({ sk }) => sk))).toEqual(new Set(["match", "player"]));
    expect(changed.filter(({ format }) => format === 1)).toEqual([]);
  },
);
