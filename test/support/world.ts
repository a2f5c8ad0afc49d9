// The real handlers, the real SDK and a real DynamoDB server, with the stand-in as Discord.
import { ScanCommand } from "@aws-sdk/lib-dynamodb";
import { onTestFinished } from "vitest";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { createCloud } from "../../src/host/cloud.ts";
import { createTableIfMissing } from "../../src/host/database.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { describeError } from "../../src/system/telemetry.ts";
import { testClock } from "./clock.ts";
import { testTable } from "./database.ts";
import { exposuresIn } from "./exposure.ts";
import { fixedSigner, PAGE_URL } from "./page.ts";
import { matchOf } from "./playing.ts";
import { sketchPictures } from "./sketching.ts";

export { testClock };

let tables = 0;

export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/**
 * A fresh table and a fresh Discord. A test fails if the bot reports a failure that it does not
 * take, or shows a picture in public that may be secret. Pictures are sketches unless `painted`.
 */
export async function createWorld({
  random = seededRandom(7),
  standIn = {},
  lag = 0,
  painted = false,
  servers = [],
  contact = undefined,
} = {}) {
  if (!painted) sketchPictures();
  const clock = testClock();
  const name = `test-${++tables}`;
  const table = testTable(name);
  await createTableIfMissing(table);

  const world = {
    clock,
    /** For looking and tampering: writes through this wake no worker. */
    table: testTable(name),
    /** The bot's own, for faults and for counting calls. */
    botTable: table,
    /** How long each interaction takes to arrive. Over 1.8 s, it is deferred. */
    lag,
    failures: [],
    logs: [],
    metrics: [],
    /** Moves time forward, sweeping whenever something comes due, as a healthy service would. */
    async pass(duration) {
      const end = clock.now() + duration;
      for (let swept = 0; ; swept = clock.now()) {
        const due = Math.max(await nextDue(world.table), swept + 1000);
        if (due > end) break;
        clock.advance(Math.max(0, due - clock.now()));
        await world.sweep();
      }
      clock.advance(Math.max(0, end - clock.now()));
    },
    /** Takes what the exposure guard has found so far. */
    exposures: async () => (await Promise.all(inspections.splice(0))).flat(),
    async sweep() {
      await cloud.sweep();
      await cloud.idle();
    },
  };

  const inspections = [];
  const discord = new StandIn({
    clock,
    async deliver(_url, { headers, body }) {
      clock.advance(world.lag);
      const result = await cloud.invoke({ headers, body });
      return new Response(result.body, { status: result.statusCode, headers: result.headers });
    },
    ...standIn,
    onChange(message) {
      inspections.push(exposuresIn(discord, message, (id) => matchOf(world, id)));
      standIn.onChange?.(message);
    },
  });
  const server = discord.addServer();
  const users = {
    one: discord.addUser("One"),
    two: discord.addUser("Two"),
    three: discord.addUser("Three"),
    manager: discord.addUser("Manager", { permissions: 32n }),
    operator: discord.addUser("Operator"),
  };
  const log = (what, error, subject) =>
    `${what}: ${describeError(error)} ${JSON.stringify(subject)}`;
  const cloud = createCloud({
    table,
    clock,
    random,
    apiUrl: "http://127.0.0.1:9/api/v10",
    // A call's time limit runs on real time, which a busy machine would use up.
    fetch: (url, { signal, ...request }) => discord.fetch(url, request),
    publicKey: discord.publicKey,
    token: async () => world.token,
    operators: [users.operator.id],
    servers,
    contact,
    url: PAGE_URL,
    signer: fixedSigner,
    telemetry: {
      failure: (...entry) => world.failures.push(log(...entry)),
      setback: (...entry) => world.logs.push(log(...entry)),
      measure: (metric, value) => world.metrics.push({ metric, value }),
    },
  });
  connect(discord);
  discord.settle = async () => {
    await cloud.idle();
    clock.advance(1000);
  };
  onTestFinished(async () => {
    await cloud.idle();
    world.failures.push(...(await world.exposures()));
    if (world.failures.length > 0) throw new Error(`Unexpected: ${world.failures.join("\n")}`);
  });
  return Object.assign(world, { discord, cloud, server, token: discord.botToken, ...users });
}

let checkedCommands = "";

/** Discord's check of the options is slow and always the same, so later worlds copy the first's. */
function connect(discord) {
  const { application } = discord;
  const endpointUrl = "http://127.0.0.1:9/interactions";
  if (!checkedCommands) {
    discord.connect({ endpointUrl, commands: commandDefinitions() });
    checkedCommands = JSON.stringify(application.commands);
    return;
  }
  const checked = JSON.parse(checkedCommands);
  discord.connect({ endpointUrl, commands: checked.map((it) => ({ ...it, options: [] })) });
  for (const [n, command] of application.commands.entries()) command.options = checked[n].options;
}

/** As `cloud.nextDue`, but in one call instead of one for each shard. */
async function nextDue({ client, name }) {
  const { Items } = await client.send(new ScanCommand({ TableName: name, IndexName: "due" }));
  return Math.min(...Items.map(({ dueAt }) => dueAt));
}

/** For `describe.each`: an answer given at once, and one that is deferred. */
export const BOTH_WAYS = [
  { way: "answered at once", lag: 0 },
  { way: "deferred", lag: 2000 },
];

/** Every item but the digests that deletions leave, to show that something changed or left nothing. */
export async function everything({ table }) {
  const { Items } = await table.client.send(new ScanCommand({ TableName: table.name }));
  return Items.filter(({ pk }) => pk !== "erasures");
}
