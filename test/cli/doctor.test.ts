// `doctor --url`, on a real `serve`. test/aws/doctor.test.ts breaks the rest of a stage.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { stopGame } from "../../src/admin/actions/games.ts";
import { commandDefinitions } from "../../src/app/definitions.ts";
import { operatorAt } from "../../src/cli/admin/service.ts";
import { judgeOwed } from "../../src/cli/doctor/owed.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { eventKey } from "../../src/event/kinds/events.ts";
import { createTableIfMissing, localTable, startDatabase } from "../../src/host/database.ts";
import { startHost } from "../../src/host/host.ts";
import { startSoloGame } from "../../src/match/actions/solo.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { changePlayer } from "../../src/player/kinds/players.ts";
import { listen } from "../../src/playground/stand-in/listen.ts";
import { refuse, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { update } from "../../src/store/database.ts";
import { dueAttributes } from "../../src/store/due.ts";
import { systemClock } from "../../src/system/clock.ts";
import { MINUTE } from "../../src/system/time.ts";
import { callerAs } from "../support/calling.ts";
import { eventUnderWay } from "../support/events.ts";
import { failCalls } from "../support/faults.ts";
import { startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const discord = new StandIn();
const { application, publicKey, botToken } = discord;
const api = await discord.listen();
const dataDir = mkdtempSync(join(tmpdir(), "downfall-doctor-"));
const host = await startHost({
  ...{ port: 0, dataDir, publicKey, botToken, apiUrl: api.apiUrl },
  ...{ operators: [], clock: systemClock },
  telemetry: { failure: vi.fn(), setback() {}, measure() {} },
});
const url = `${host.url}/interactions`;

beforeEach(() => {
  application.commands = [];
  discord.connect({ endpointUrl: url, commands: commandDefinitions() });
  vi.stubEnv("DISCORD_API_URL", api.apiUrl);
  vi.stubEnv("DISCORD_BOT_TOKEN", botToken);
  vi.stubEnv("DISCORD_PUBLIC_KEY", publicKey);
  vi.stubEnv("DOWNFALL_URL", host.url);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await Promise.all([host.close(), api.close()]);
  rmSync(dataDir, { recursive: true });
});

async function run(options) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await doctor({ url, ...options });
  const result = { text: log.mock.calls.join("\n"), status: process.exitCode ?? 0 };
  log.mockRestore();
  process.exitCode = undefined;
  return result;
}

/** Each check that failed, with its detail and its cure. */
async function faults(options = {}) {
  const { text, status } = await run({ json: true, ...options });
  const { ok, findings } = JSON.parse(text);
  const failed = findings.filter((it) => it.status === "failed");
  expect([ok, status]).toEqual(failed.length === 0 ? [true, 0] : [false, 1]);
  expect(text).not.toContain(botToken);
  return Object.fromEntries(failed.map((it) => [it.check, `${it.detail} ${it.cure}`]));
}

const saying = (pattern) => expect.stringMatching(pattern);

const POLICIES = {
  privacy_policy_url: "https://example.org/privacy",
  terms_of_service_url: "https://example.org/terms",
};

test("a healthy bot passes every check, and nothing is sent or set in Discord", async () => {
  Object.assign(application.settings, POLICIES);
  const { text, status } = await run();
  expect(text.match(/^ok +\w+/gm).map((row) => row.split(/ +/)[1])).toEqual([
    "token",
    "key",
    "endpoint",
    "answer",
    "dms",
    "commands",
    "policies",
    "clock",
    "page",
  ]);
  expect(status).toBe(0);
  const writes = discord.calls.filter(({ route }) => !route.startsWith("GET"));
  expect(writes.map(({ route }) => route)).toEqual(["POST /users/@me/channels"]);
});

test.each([
  ["DISCORD_BOT_TOKEN", "revoked", { token: saying(/Discord refuses it.*Bot page/) }],
  ["DISCORD_BOT_TOKEN", "", { token: saying(/no token was given.*DISCORD_BOT_TOKEN/) }],
  ["DISCORD_API_URL", "http://127.0.0.1:9", { token: saying(/no answer.*connection/) }],
  ["DISCORD_PUBLIC_KEY", new StandIn().publicKey, { key: saying(/different apps.*General Inf/) }],
  ["DISCORD_PUBLIC_KEY", "", {}],
  ["DOWNFALL_URL", "http://127.0.0.1:9", { page: saying(/ECONNREFUSED.*DOWNFALL_URL/) }],
  [
    "DOWNFALL_URL",
    new URL(api.apiUrl).origin,
    { page: saying(/status 40\d, and not with the page.*every path/) },
  ],
  ["DOWNFALL_URL", "", {}],
])("a fault in %s: case %#", async (name, value, expected) => {
  vi.stubEnv(name, value);
  expect(await faults()).toEqual(expected);
});

test.each(Object.keys(POLICIES))("it warns while the portal lacks its %s", async (name) => {
  Object.assign(application.settings, POLICIES, { [name]: undefined });
  const { text, status } = await run();
  expect(status).toBe(0);
  expect(text).toMatch(
    RegExp(`^warning +policies .*\\n.*${host.url}/terms .*${host.url}/privacy `, "m"),
  );
});

test.each([null, "http://127.0.0.1:9/old-tunnel"])(
  "Discord holds the endpoint %s",
  async (held) => {
    application.settings = { ...application.settings, interactions_endpoint_url: held };
    expect(await faults()).toEqual({
      endpoint: saying(`${held ?? "no URL"}.*connect --url ${url}`),
    });
    expect((await run()).text).toMatch(
      /^FAILED +endpoint .*\n +Run `downfall connect.*To put right: endpoint\.$/ms,
    );
  },
);

/** Discord as it answers when its clock is that far from ours. */
async function discordAheadBy(lead) {
  const proxy = await listen(async (request) => {
    const { pathname, search } = new URL(request.url);
    const { headers } = request;
    const answer = await fetch(new URL(pathname + search, api.apiUrl), { headers });
    const date = new Date(Date.now() + lead).toUTCString();
    return new Response(await answer.text(), { headers: { date } });
  }, 0);
  onTestFinished(proxy.close);
  vi.stubEnv("DISCORD_API_URL", proxy.url + new URL(api.apiUrl).pathname);
}

test.each([
  [-1.5 * MINUTE, /^warning +clock .*machine's clock is about (8|9)\d s ahead of Discord's/m, 0],
  [1.5 * MINUTE, /^warning +clock .*machine's clock is about (8|9)\d s behind Discord's/m, 0],
  [-6 * MINUTE, /^FAILED +clock .*refuses every command\.\n +Turn on network time/m, 1],
])("Discord's clock is %i ms from this machine's", async (lead, finding, status) => {
  await discordAheadBy(lead);
  expect(await run()).toEqual({ text: saying(finding), status });
});

test("a bot on another machine has a wrong clock of its own", async () => {
  const headers = { date: new Date(Date.now() - 10 * MINUTE).toUTCString() };
  const bot = await listen(async () => new Response("Bad signature", { status: 401, headers }), 0);
  onTestFinished(bot.close);
  const { clock } = await faults({ url: bot.url });
  expect(clock).toMatch(/^The bot's clock is about \d+ s behind Discord's\. Past five minutes/);
});

test("nothing listens, or the path is wrong", async () => {
  for (const [wrong, detail] of [
    ["http://127.0.0.1:9/interactions", "ECONNREFUSED"],
    [host.url, "status 404"],
  ]) {
    discord.connect({ endpointUrl: wrong, commands: commandDefinitions() });
    expect(await faults({ url: wrong })).toEqual({ answer: saying(`${detail}.*/interactions`) });
  }
});

test.each([200, 401, 502])("a tunnel that answers %i by itself is not the bot", async (status) => {
  const tunnel = await listen(async () => new Response("Sign in first", { status }), 0);
  onTestFinished(tunnel.close);
  expect((await faults({ url: tunnel.url })).answer).toContain(`status ${status}`);
});

test.each([
  ["a lost command", (all) => all.shift(), "/downfall"],
  ["a lost subcommand", ([first]) => first.options.pop(), "/downfall"],
  [
    "an old translation",
    ([first]) => (first.options[0].name_localizations.fr = "vieux"),
    "/downfall",
  ],
  ["a retired command", (all) => all.push({ ...all[0], name: "old" }), "/old"],
])("the commands have %s", async (_, spoil, name) => {
  spoil(application.commands);
  expect(await faults()).toEqual({ commands: saying(`them: ${name}\\. .*downfall connect`) });
});

test("what Discord adds to the commands by itself is no fault", async () => {
  const added = { version: "1", nsfw: false, dm_permission: true };
  application.commands = [
    { id: "1", type: 4, name: "launch", description: "", handler: 2 },
    ...application.commands.toReversed().map((it) => ({
      default_member_permissions: null,
      ...it,
      ...added,
      contexts: it.contexts.toReversed(),
      options: it.options.map((sub) => ({
        ...sub,
        options: sub.options?.length ? sub.options : undefined,
      })),
    })),
  ];
  expect(await faults()).toEqual({});
});

test("with no worker, a clock is missed, a debt grows old, and a game becomes unreadable", async () => {
  const database = await startDatabase();
  onTestFinished(() => database.close());
  const table = localTable(database.endpoint);
  await createTableIfMissing(table);
  const operator = () => operatorAt({ table, caller: async () => "2" });
  const ago = (minutes) => ({ ...operator().act, at: Date.now() - minutes * MINUTE });
  const judged = async () => Object.values(await judgeOwed("prod", table)).join(" ");
  const start = async () =>
    startSoloGame(await callerAs(operator(), "1", ago(60)), { mode: "quick", level: "easy" });
  const stop = (game, act) => stopGame({ ...operator(), act }, game.id, "A test");

  expect(await judged()).toBe("ok Nothing is owed.");
  await stop(await start(), ago(14));
  expect(await judged()).toBe("ok Nothing is late.");
  const game = await start();
  const key = matchKey(game.id);
  await update(table, key, { set: dueAttributes(key, { queue: "timer", at: ago(6).at }) });
  expect(await judged()).toMatch(/^failed A clock came due.*sweep/);
  await stop(game, ago(16));
  expect(await judged()).toMatch(RegExp(`^failed .*admin inspect ${game.id} --stage prod`));
  await update(table, key, { set: { format: 99 } });
  expect(await judged()).toContain(`failed The game ${game.id} cannot be read`);
});

test("an event falls behind, and then becomes unreadable", async () => {
  const world = await createWorld();
  const { table, one, two } = world;
  vi.spyOn(Date, "now").mockImplementation(() => world.clock.now());
  onTestFinished(() => vi.restoreAllMocks());
  const judged = async () => Object.values(await judgeOwed("prod", table)).join(" ");
  const mend = failCalls(world.botTable, ({ input }) => input.Item?.sk === "match");
  const { id } = await eventUnderWay(world, { players: [one, two] });
  expect(world.failures.splice(0)).not.toEqual([]);
  expect(await judged()).toMatch(`warning The event ${id} is behind`);
  mend();
  await world.pass(MINUTE);
  expect(await judged()).toBe("ok Nothing is owed.");

  const key = eventKey(id);
  for (const queue of ["owed", "timer"]) {
    await update(table, key, { set: { format: 99, ...dueAttributes(key, { queue, at: 1 }) } });
    expect(await judged()).toMatch(`failed The event ${id} cannot be read`);
    expect((await world.operator.run("downfall-admin status")).message.content).not.toMatch(
      /sweep/,
    );
  }
});

test("a deletion of someone's data is stuck", async () => {
  const world = await createWorld();
  const { table, one, operator } = world;
  vi.spyOn(Date, "now").mockImplementation(() => world.clock.now());
  onTestFinished(() => vi.restoreAllMocks());
  await changePlayer(table, one.id, (player) => ({ ...player, erasing: true }));
  expect((await judgeOwed("prod", table)).detail).toContain(`player#${one.id} is waiting`);
  expect((await operator.run("downfall-admin status")).message.content).toContain(one.id);
  await world.sweep();
  expect((await judgeOwed("prod", table)).status).toBe("ok");
});

test("--version is the package's", () => {
  const printed = execFileSync(process.execPath, ["dist/cli/main.js", "--version"]);
  expect(String(printed)).toBe(`${manifest.version}\n`);
});

const barring = (call, proceed) =>
  call.path.endsWith("/users/@me/channels") ? refuse(20026) : proceed();

test("a bot that is barred from opening DMs is told to appeal", async () => {
  discord.intercept = barring;
  onTestFinished(() => {
    discord.intercept = undefined;
  });
  expect(await faults()).toEqual({ dms: saying("20026.*Appeal") });
});

test("a DM channel that fails for another reason is no sign that all is well", async () => {
  discord.intercept = (call, proceed) =>
    call.path.endsWith("/users/@me/channels") ? refuse(40003) : proceed();
  onTestFinished(() => {
    discord.intercept = undefined;
  });
  const { findings } = JSON.parse((await run({ json: true })).text);
  expect(findings).toContainEqual({ check: "dms", status: "skipped", detail: saying("40003") });
});

test("a bar that players have met is found from their games, and named by admin player", async () => {
  const world = await createWorld();
  world.discord.intercept = barring;
  await startGame(world);
  expect(world.one.notifications).toHaveLength(1);
  expect(await judgeOwed("prod", world.table)).toMatchObject({
    status: "failed",
    cure: saying("Appeal"),
  });
  const { message } = await world.operator.run("downfall-admin player", { player: world.one });
  expect(message.content).toMatch(/barred.*appeal.*20026/);
});
