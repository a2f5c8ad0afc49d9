// The deployed bundles at work. The tests share one stage, and the last ones judge all its calls.
import { DeleteItemCommand, DynamoDBClient, QueryCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { COMMANDS } from "../../src/app/commands.ts";
import { byAppeal } from "../../src/playground/members/choice.ts";
import { buttonsOf, linksOn, menusOf, textOf } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { actId } from "../support/page.ts";
import { green } from "../support/playing.ts";
import { dayOn, solutionOn } from "../support/puzzling.ts";
import { startCloud } from "./cloud.ts";
import { askAt, EVERY_TYPE, loadPage } from "./page.ts";
import { succeed } from "./programs.ts";

// The bot reads an interaction's age from its id, so a Discord whose clock is behind is deferred to.
// That clock moves only between interactions: a slow emulator must not fail the three seconds.
const time = { now: Date.now() - 10_000, behind: 10_000 };
const cloud = await startCloud();
afterAll(cloud.stop);
const app = await cloud.addApp("prod", { clock: { now: () => time.now } });
const { discord } = app;
const operator = discord.user(discord.application.ownerId);
const manager = discord.addUser("Manager", { permissions: 32n });
const server = discord.addServer();
const stack = {};

beforeAll(async () => {
  await succeed(["npm", "run", "-s", "deploy", "--", "--servers", "none"], app);
  Object.assign(stack, await cloud.running("prod"));
  discord.settle = stack.settle;
});

async function act(user, action, ...words) {
  time.now = Math.max(time.now, Date.now() - time.behind);
  const outcome = await user[action](...words);
  expect(outcome.failure).toBeUndefined();
  return outcome;
}

const commandsRun = new Set();
async function run(user, command, values = {}, place = server) {
  commandsRun.add(command);
  return (await act(user, "run", command, values, place)).message;
}

const press = async (user, message, control) =>
  (await act(user, "press", message, (it) => it.custom_id?.startsWith(control))).message;
const boardOf = (user) => user.sees(user.dm).at(-1);
const moverOf = (players) => players.find((user) => menusOf(boardOf(user)).length > 0);
const jsonOf = ({ attachments }) =>
  JSON.parse(Buffer.from(attachments.find((it) => it.filename.endsWith(".json")).bytes).toString());

async function startGame(players = [discord.addUser("One"), discord.addUser("Two")]) {
  const [one, two] = players;
  const card = await run(one, "downfall challenge", { opponent: two, mode: "quick", first: "me" });
  const [, game] = buttonsOf(card)[0].custom_id.split(":");
  await press(two, card, "accept");
  return { players, game };
}

async function playFrom(user, board, stop = menusOf(board)[0].options.toSorted(byAppeal)[0].value) {
  const preview = await act(user, "pick", board, stop);
  return (await act(user, "press", preview.message, green)).message;
}

/** Plays from the DMs, and gives the number of turns played. */
async function play(players, most = Number.POSITIVE_INFINITY) {
  let turns = 0;
  for (let mover = moverOf(players); mover && turns < most; mover = moverOf(players), turns++) {
    await playFrom(mover, boardOf(mover));
  }
  return turns;
}

describe.each([
  ["deferred", 10_000],
  ["at once", 0],
])("answering %s", (_, behind) => {
  beforeAll(() => {
    time.behind = behind;
  });

  test("a game is played to its end by DM, rated, listed, replayed and erased", async () => {
    const { players, game } = await startGame();
    const [one, two] = players;
    const turns = await play(players);
    const record = jsonOf(await run(one, "downfall replay"));
    expect(record).toMatchObject({ id: game, moves: { length: turns }, ending: expect.anything() });
    expect(turns).toBeGreaterThan(4);

    expect(textOf(await run(one, "downfall leaderboard"))).toContain("Two");
    await run(one, "downfall stats", { player: two });
    await press(one, await run(one, "downfall games"), "history");
    await press(one, boardOf(one), "rematch");

    const data = await run(one, "downfall my-data");
    expect(jsonOf(data).games).toContainEqual(record);
    await press(one, await press(one, data, "erase"), "erase:::yes");
    expect(jsonOf(await run(one, "downfall my-data")).games).toEqual([]);
  });

  test("admins find a game, look at it and end it", async () => {
    const { players, game } = await startGame();
    await play(players, 2);
    expect(textOf(await run(operator, "downfall-admin games"))).toContain(game);
    expect(textOf(await run(manager, "downfall-admin games"))).toContain(game);
    expect(jsonOf(await run(operator, "downfall-admin inspect", { game })).moves).toHaveLength(2);
    expect(textOf(await run(operator, "downfall-admin player", { player: players[0] }))).toMatch(
      "by DM",
    );
    await run(operator, "downfall-admin status");
    await run(operator, "downfall-admin extend", { hours: 1 });
    await run(manager, "downfall-admin end", { game, reason: "Closing time" });
    for (const user of players) expect(textOf(boardOf(user))).toContain("Closing time");
  });

  test("admins ban a player, lift the ban and see who plays", async () => {
    const player = discord.addUser("One");
    const challenge = async () => textOf(await run(player, "downfall challenge"));
    await run(manager, "downfall-admin ban", { player, reason: "Too loud" });
    expect(await challenge()).toContain("Too loud");
    await run(manager, "downfall-admin unban", { player });
    expect(await challenge()).toContain(player.id);
    for (const admin of [manager, operator])
      expect((await run(admin, "downfall-admin stats")).attachments).toHaveLength(1);
  });

  test("a server gets a lobby and a daily puzzle, and both are played", async () => {
    const [one, two] = [discord.addUser("One"), discord.addUser("Two")];
    const channel = discord.addServer();
    await run(manager, "downfall-admin setup", { channel, puzzle: true }, channel);
    for (const user of [one, two]) await run(user, "downfall play", {}, channel);
    const lobby = textOf(await run(one, "downfall lobby", {}, channel));
    for (const { id } of [one, two]) expect(lobby).toContain(`<@${id}>`);
    await run(one, "downfall leaderboard", { period: "month" }, channel);

    let board = await run(one, "downfall puzzle", {}, channel);
    for (const move of await solutionOn(dayOn(board))) board = await playFrom(one, board, move);
    expect(buttonsOf(board).map((it) => it.custom_id)).toContainEqual(
      expect.stringMatching(/^puzzle-share/),
    );
  });

  test("an event is entered, played to its end and exported, and its winner is erased", async () => {
    const [one, two, three] = ["One", "Two", "Three"].map((name) => discord.addUser(name));
    const channel = discord.addServer();
    const event = (user, command, values) =>
      run(user, `downfall-event ${command}`, values, channel);
    await event(manager, "create", { name: "Mug", format: "knockout", mode: "quick" });
    await event(manager, "edit", { name: "Cup" });
    for (const user of [one, two, three]) await event(user, "join");
    await event(three, "leave");
    await event(three, "join");
    await press(manager, await event(manager, "remove", { player: three }), "event-remove");
    await event(manager, "start");
    await play([one, two], 2);
    await press(two, await run(two, "downfall resign", {}, channel), "confirm-resign");
    expect(textOf(await event(one, "list"))).toContain("Cup");
    const [{ bytes }] = (await event(manager, "export")).attachments;
    expect(Buffer.from(bytes).toString()).toContain(`1,${one.id},One`);

    await press(one, await press(one, await run(one, "downfall my-data"), "erase"), "erase:::yes");
    expect(textOf(await event(two, "standings"))).not.toMatch(RegExp(`One|${one.id}`));
  });

  test("a player who is erased as they join an event is taken out of it again", async () => {
    const [one, channel] = [discord.addUser("One"), discord.addServer()];
    await run(manager, "downfall-event create", { name: "Cup", format: "swiss" }, channel);
    const table = new DynamoDBClient({ endpoint: cloud.moto.endpoint });
    const [{ name: TableName }] = stack.deployed.all("AWS::DynamoDB::Table");
    const pk = { S: `player#${one.id}` };
    const erasure = new DeleteItemCommand({ TableName, Key: { pk, sk: { S: "player" } } });
    onTestFinished(stack.beforeCalls((body) => body.includes('"entry#') && table.send(erasure)));

    expect(textOf(await run(one, "downfall-event join", {}, channel))).toContain(
      en.refusals.erasing,
    );
    const theirs = { KeyConditionExpression: "pk = :pk", ExpressionAttributeValues: { ":pk": pk } };
    expect((await table.send(new QueryCommand({ TableName, ...theirs }))).Items).toEqual([]);
    await press(manager, await run(manager, "downfall-event cancel", {}, channel), "event-cancel");
  });

  test("every other command answers", async () => {
    const { players } = await startGame();
    const [one, two] = players;
    await play(players, 2);
    await run(one, "downfall turn", { move: "5+1" });
    await run(one, "downfall board");
    await run(one, "downfall draw");
    await run(two, "downfall away", { days: 1 });
    await press(one, await run(one, "downfall resign"), "confirm-resign");
    await press(two, await run(one, "downfall challenge", { opponent: two }), "decline");
    await run(one, "downfall block", { player: two });
    await run(one, "downfall unblock", { player: two });
    await press(one, await run(one, "downfall settings", { animation: false }), "test-dm");
    expect(textOf(boardOf(one))).toBe(en.testDm.message);
    for (const name of ["rules", "help", "tutorial"]) await run(one, `downfall ${name}`);
    await act(one, "autocomplete", "downfall replay", { game: "" }, server);
    await playFrom(one, await run(one, "downfall solo", { level: "easy" }));
    expect(jsonOf(await run(one, "downfall my-data")).games).toContainEqual(
      expect.objectContaining({ ending: null, moves: [expect.any(String), expect.any(String)] }),
    );
  });
});

test("the page is served at a board's link, and plays a move once", async () => {
  const { players } = await startGame();
  const [{ url: link }] = linksOn(boardOf(players[0]));
  expect(await loadPage(link)).toEqual(EVERY_TYPE);
  const { version } = await askAt(link, { ask: "open" });
  const move = { ask: "play", version, act: actId(1), move: { wheel: 1, notches: 1 } };
  for (const _ of ["sent", "sent again"]) {
    expect(await askAt(link, move)).toMatchObject({ kind: "game", version: version + 1 });
  }
  expect(await askAt(link, { ask: "open" })).toEqual({ kind: "refused" });
  await stack.settle();
  expect(menusOf(boardOf(players[1]))).not.toEqual([]);
});

test("the page opens the games that wait, and the puzzle", async () => {
  const { players, game } = await startGame();
  const open = async (command) =>
    askAt(linksOn(await run(players[0], command))[0].url, { ask: "open" });
  expect(await open("downfall games")).toMatchObject({ kind: "game", id: game });
  expect(await open("downfall puzzle")).toMatchObject({ kind: "puzzle" });
});

test.each(["interactions", "page"])("the schedule keeps %s awake with one read", async (name) => {
  const { name: called, invoke, role, log } = stack.functions[name];
  const [{ Targets }] = stack.deployed.all("AWS::Events::Rule");
  const { Input } = Targets.find(({ Arn }) => stack.deployed.resolve(Arn).endsWith(called));
  const [asked, heard, logged] = [role.calls.length, discord.calls.length, log().length];
  await invoke(JSON.parse(Input));
  expect(role.calls.slice(asked)).toEqual([expect.stringMatching(/^dynamodb:GetItem /)]);
  const toDiscord = discord.calls.slice(heard).map(({ route }) => route);
  expect(toDiscord).toEqual(name === "page" ? [] : ["GET /gateway"]);
  expect(log().slice(logged)).not.toContain("rehearsal");
});

test("the sweep delivers what the stream lost", async () => {
  const { players } = await startGame();
  const [, two] = players;
  discord.settle = stack.settleWithoutStream;
  await play(players, 1);
  discord.settle = stack.settle;
  expect(menusOf(boardOf(two))).toEqual([]);
  await stack.sweep();
  expect(menusOf(boardOf(two))).not.toEqual([]);
});

test("the running worker picks up a rotated token", async () => {
  const { players } = await startGame();
  const env = { ...app.env, DISCORD_BOT_TOKEN: discord.rotateToken() };
  await succeed([process.execPath, "dist/cli/main.js", "connect"], { env });
  expect(await play(players, 2)).toBe(2);
});

describe("all the while", () => {
  const FUNCTIONS = ["interactions", "deferred", "page", "worker"];
  // Lambda itself makes these calls, with the function's role.
  const isLambdas = (grant) => /^logs:|^dynamodb:(\w+Streams?|GetRecords|GetShard\w+) /.test(grant);

  test("every command was run", () => {
    expect(COMMANDS.map(({ name }) => name).filter((name) => !commandsRun.has(name))).toEqual([]);
  });

  test.each(FUNCTIONS)("%s made only calls that its role allows", (name) => {
    expect([...stack.functions[name].role.refused]).toEqual([]);
  });

  // The first two run the same commands, and the machine's speed decides which of them does.
  test.each([[["interactions", "deferred"]], [["worker"]]])("%j used every grant", (names) => {
    const roles = names.map((name) => stack.functions[name].role);
    const asked = roles.flatMap((role) => role.calls);
    const grants = roles.flatMap((role) => [...role.grants]);
    expect(grants.filter((it) => !isLambdas(it) && !asked.includes(it))).toEqual([]);
  });

  test.each(FUNCTIONS)("%s logged no error, token or key", (name) => {
    const log = stack.functions[name].log();
    expect(log.split("\n").filter((line) => line.includes('"level":"ERROR"'))).toEqual([]);
    // The part that the old token and the new have in common.
    expect(log).not.toContain(discord.botToken.split(".")[0]);
    // How every key to the page begins.
    expect(log).not.toContain(btoa('{"to":'));
  });

  test.each([
    ["Sweeps", "worker"],
    ["Deferrals", "interactions"],
  ])("%s was written as an alarm reads it", (MetricName, name) => {
    const lines = stack.functions[name].log().split("\n");
    const written = JSON.parse(lines.find((line) => line.includes(`"Name":"${MetricName}"`)));
    const [{ Namespace, Dimensions: sets }] = written._aws.CloudWatchMetrics;
    const Dimensions = sets[0].map((Name) => ({ Name, Value: written[Name] }));
    const watched = stack.deployed
      .all("AWS::CloudWatch::Alarm")
      .flatMap((alarm) => alarm.Metrics?.map((it) => it.MetricStat?.Metric) ?? alarm);
    expect(watched).toContainEqual(expect.objectContaining({ Namespace, MetricName, Dimensions }));
  });
});

test("a call that a role does not allow is caught", async () => {
  const { role, log } = stack.functions.worker;
  const grant = [...role.grants].find((it) => it.endsWith("/index/due"));
  role.grants.delete(grant);
  onTestFinished(() => role.grants.add(grant));
  await stack.sweep();
  expect([...role.refused]).toEqual([grant]);
  await expect.poll(log, { timeout: 30_000 }).toContain("AccessDeniedException");
});
