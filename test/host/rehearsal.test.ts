// What the schedule does to the two functions that players wait for.
import { expect, onTestFinished, test, vi } from "vitest";
import { createEndpoint } from "../../src/app/endpoint.ts";
import { keptAwake } from "../../src/app/rehearsal/awake.ts";
import * as interactions from "../../src/app/rehearsal/interactions.ts";
import * as page from "../../src/app/rehearsal/page.ts";
import { createPage } from "../../src/board/routes.ts";
import { REHEARSE } from "../../src/system/stage.ts";
import { MINUTE } from "../../src/system/time.ts";
import { anyCall, failCalls, recordCalls } from "../support/faults.ts";
import { fixedSigner, PAGE_URL, pageEvent } from "../support/page.ts";
import { createWorld, seededRandom } from "../support/world.ts";

async function deployed() {
  const world = await createWorld();
  const report = (list) => (what) => list.push(what);
  const parts = {
    table: world.botTable,
    clock: world.clock,
    random: seededRandom(1),
    apiUrl: "http://127.0.0.1:9/api/v10",
    fetch: world.discord.fetch.bind(world.discord),
    publicKey: world.discord.publicKey,
    operators: [],
    servers: ["mine"],
    page: { url: PAGE_URL, signer: fixedSigner },
    signer: fixedSigner,
    folder: "dist/board",
    telemetry: {
      failure: report(world.failures),
      setback: report(world.logs),
      measure: report(world.metrics),
    },
  };
  const output = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => output.mockRestore());
  const start = {
    interactions: () => keptAwake(parts, createEndpoint(parts), interactions.rehearsalOf(parts)),
    page: () => keptAwake(parts, createPage(parts), page.rehearsalOf(parts)),
  };
  const colds = () => output.mock.calls.map(([line]) => JSON.parse(line).cold);
  return { world, start, colds };
}

test.each([
  ["interactions", ["GET /gateway", "GET /gateway"]],
  ["page", []],
])("a rehearsal of %s writes nothing, and sends nothing to a player", async (name, routes) => {
  const { world, start } = await deployed();
  const handler = start[name]();
  const calls = recordCalls(world.botTable);
  for (let minute = 0; minute < 5; minute++) {
    await handler(REHEARSE);
    world.clock.advance(MINUTE);
  }
  expect(calls.map(({ name }) => name)).toEqual(Array(5).fill("GetItem"));
  expect(world.discord.calls.map(({ route }) => route)).toEqual(routes);
  expect([world.logs, world.metrics]).toEqual([[], []]);
});

test.each(["interactions", "page"])("%s cannot be made to rehearse from outside", async (name) => {
  const { world, start } = await deployed();
  const calls = recordCalls(world.botTable);
  const { statusCode } = await start[name]()(pageEvent("POST", "/board", JSON.stringify(REHEARSE)));
  expect(statusCode).toBeOneOf([400, 401]);
  expect(calls).toEqual([]);
});

test("a request is logged as cold only if nothing came before it", async () => {
  const { start, colds } = await deployed();
  const [cold, awake] = [start.page(), start.page()];
  await awake(REHEARSE);
  for (const handler of [cold, cold, awake]) await handler(pageEvent("GET", "/board"));
  expect(colds()).toEqual([true, false, false]);
});

test("a table that cannot be reached is no failure of the rehearsal's", async () => {
  const { world, start } = await deployed();
  failCalls(world.botTable, anyCall, 1);
  await start.interactions()(REHEARSE);
  expect(world.logs).toEqual(["A rehearsal could not reach the table"]);
});
