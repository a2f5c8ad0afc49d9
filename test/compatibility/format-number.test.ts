// An item's `format` keeps an older release from reading what it would misread, so every change raises it.
import { expect, test } from "vitest";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { playerKey } from "../../src/player/kinds/players.ts";
import { get } from "../../src/store/database.ts";
import { HOUR } from "../../src/system/time.ts";
import { intercept, isWrite } from "../support/faults.ts";
import { everything } from "../support/world.ts";
import { expectSequel, momentsOf } from "./moments.ts";

const { worldAt } = momentsOf(1);

test("a move raises a match's format, though an old worker holds the lease", async () => {
  const world = await worldAt("lease");
  const key = matchKey(world.games.live);
  const seen = await get(world.table, key);
  expect(seen.format).toBe(1);

  const [[user, move]] = world.sequel.moves.splice(0, 1);
  await world[user].run("downfall turn", { move });
  // The old ledger is still there, beside the new match.
  const now = await get(world.table, key);
  expect(now).toMatchObject({ holder: seen.holder, ledger: seen.ledger });
  expect(now.format).toBeGreaterThan(1);
  await expectSequel(world);
});

test("a write to the ledger alone raises it too, though the version is the same", async () => {
  const world = await worldAt("reminding");
  const key = matchKey(world.games.live);
  const seen = await get(world.table, key);
  expect(seen.format).toBe(1);

  await world.pass(HOUR);
  const now = await get(world.table, key);
  expect(now).toMatchObject({ version: seen.version, match: seen.match });
  expect(now.ledger).not.toBe(seen.ledger);
  expect(now.format).toBeGreaterThan(1);
});

test("a player's format rises when they are changed, and not when they are only read", async () => {
  const world = await worldAt("finished");
  const key = playerKey(world.one.id);
  const seen = await get(world.table, key);
  await world.one.run("downfall stats");
  expect(await get(world.table, key)).toEqual(seen);
  expect(seen.format).toBe(1);

  await world.one.run("downfall settings", { dms: false });
  expect((await get(world.table, key)).format).toBeGreaterThan(1);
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
