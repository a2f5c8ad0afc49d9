// What arrives at the endpoint: HTTP requests, control ids and option values.
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { customId, readCustomId } from "../../src/discord/controls.ts";
import { LARGEST_REQUEST } from "../../src/discord/request.ts";
import { createVerifier } from "../../src/discord/signature.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { changePlayer } from "../../src/player/kinds/players.ts";
import { get } from "../../src/store/database.ts";
import { LIMITS } from "../../src/system/limits.ts";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { sendEdited } from "../failures/service.ts";
import { GAME_CONTROLS, valuesFor } from "../secrecy/crawl.ts";
import { isWrite, recordCalls } from "../support/faults.ts";
import { matchOf, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const seed = Number(process.env.DOWNFALL_SEED ?? 1);
const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

test("a request that is unsigned, stale, too big, too deep or malformed costs no call", async () => {
  const { discord, cloud, clock, one, botTable, failures } = await createWorld();
  const { body, headers } = one.draft.run("downfall games");
  const signed = (text, time) => ({ body: text, headers: discord.sign(text, time) });
  const withExtra = (value) => signed(`{"extra":${value},${body.slice(1)}`);
  const sized = (bytes) => withExtra(`"${"x".repeat(bytes - body.length - '"extra":"",'.length)}"`);
  const header = (name, value) => ({
    body,
    headers: { ...headers, [`x-signature-${name}`]: value },
  });
  const edited = (changes) => signed(JSON.stringify({ ...JSON.parse(body), ...changes }));
  const calls = recordCalls(botTable);

  for (const [status, cause, event] of [
    [401, "signature", { headers: {} }],
    [401, "signature", { body, headers: {} }],
    [401, "signature", header("ed25519", "0".repeat(128))],
    [401, "signature", header("ed25519", `${headers["x-signature-ed25519"]}z`)],
    [401, "signature", header("timestamp", `0${headers["x-signature-timestamp"]}`)],
    [401, "signature", header("timestamp", undefined)],
    [401, "five minutes", signed(body, clock.now() - 5 * MINUTE - 1000)],
    [401, "five minutes", signed(body, clock.now() + 5 * MINUTE + 1000)],
    [413, `${LARGEST_REQUEST} bytes`, sized(LARGEST_REQUEST + 1)],
    [413, `${LARGEST_REQUEST} bytes`, withExtra(`"${"é".repeat(LARGEST_REQUEST / 2)}"`)],
    [400, "32 deep", withExtra(nested(32))],
    [400, "32 deep", withExtra(nested(100_000))],
    [400, "not JSON", signed(body.slice(0, -1))],
    [400, "not JSON", signed("")],
    [400, "not an interaction", signed("null")],
    [400, "not an interaction", edited({ type: 99 })],
    [400, "not an interaction", edited({ id: "1e9" })],
    [400, "not an interaction", edited({ member: undefined })],
    [400, "not an interaction", edited({ data: [] })],
  ]) {
    const answer = await cloud.invoke(event);
    expect(answer).toMatchObject({ statusCode: status, body: expect.stringContaining(cause) });
    expect(failures.splice(0)).toHaveLength(status === 400 ? 1 : 0);
  }
  expect(calls).toEqual([]);

  const atTheLimits = [
    sized(LARGEST_REQUEST),
    withExtra(nested(31)),
    signed(body, clock.now() - 5 * MINUTE),
  ];
  for (const event of atTheLimits) expect((await cloud.invoke(event)).statusCode).toBe(200);
});

test("a signed request that cannot be read raises an alarm, and an unsigned one does not", async () => {
  const { cloud, discord, failures, logs } = await createWorld();
  await cloud.invoke({ headers: {}, body: "{}" });
  expect([logs, failures]).toEqual([[expect.stringContaining("status 401")], []]);
  await cloud.invoke({ headers: discord.sign("{}"), body: "{}" });
  expect(failures.splice(0)).toEqual([expect.stringContaining("status 400")]);
});

test("a body may come in base64, and its headers in any case", async () => {
  const { discord, cloud } = await createWorld();
  const { body, headers } = discord.addUser("Zoë 🎡").draft.run("downfall stats");
  const shouted = Object.entries(headers).map(([name, value]) => [name.toUpperCase(), value]);
  const answer = await cloud.invoke({
    headers: Object.fromEntries(shouted),
    body: Buffer.from(body).toString("base64"),
    isBase64Encoded: true,
  });
  expect(JSON.parse(answer.body).data.content).toContain("Zoë 🎡");
});

test.each([
  "",
  "your-public-key",
  "0".repeat(64),
  `01${"0".repeat(62)}`,
  "deadbeef".repeat(8),
  "0123456789abcdef".repeat(4),
  "1234567890".repeat(7).slice(0, 64),
])("the placeholder key %j is refused", (key) => {
  expect(() => createVerifier(key)).toThrow("DISCORD_PUBLIC_KEY must be the app's real public key");
});

test("a user's challenges are limited by the hour, and nobody else's", async () => {
  const world = await createWorld();
  const { one, two, clock, table } = world;
  const started = { since: clock.now(), count: LIMITS.gamesAnHour - 1 };
  await changePlayer(table, one.id, (player) => ({ ...player, started }));
  const challenge = async (user) => (await user.run("downfall challenge")).message.content;
  expect(await challenge(one)).toContain("challenges anyone");

  const writes = recordCalls(world.botTable, isWrite);
  expect([await challenge(one), writes]).toEqual([en.refusals["too-fast"], []]);
  expect(await challenge(two)).toContain("challenges anyone");
  clock.advance(HOUR);
  expect(await challenge(one)).toContain("challenges anyone");
});

test("a user can block only so many players", async () => {
  const { one, two, three, table } = await createWorld();
  const blocked = Array.from({ length: LIMITS.blocked - 1 }, (_, n) => String(n));
  await changePlayer(table, one.id, (player) => ({ ...player, blocked }));
  const block = async (player) => (await one.run("downfall block", { player })).message.content;
  expect(await block(two)).toContain(two.id);
  expect(await block(three)).toBe(en.refusals["too-many-blocked"]);
});

const name = fc.constantFrom(...CONTROLS);
const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string({ maxLength: 80, size: "max" }));

test("a control's id reads back as it was written", () => {
  const id = fc.string().map(matchIdFrom);
  const match = fc.option(fc.record({ id, version: fc.nat(999_999_999) }), { nil: undefined });
  const detail = fc.string({ maxLength: 60, size: "max" });
  const roundTrip = fc.property(fc.record({ name, match, detail }), (control) => {
    const text = customId(control.name, control.match, control.detail);
    expect(readCustomId(text)).toEqual(control);
    expect(text.length).toBeLessThanOrEqual(100);
  });
  fc.assert(roundTrip, { seed, numRuns: 1000 });
});

test("any text is either no control's id, or exactly one's", () => {
  const spliced = fc
    .tuple(name, fc.nat(30), fc.nat(2), fc.oneof(anyText, fc.constantFrom(..."0:A_-\n")))
    .map(([control, at, cut, text]) =>
      [...`${control}:k3x9w2ab:14:2+7`].toSpliced(at, cut, text).join(""),
    );
  const readings = fc.sample(spliced, { seed, numRuns: 5000 }).flatMap((text) => {
    const control = readCustomId(text);
    if (!control) return [];
    expect(customId(control.name, control.match, control.detail)).toBe(text);
    expect(control.match?.id ?? "00000000").toMatch(/^[\da-z]{8}$/);
    return control;
  });
  expect(readings.length).toBeGreaterThan(200);
});

const AWKWARD = [
  ...["", " ", "0", "-1", "1e9", "NaN", "9".repeat(30), "__proto__", "constructor", "#", ":x"],
  ...["6+1", "1+0", `1+${"9".repeat(30)}`, "live", "over", "over 1 #", "live x 1#y", "closed  9#a"],
];

/** A live game, and a check that an outcome was an answer and left that game alone. */
async function target() {
  const world = await createWorld();
  const { id } = await startGame(world);
  await world.two.run("downfall settings", { animation: false });
  const item = await get(world.table, matchKey(id));
  const expectHarmless = async (outcome) => {
    expect([outcome.failure, ...world.failures, ...world.logs]).toEqual([undefined]);
    expect(await get(world.table, matchKey(id))).toEqual(item);
  };
  return { world, id, expectHarmless };
}

test("a forged control is always answered, and a stranger's writes nothing", async () => {
  const { world, id, expectHarmless } = await target();
  const { version } = await matchOf(world, id);
  const { two, three, manager, operator } = world;
  const text = fc.oneof(fc.constantFrom(...AWKWARD, id), anyText);
  const forged = fc.record({
    // Two plays in the game, and is not to move.
    user: fc.constantFrom(two, three, manager, operator),
    match: fc.constantFrom(undefined, { id, version }, { id, version: 999_999_999 }),
    detail: text,
    picked: fc.option(fc.array(text, { maxLength: 2 }), { nil: undefined, freq: 2 }),
  });
  const writes = recordCalls(world.botTable, isWrite);
  const [card] = three.sees();
  for (const [n, control] of [...GAME_CONTROLS, "other"].entries()) {
    for (const { user, match, detail, picked } of fc.sample(forged, {
      seed: seed * 100 + n,
      numRuns: 5,
    })) {
      // Resigning is a player's right, and an operator's look is written down.
      if (user === { "confirm-resign": two, "admin-inspect": operator }[control]) continue;
      writes.length = 0;
      await expectHarmless(await user.forge(card, customId(control, match, detail), picked));
      expect(writes, control).toEqual([]);
    }
  }
});

test("an option of any value, or of none, is always answered and touches no other's game", async () => {
  const { world, id, expectHarmless } = await target();
  const { three } = world;
  const role = world.discord.addRole(world.server, "Players");
  const value = fc.oneof(
    fc.constantFrom(...AWKWARD, id, undefined, true, -1, 0.5, 2 ** 53, "x".repeat(6000)),
    anyText,
  );
  for (const [n, command] of COMMANDS.entries()) {
    const valid = valuesFor(command, {
      game: id,
      user: world.manager,
      move: "1+1",
      channel: world.server,
      role,
    });
    for (const option of Object.keys(command.options)) {
      const samples = fc.sample(value, { seed: seed * 100 + n, numRuns: 3 });
      for (const [run, given] of [...samples, ...(option === "game" ? [id] : [])].entries()) {
        const isTyping = run === 1 && command.complete?.[option] !== undefined;
        const draft = isTyping
          ? three.draft.autocomplete(command.name, { [option]: "" })
          : three.draft.run(command.name, valid);
        const outcome = await sendEdited(world, draft, ({ data }) => {
          data.options[0].options.find(({ name }) => name === option).value = given;
        });
        await expectHarmless(outcome);
      }
    }
  }
});

test("an option out of its range is refused, and the refusal says so", async () => {
  const world = await createWorld();
  const writes = recordCalls(world.botTable, isWrite);
  for (const [command, values, value] of [
    ["downfall challenge", { clock: 1 }, 0],
    ["downfall challenge", { mode: "quick" }, "constructor"],
    ["downfall away", { days: 1 }, -1],
    ["downfall block", { player: world.two }, "@everyone"],
    ["downfall turn", { move: "1+1" }, "1".repeat(6000)],
  ]) {
    const draft = world.one.draft.run(command, values);
    const { message } = await sendEdited(world, draft, ({ data }) => {
      data.options[0].options[0].value = value;
    });
    expect([message.content, writes]).toEqual([en.refusals["bad-option"], []]);
  }
});
