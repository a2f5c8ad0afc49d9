import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startOfWeek, weekAt } from "../../src/activity/model.ts";
import { end, extend } from "../../src/cli/admin/changes.ts";
import { games } from "../../src/cli/admin/games.ts";
import { check, importFile, restoreAll } from "../../src/cli/admin/import.ts";
import { inspect } from "../../src/cli/admin/inspect.ts";
import { player } from "../../src/cli/admin/player.ts";
import { operatorAt } from "../../src/cli/admin/service.ts";
import { stats } from "../../src/cli/admin/stats.ts";
import { status } from "../../src/cli/admin/status.ts";
import { withTarget } from "../../src/cli/admin/target.ts";
import { readRecord } from "../../src/game/record.ts";
import { createTableIfMissing, localTable, startDatabase } from "../../src/host/database.ts";
import { setAbsence } from "../../src/match/actions/away.ts";
import { EXTENSIONS } from "../../src/match/kinds/extensions.ts";
import { dayAt } from "../../src/player/model/puzzles.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { putSolver } from "../../src/puzzle/kinds.ts";
import { read } from "../../src/store/items.ts";
import { isoDay } from "../../src/system/time.ts";
import chat from "../fixtures/format-1/chat.json" with { type: "json" };
import { callerAs } from "../support/calling.ts";

const FIXTURE = "test/fixtures/format-1/export.jsonl";
const folder = mkdtempSync(join(tmpdir(), "downfall-admin-"));
const data = join(folder, "data");
const { live, finished, solo, challenge } = chat.games;

// Each command listens to standard output, and here they share one process.
process.stdout.setMaxListeners(0);
beforeAll(() => printed(() => importFile(FIXTURE, { data })));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(folder, { recursive: true }));

function downfall(args, input = "") {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, ["dist/cli/main.js", ...args], (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Runs a command in this process, which is far quicker than starting one. */
async function printed(command) {
  let text = "";
  vi.spyOn(process.stdout, "write").mockImplementation((chunk, ...rest) => {
    text += chunk;
    rest.find((one) => typeof one === "function")?.();
    return true;
  });
  for (const level of ["log", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
  await command().finally(() => vi.restoreAllMocks());
  return text;
}

const inspected = async (id, options) =>
  JSON.parse(await printed(() => inspect(id, { json: true, ...options })));

test("an export piped into a new folder comes out again byte for byte", async () => {
  const fixture = readFileSync(FIXTURE, "utf8");
  const copy = ["--data", join(folder, "copy")];
  const { stdout } = await downfall(["admin", "import", "-", "--json", ...copy], fixture);
  const added = fixture.trimEnd().split("\n").length - 2;
  expect(JSON.parse(stdout)).toEqual({ added, replaced: 0, kept: 0 });
  expect(await downfall(["admin", "export", ...copy])).toEqual({
    status: 0,
    stdout: fixture,
    stderr: `Exported ${added} items from downfall.\n`,
  });
});

test("games are listed by state and by player, with no face", async () => {
  const ids = async (options) => {
    const text = await printed(() => games({ data, json: true, ...options }));
    expect(text).not.toContain("offsets");
    return text.match(/.+/g)?.map((line) => JSON.parse(line).id) ?? [];
  };
  const player = chat.users.One.id;
  expect(await ids({})).toEqual([solo, live]);
  expect(await ids({ state: "over" })).toEqual([finished]);
  expect(await ids({ player })).toEqual([challenge, live, finished]);
  expect(await ids({ player, state: "closed" })).toEqual([]);
  expect(await printed(() => games({ data, player, state: "live" }))).toMatch(
    new RegExp(`^${live} +live +quick .* One \\(${player}\\) against Two \\(\\d+\\)\n$`),
  );
});

test("a live game's faces need --reveal, which records who looked and when", async () => {
  const hidden = await inspected(solo, { data });
  expect(hidden).toMatchObject({ state: "live", toMove: "front", audit: [] });
  const text = await printed(() => inspect(solo, { data }));
  expect(text).toContain("--reveal shows them");
  expect(JSON.stringify(hidden) + text).not.toMatch(/offsets|chutes|[RYGB]1/);

  const before = Date.now();
  const shown = await inspected(solo, { data, reveal: true });
  expect(readRecord(shown).kind).toBe("played");
  expect(shown.audit).toMatchObject([{ action: "look", by: `local user ${userInfo().username}` }]);
  expect(Date.parse(shown.audit[0].at)).toBeGreaterThanOrEqual(before);
  expect((await inspected(solo, { data })).audit).toEqual(shown.audit);
});

test("a finished game is open, and a challenge has nothing to reveal", async () => {
  expect(await printed(() => inspect(finished, { data }))).toMatch(/The back face\n {2}offsets \d/);
  for (const id of [finished, challenge]) {
    expect((await inspected(id, { data, reveal: true })).audit).toEqual([]);
  }
});

test("a stage's table is found by its stack, and a look is recorded as the AWS caller's", async () => {
  const database = await startDatabase();
  const table = localTable(database.endpoint, "deployed");
  await createTableIfMissing(table);
  await restoreAll(table, await check(FIXTURE), chat.at);
  const by = "arn:aws:iam::123456789012:user/operator";
  const results = {
    GetCallerIdentity: `<Arn>${by}</Arn>`,
    DescribeStacks:
      "<Stacks><member><Outputs><member><OutputKey>TableName</OutputKey>" +
      "<OutputValue>deployed</OutputValue></member></Outputs></member></Stacks>",
  };
  const aws = createServer(async (request, response) => {
    const action = new URLSearchParams((await request.toArray()).join("")).get("Action");
    const result = `<${action}Result>${results[action]}</${action}Result>`;
    response.end(`<${action}Response>${result}</${action}Response>`);
  });
  await once(aws.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    aws.close().closeAllConnections();
    await database.close();
  });
  vi.stubEnv("AWS_ENDPOINT_URL", `http://127.0.0.1:${aws.address().port}`);
  vi.stubEnv("AWS_ENDPOINT_URL_DYNAMODB", database.endpoint);

  expect((await inspected(solo, { reveal: true })).audit).toMatchObject([{ by }]);
  expect((await inspected(solo, { table: "deployed" })).audit).toMatchObject([{ by }]);
  results.GetCallerIdentity = "";
  await expect(inspect(solo, { reveal: true })).rejects.toThrow("nothing is revealed");
  await expect(games({ table: "missing" })).rejects.toThrow("There is no table missing.");
  for (const status of ["ROLLBACK_COMPLETE", "ROLLBACK_FAILED"]) {
    results.DescribeStacks = `<Stacks><member><StackStatus>${status}</StackStatus></member></Stacks>`;
    await expect(games({})).rejects.toThrow("is not deployed");
  }
});

test("bad input is named, and creates nothing", async () => {
  const missing = join(folder, "missing");
  await expect(games({ data: missing })).rejects.toThrow(`${missing} is not a data folder`);
  await expect(importFile("package.json", { data: missing })).rejects.toThrow(
    /line 1: .* Nothing was written/,
  );
  await expect(importFile(missing, { data: missing })).rejects.toThrow("no such file");
  expect(existsSync(missing)).toBe(false);
  await expect(inspect("zzzzzzzz", { data })).rejects.toThrow("There is no game zzzzzzzz");
  await expect(inspect("2+7", { data })).rejects.toThrow('"2+7" is not a game id');
  await expect(startDatabase("package.json")).rejects.toThrow("package.json cannot be used");
});

test.each([
  [["serve", "--port", "0", "--data", ""]],
  [["play", "--data", " "]],
  [["admin", "games", "--data", ""]],
  [["connect", "--url", ""]],
  [["replay", "-", "--gif", ""]],
])("an empty name is refused: %j", async (words) => {
  const { status, stderr } = await downfall(words);
  expect([status, stderr]).toEqual([1, expect.stringContaining("It must not be empty.")]);
});

test("a folder that is in use is refused in one line, and is free once it is closed", async () => {
  const holder = await startDatabase(data);
  vi.stubEnv("DISCORD_PUBLIC_KEY", new StandIn().publicKey);
  vi.stubEnv("DISCORD_BOT_TOKEN", "unused");
  expect(await downfall(["serve", "--port", "0", "--data", data])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^The data folder .* is in use by another .*\n$/),
  });
  await expect(games({ data })).rejects.toThrow("is in use");
  await holder.close();
  expect(await printed(() => games({ data }))).toContain(live);
});

describe("looking after games", () => {
  const options = { data: join(folder, "acts") };
  const json = async (command, ...words) =>
    JSON.parse(await printed(() => command(...words, { ...options, json: true })));
  beforeAll(async () => {
    // The fixture's games were played the day before.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 2, 3) });
    await printed(() => importFile(FIXTURE, options));
  });
  afterAll(() => vi.useRealTimers());

  test("player and inspect show an absence, and no face", async () => {
    const { players } = await inspected(live, options);
    const { id } = players.front;
    await withTarget(options, async (target) => {
      const operator = operatorAt(target);
      await setAbsence(await callerAs(operator, id, operator.act), 2);
    });
    const found = await json(player, id);
    expect(found).toMatchObject({ id, settings: { dms: true }, awayUntil: expect.any(String) });
    expect(found.games).toContainEqual(expect.objectContaining({ id: live, seat: "front" }));
    expect(JSON.stringify(found)).not.toContain("offsets");
    expect(await printed(() => player(id, options))).toMatch(
      RegExp(`is away until ${found.awayUntil}.*${live} .*\\n  No notice is on record`, "s"),
    );
    expect(await printed(() => inspect(live, options))).toContain(
      `The front is away until ${found.awayUntil}`,
    );
  });

  test("end stops a game once, records who did, and status shows what that owes", async () => {
    const stop = (id, reason) => printed(() => end(id, { ...options, reason }));
    await expect(stop(live, "x".repeat(201))).rejects.toThrow("200 characters at most");
    await expect(stop(challenge, "Spam")).rejects.toThrow("has not been accepted");
    expect(await stop(live, "Asked to")).toContain(`${live} is stopped`);
    await expect(stop(live, "Again")).rejects.toThrow("That game is over");
    expect(await inspected(live, options)).toMatchObject({
      state: "over",
      audit: [{ action: "end", by: `local user ${userInfo().username}` }, { action: "look" }],
    });
    expect(await printed(() => games({ ...options, state: "over" }))).toMatch(
      RegExp(`^${live} .*: no result$`, "m"),
    );
    expect((await json(status)).owing).toContainEqual({
      id: live,
      owed: expect.arrayContaining(["result", "front", "back"]),
      since: expect.any(String),
    });
    expect(await printed(() => status(options))).toContain(`${live}  Owed: the result`);
  });

  test("stats gives the whole bot's eight weeks, as a table or as JSON", async () => {
    const [today, week] = [dayAt(Date.now()), isoDay(startOfWeek(weekAt(Date.now())))];
    await withTarget(options, ({ table }) => putSolver(table, "1", { day: today, overPar: 0 }));
    const rows = (await printed(() => stats({ ...options, json: true }))).trim().split("\n");
    // The solver, and the player whose game against the computer goes on.
    const figures = { players: 2, cameBack: 0, games: 0, lostOnTime: 0, puzzles: 1 };
    expect([rows.length, JSON.parse(rows[7])]).toEqual([8, { week, ...figures }]);
    expect(await printed(() => stats(options))).toMatch(
      RegExp(`^week from +players .*^${week} +2 +0 +0 +- +1$`, "ms"),
    );
  });

  test("extend grants its hours to every clock, within Discord's bounds", async () => {
    expect(await json(extend, 5)).toEqual({ hours: 5 });
    await withTarget(options, async ({ table }) => {
      const { granted } = await read(table, EXTENSIONS);
      expect(granted.at(-1)).toMatchObject({ hours: 5, by: expect.stringContaining("local user") });
    });
    const { status, stderr } = await downfall(["admin", "extend", "0", "--data", options.data]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("from 1 to 336")]);
  });
});

test("end says that an event's game becomes a draw", async () => {
  const options = { data: join(folder, "event") };
  await printed(() => importFile("test/fixtures/format-2/moments/swiss.export.jsonl", options));
  const said = await printed(() => end("e758h06w", { ...options, reason: "Stuck" }));
  expect(said).toContain("an unrated draw");
});
