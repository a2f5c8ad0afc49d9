// No test cuts the power: these see what LevelDB is asked to flush.
import { Level } from "level";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../src/cli/serve.ts";
import { createTableIfMissing, localTable, reachDatabase } from "../../src/host/database.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { put, remove, update } from "../../src/store/database.ts";
import { newFolder } from "../support/disk.ts";

afterEach(() => vi.restoreAllMocks());

/** The keys whose flushed writes have finished. */
function watchFlushes() {
  const flushed = [];
  for (const method of ["_put", "_del"]) {
    const write = Level.prototype[method];
    vi.spyOn(Level.prototype, method).mockImplementation(async function (key, ...rest) {
      await write.call(this, key, ...rest);
      if (rest.at(-1).sync) flushed.push(key);
    });
  }
  return flushed;
}

async function startServe(data) {
  const { publicKey, botToken } = new StandIn();
  vi.stubEnv("DISCORD_PUBLIC_KEY", publicKey);
  vi.stubEnv("DISCORD_BOT_TOKEN", botToken);
  vi.spyOn(console, "log").mockImplementation(() => {});
  const onSignal = vi.spyOn(process, "once").mockReturnValue(process);
  await serve({ port: 0, data });
  onTestFinished(onSignal.mock.lastCall[1]);
}

test.each([
  ["`serve`", startServe],
  ["an admin command on a stopped folder", () => {}],
])("%s flushes each write once, before it is acknowledged", async (_, start) => {
  const [data, flushed] = [newFolder(), watchFlushes()];
  await start(data);
  const database = await reachDatabase(data);
  onTestFinished(database.close);
  const table = localTable(database.endpoint);
  await createTableIfMissing(table);

  const key = { pk: "a", sk: "b" };
  for (const write of [
    () => put(table, { ...key, dueShard: "due", dueAt: 1 }),
    () => update(table, key, { set: { dueAt: 2 } }),
    () => remove(table, key),
  ]) {
    flushed.length = 0;
    await write();
    expect(flushed).toEqual([expect.stringMatching(/^item-/)]);
  }
});
