// The page's function, asked as the page asks it.
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LARGEST_REQUEST } from "../../src/discord/request.ts";
import { createSigner } from "../../src/player/kinds/secret.ts";
import { linksOn } from "../../src/playground/stand-in/stand-in.ts";
import { puzzleOn } from "../../src/puzzle/model/book.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { DAY, HOUR, MINUTE } from "../../src/system/time.ts";
import { redeploy } from "../failures/service.ts";
import { exportItems } from "../support/backup.ts";
import { eventUnderWay } from "../support/events.ts";
import {
  anyCall,
  delayCalls,
  failCalls,
  loseAnswers,
  recordCalls,
  savesMatch,
} from "../support/faults.ts";
import {
  actId,
  askPage,
  bodyOf,
  keyOn,
  openPage,
  PAGE_URL,
  pageEvent,
  passIn,
  playOnPage,
} from "../support/page.ts";
import {
  dmBoard,
  matchOf,
  meanwhile,
  playMoves,
  resign,
  startGame,
  takeBack,
} from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const REFUSED = { kind: "refused" };
const MOVE = { wheel: 1, notches: 2 };

async function liveGame() {
  const world = await createWorld();
  const game = await startGame(world);
  const [key, theirKey] = [world.one, world.two].map((user) => keyOn(dmBoard(user, game.id)));
  const moves = async () => (await matchOf(world, game.id)).record.moves;
  return { ...world, world, game, key, theirKey, moves, sheet: await openPage(world, key) };
}

async function erase({ one, discord }) {
  const { message } = await one.run("downfall settings");
  await one.forge(message, "erase:::yes");
  await discord.settle();
}

test("two people play a whole game on the page, and see both faces only at its end", async () => {
  const { world, game, sheet, theirKey } = await liveGame();
  const sheets = { front: sheet, back: await openPage(world, theirKey) };
  for (let seat = "front"; seat; seat = sheets[seat].view.toMove) {
    const news = await askPage(world, {
      ask: "news",
      key: sheets[seat].key,
      version: sheets[seat].version,
    });
    if (news.kind !== "no-news") sheets[seat] = news;
    expect(sheets[seat]).toMatchObject({ other: null, view: { seat, toMove: seat } });
    sheets[seat] = await playOnPage(
      world,
      sheets[seat],
      chooseMove(sheets[seat].view, "normal", 1),
    );
    expect(sheets[seat].note).toBeUndefined();
  }
  const { ending, players } = await matchOf(world, game.id);
  expect(players.front).toMatchObject({ name: "One", locale: world.one.locale });
  expect(await openPage(world, sheets.front.key)).toMatchObject({
    names: { front: "One", back: "Two" },
    ending: { winner: ending.winner },
    other: { seat: "back" },
    mayRematch: true,
  });
});

test("the page speaks of no rematch after an event's game", async () => {
  const world = await createWorld();
  const [{ id }] = await (await eventUnderWay(world, { players: [world.one, world.two] })).live();
  const key = keyOn(dmBoard(world.one, id));
  await resign(world.two, id);
  const sheet = await openPage(world, key);
  expect(sheet).toMatchObject({ ending: { reason: "resigned" }, mayRematch: false });
});

test("a move costs two table calls before its answer, and asking for news costs one", async () => {
  const { world, sheet, theirKey } = await liveGame();
  const calls = recordCalls(world.botTable);
  const news = { ask: "news", key: theirKey, version: sheet.version };
  expect([await askPage(world, news), calls.splice(0).length]).toEqual([{ kind: "no-news" }, 1]);
  const play = { ask: "play", key: sheet.key, version: sheet.version, move: MOVE, act: actId(1) };
  await world.cloud.visit(pageEvent("POST", "/board", JSON.stringify(play)));
  expect(calls.map(({ name }) => name)).toEqual(["BatchGetItem", "UpdateItem"]);
  await world.discord.settle();
});

test("a move that is sent twice, or whose answer is lost, is played once, and play goes on", async () => {
  const { world, sheet, moves, two, game } = await liveGame();
  loseAnswers(world.botTable, savesMatch, 1);
  expect(await playOnPage(world, sheet, MOVE)).toEqual({ kind: 503 });
  expect(world.failures.splice(0)).toHaveLength(1);
  const [again, twice] = await Promise.all([1, 2].map(() => playOnPage(world, sheet, MOVE)));
  expect([again.note, twice.key, await moves()]).toEqual([undefined, again.key, ["1+2"]]);

  await two.run("downfall turn", { move: "2+1", game: game.id });
  const next = await openPage(world, again.key);
  await playOnPage(world, next, { wheel: 3, notches: -1 });
  expect(await moves()).toEqual(["1+2", "2+1", "3-1"]);
  expect(await playOnPage(world, sheet, MOVE)).toEqual(REFUSED);
});

test("only the page that made a move gets the next key, even if the opponent has the old one", async () => {
  const { world, sheet, theirKey, moves } = await liveGame();
  await playOnPage(world, sheet, MOVE, actId("first"));
  await playOnPage(
    world,
    await openPage(world, theirKey),
    { wheel: 2, notches: 1 },
    actId("theirs"),
  );
  expect(await openPage(world, sheet.key)).toEqual(REFUSED);
  expect(await askPage(world, { ask: "news", key: sheet.key, version: 0 })).toEqual(REFUSED);
  expect(await playOnPage(world, { ...sheet, version: 99 }, MOVE, actId("theirs"))).toEqual(
    REFUSED,
  );
  expect(await moves()).toHaveLength(2);
});

test("a move from Discord spends the key, even if it wins by a hair", async () => {
  const { world, sheet, one, moves } = await liveGame();
  const typeFirst = () => meanwhile(world, () => one.run("downfall turn", { move: "2+2" }));
  delayCalls(world.botTable, savesMatch, typeFirst, 1);
  expect([await playOnPage(world, sheet, MOVE), await moves()]).toEqual([REFUSED, ["2+2"]]);
});

test("a turn that the game has passed, or that the rules refuse, plays nothing and says so", async () => {
  const { world, sheet, theirKey, moves, game } = await liveGame();
  const early = await openPage(world, theirKey);
  await playOnPage(world, sheet, MOVE);
  const behind = await playOnPage(world, early, { wheel: 2, notches: 1 });
  expect(behind).toMatchObject({ note: "moved-on", view: { toMove: "back" } });
  expect((await playOnPage(world, behind, MOVE)).note).toBe("not-allowed");
  await resign(world.one, game.id);
  expect(await playOnPage(world, behind, { wheel: 2, notches: 1 })).toMatchObject({
    note: "moved-on",
    ending: { reason: "resigned" },
  });
  expect(await moves()).toEqual(["1+2"]);
});

test("the computer answers with the move, and a game taken back shows no other face", async () => {
  const world = await createWorld();
  const { message: board } = await world.one.run("downfall solo", { level: "beginner" });
  const after = await playOnPage(world, await openPage(world, keyOn(board)), MOVE);
  expect(after.view.turns.map(({ seat }) => seat)).toEqual(["front", "back"]);
  await takeBack(world.one, (await world.one.run("downfall board")).message);
  expect(await openPage(world, after.key)).toMatchObject({
    ending: { reason: "taken-back" },
    other: null,
  });
});

test("an altered or made-up key is refused without a call to the table, and is not logged", async () => {
  const { world, key, theirKey } = await liveGame();
  const [text, signature] = key.split(".");
  const rewritten = Buffer.from(JSON.stringify({ ...passIn(key), user: world.two.id })).toString(
    "base64url",
  );
  const calls = recordCalls(world.botTable);
  for (const forged of [
    "",
    ".",
    text,
    `${key}A`,
    `${key}.`,
    `${rewritten}.${signature}`,
    `${text}.${theirKey.split(".")[1]}`,
    "é".repeat(50),
  ]) {
    expect(await openPage(world, forged), forged).toEqual(REFUSED);
  }
  expect(calls).toEqual([]);
  failCalls(world.botTable, anyCall, 1);
  expect(await openPage(world, key)).toEqual({ kind: 503 });
  expect([...world.failures.splice(0), ...world.logs].join()).not.toContain(signature);
});

test("the list's key opens each waiting game in turn, for an hour", async () => {
  const { world, one, three, game } = await liveGame();
  const second = await startGame(world, { back: three });
  await startGame(world, { front: three, back: one });
  const key = keyOn((await one.run("downfall games")).message);
  const first = await openPage(world, key);
  expect(first).toMatchObject({ id: game.id, othersWaiting: 1 });
  await playOnPage(world, first, MOVE);
  const next = await askPage(world, { ask: "next", key, after: first.id });
  expect(next).toMatchObject({ id: second.id, othersWaiting: 0 });
  expect((await askPage(world, { ask: "next", key, after: next.id })).kind).toBe("none-waiting");
  expect(await playOnPage(world, { key, version: next.version }, MOVE)).toEqual(REFUSED);
  world.clock.advance(HOUR);
  expect(await openPage(world, key)).toEqual(REFUSED);
});

test("the puzzle is the same attempt as in Discord, for a day", async () => {
  const world = await createWorld();
  const { message } = await world.one.run("downfall puzzle");
  const key = keyOn(message);
  let sheet = await openPage(world, key);
  const stale = sheet.version;
  const step = (version, name, kind) =>
    askPage(world, { ask: "step", key, version, act: actId(name), step: kind });
  for (const [n, move] of (await puzzleOn(sheet.day)).solution.entries()) {
    expect(sheet.solution).toBeUndefined();
    const { version } = sheet;
    await step(version, n, { kind: "turn", move });
    sheet = await step(version, n, { kind: "turn", move });
    expect(sheet.note).toBeUndefined();
  }
  expect(sheet).toMatchObject({ isOver: true, score: { turns: sheet.par, tries: 1 }, streak: 1 });
  expect((await step(stale, "late", { kind: "undo" })).note).toBe("moved-on");
  expect((await everything(world)).filter(({ sk }) => sk.startsWith("solved"))).toHaveLength(1);
  world.clock.advance(DAY);
  expect(await openPage(world, key)).toEqual(REFUSED);
});

test("no key from before a deletion works, even once its player is back", async () => {
  const { world, one, key } = await liveGame();
  const others = await Promise.all(
    ["games", "puzzle"].map(async (name) => keyOn((await one.run(`downfall ${name}`)).message)),
  );
  await erase(world);
  await world.pass(5 * MINUTE);
  const { message } = await one.run("downfall solo");
  for (const old of [key, ...others]) expect(await openPage(world, old)).toEqual(REFUSED);
  expect((await openPage(world, keyOn(message))).kind).toBe("game");
  expect((await openPage(world, keyOn((await one.run("downfall puzzle")).message))).kind).toBe(
    "puzzle",
  );
});

test("a result's post opens both faces to anyone, for good, in their browser's language", async () => {
  const { world, game, three } = await liveGame();
  await playMoves(world, game, 2);
  await resign(world.two, game.id);
  const [key] = three.sees().flatMap((message) => keyOn(message) ?? []);
  await erase(world);
  await world.pass(400 * DAY);
  const sheet = await askPage(world, { ask: "open", key }, { "Accept-Language": "fr-CA,en;q=0.8" });
  expect(sheet).toMatchObject({ kind: "replay", language: "fr", names: { back: "Two" } });
  expect(sheet.names.front).not.toBe("One");
  expect([sheet.views.front.seat, sheet.views.back.seat]).toEqual(["front", "back"]);
  expect(await playOnPage(world, { key, version: 1 }, MOVE)).toEqual(REFUSED);
});

test("a deployment makes one secret, which its next release keeps, and a cold turn reads it for free", async () => {
  const world = await createWorld();
  const anew = () => redeploy(world, { url: PAGE_URL, signer: createSigner() });
  await anew();
  const game = await startGame(world);
  const key = keyOn(dmBoard(world.two, game.id));
  await anew();
  const calls = recordCalls(world.botTable);
  await world.cloud.invoke(world.one.draft.run("downfall turn", { move: "1+2", game: game.id }));
  expect(calls.map(({ name }) => name)).toEqual(["BatchGetItem", "UpdateItem"]);
  await world.discord.settle();
  expect((await openPage(world, key)).kind).toBe("game");
});

test("with no address, a board has no link", async () => {
  const world = await createWorld();
  await redeploy(world, { url: undefined });
  expect(linksOn((await world.one.run("downfall solo")).message)).toEqual([]);
});

test("the page's files come packed, under a strict policy, and nothing else is served", async () => {
  const { cloud } = await createWorld();
  const get = (path) =>
    cloud.visit(pageEvent("GET", path, undefined, { "Accept-Encoding": "gzip, br" }));
  const page = await get("/board");
  expect(page.headers).toMatchObject({ "cache-control": "no-cache", "content-encoding": "gzip" });
  expect(page.headers["content-security-policy"]).toMatch(
    /^default-src 'none'(?!.*(unsafe|\*|http))/,
  );
  expect((await get("/learn")).body).toBe(page.body);
  const files = String(gunzipSync(bodyOf(page))).match(/(?<=(href|src)=")[^"]+/g);
  expect(files.length).toBeGreaterThan(2);
  for (const path of files)
    expect((await get(path)).headers["cache-control"], path).toContain("immutable");
  for (const path of ["/", "/board/", "/board/../cli/main.js", "/board/nothing.js"])
    expect((await get(path)).statusCode, path).toBe(404);
});

test("a request has Discord's limits of size and depth", async () => {
  const { world, sheet, moves } = await liveGame();
  const status = async (body) =>
    (await world.cloud.visit(pageEvent("POST", "/board", body))).statusCode;
  expect(await status(" ".repeat(LARGEST_REQUEST + 1))).toBe(413);
  for (const body of ["", "{", "null", `${"[".repeat(40)}${"]".repeat(40)}`])
    expect(await status(body)).toBe(400);
  for (const move of [
    { wheel: 6, notches: 1 },
    { wheel: 1, notches: 0 },
    { wheel: 1, notches: 73 },
    { wheel: 1, notches: 0.5 },
  ]) {
    expect(await playOnPage(world, sheet, move)).toEqual({ kind: 400 });
  }
  expect(await moves()).toEqual([]);
});

test("an export cannot be used to make keys", async () => {
  const world = await createWorld();
  const signer = createSigner();
  await redeploy(world, { url: PAGE_URL, signer });
  const { id } = await startGame(world);
  const saved = JSON.stringify(await exportItems(world));
  expect(saved).toContain(id);
  expect(saved).not.toContain(await signer.secret(world.botTable));
});
