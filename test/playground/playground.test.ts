import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { play } from "../../src/cli/play.ts";
import { startPlayground } from "../../src/playground/playground.ts";
import { pickersOf } from "../../src/playground/stand-in/pickers.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { DAY } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { canFillDisk, fillDisk } from "../support/disk.ts";

let dataDir = "";
let playground = { url: "", close: async () => {} };

beforeEach(async () => {
  dataDir = mkdtempSync(join(tmpdir(), "downfall-playground-"));
  playground = await startPlayground({ port: 0, dataDir });
});

afterEach(async () => {
  await playground.close();
  rmSync(dataDir, { recursive: true });
});

const scene = async (query = "") => (await fetch(`${playground.url}/api/scene${query}`)).json();
const post = (action, headers = {}) =>
  fetch(`${playground.url}/api/act`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(action),
  });
const act = async (action) => (await post(action)).json();

/** Follows the playground as the page does, until the scene is as wanted. */
async function sceneWith(isWanted, version = "") {
  const now = await scene(`?after=${version}`);
  return isWanted(now) ? now : sceneWith(isWanted, now.version);
}

async function startGame() {
  const [one, two] = (await scene()).screens;
  const { command, values } = one.starters[0];
  await act({ kind: "run", userId: one.id, placeId: one.server.id, command, values });
  const [challenge] = (await scene()).screens[1].server.messages;
  const customId = buttonsOf(challenge).find((button) => button.style === 3).custom_id;
  await act({ kind: "press", userId: two.id, messageId: challenge.id, customId });
  const now = await sceneWith(
    ({ screens }) => screens.filter(({ dm }) => dm.messages[0]).length > 1,
  );
  expect(now.screens.map((screen) => screen.dm.messages.length)).toEqual([1, 1, 0]);
  return now;
}

test("every starter runs, and only the moderator is offered the admin command", async () => {
  await act({ kind: "members", count: 1 });
  const { screens } = await scene();
  const isAdmin = ({ server }) => server.commands.some(({ name }) => name === "downfall-admin");
  expect(screens.map(isAdmin)).toEqual([false, false, true]);
  for (const { id, server, starters } of screens.slice(1)) {
    for (const { command, values } of starters) {
      const result = await act({ kind: "run", userId: id, placeId: server.id, command, values });
      expect(result.problem, command).toBeUndefined();
    }
  }
});

test("starting warns of nothing, though it tries a bad signature", async () => {
  await playground.close();
  const warn = vi.spyOn(process.stderr, "write");
  onTestFinished(() => warn.mockRestore());
  playground = await startPlayground({ port: 0, dataDir });
  expect(warn).not.toHaveBeenCalled();
});

test("an option out of range is told its range", async () => {
  const [{ id, server }] = (await scene()).screens;
  const away = { kind: "run", userId: id, placeId: server.id, command: "downfall away" };
  expect(await act({ ...away, values: { days: 99 } })).toEqual({
    problem: "days must be a whole number from 0 to 30.",
  });
});

test("a restart keeps the messages, their pictures, the settings and the time", async () => {
  const [one] = (await startGame()).screens;
  await act({ kind: "locale", userId: one.id, locale: "fr" });
  await act({ kind: "dms", userId: one.id, open: false });
  await act({ kind: "skip", to: "hour" });
  const { version: _, ...before } = await scene();
  const { url } = before.screens[0].dm.messages[0].files[0];
  const picture = async () => Buffer.from(await (await fetch(playground.url + url)).arrayBuffer());
  const drawn = await picture();

  await playground.close();
  playground = await startPlayground({ port: 0, dataDir });
  expect(await scene()).toMatchObject(before);
  expect(before.screens[0]).toMatchObject({ locale: "fr", dmsOpen: false });
  expect(drawn.length).toBeGreaterThan(10_000);
  expect(drawn.equals(await picture())).toBe(true);
});

test("time moves from one due thing to the next, so a game ends at its deadline", async () => {
  expect((await act({ kind: "skip", to: "due" })).problem).toMatch("Nothing is due");
  await startGame();
  await act({ kind: "skip", to: "due" });
  expect((await scene()).offset / DAY).toBeCloseTo(3 * 0.8, 1);
  await act({ kind: "skip", to: "day" });
  const { screens, offset } = await scene();
  expect(offset / DAY).toBeCloseTo(3.4, 1);
  const lastSent = Math.max(...screens.flatMap(({ dm }) => dm.messages.map((it) => it.sentAt)));
  expect((lastSent - Date.now()) / DAY).toBeCloseTo(3, 1);
});

test("the page hears of a change without asking again", async () => {
  const { version, screens } = await scene();
  const next = scene(`?after=${version}`);
  await act({ kind: "dms", userId: screens[0].id, open: false });
  expect((await next).screens[0].dmsOpen).toBe(false);
});

test("other origins and hosts are refused, and change nothing", async () => {
  const skip = { kind: "skip", to: "day" };
  const statusAs = (host) =>
    new Promise((resolve) =>
      get(`${playground.url}/api/scene`, { headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  const { port } = new URL(playground.url);
  expect(await statusAs(`localhost:${port}`)).toBe(200);
  expect(await statusAs(`other.invalid:${port}`)).toBe(403);
  expect((await post(skip, { origin: "http://other.invalid" })).status).toBe(403);
  expect((await post(skip, { "sec-fetch-site": "same-site" })).status).toBe(403);
  expect((await post(skip, { "content-type": "text/plain" })).status).toBe(400);
  expect((await post({ kind: "skip", to: "year" })).status).toBe(400);
  expect((await fetch(`${playground.url}/files/..%2fchat.json/x`)).status).toBe(404);
  expect((await scene()).offset).toBe(0);
});

test("a busy port and a damaged chat are explained", async () => {
  const port = Number(new URL(playground.url).port);
  const data = join(dataDir, "second");
  await expect(play({ port, data })).rejects.toThrow(`Port ${port} is in use`);
  writeFileSync(join(data, "chat/chat.json"), "{");
  await expect(play({ port: 0, data })).rejects.toThrow("chat.json cannot be read");
});

test("the next day begins at midnight UTC", async () => {
  const today = Math.floor(Date.now() / DAY);
  await act({ kind: "skip", to: "midnight" });
  expect((Date.now() + (await scene()).offset) / DAY).toBeCloseTo(today + 1, 2);
});

test("a simulated member accepts, plays on after a restart, and is never the one who is late", async () => {
  // Alone, so that they have no other game to play out.
  await act({ kind: "members", count: 1 });
  const { members, screens } = await scene();
  expect(members.map(({ name }) => name)).toEqual(["Simulated Member 1"]);
  const run = (command, values) =>
    act({ kind: "run", userId: screens[0].id, placeId: screens[0].server.id, command, values });
  const boardSaying = (words) =>
    sceneWith(({ screens: [one] }) => one.dm.messages.some(({ content }) => words.test(content)));

  await run("downfall challenge", { opponent: members[0].id, first: "opponent", clock: 24 });
  await boardSaying(/Your move.*Member 1[\s\S]*move 2/);
  await act({ kind: "members", count: 0 });
  await playground.close();
  playground = await startPlayground({ port: 0, dataDir });
  expect((await scene()).members.map(({ isHere }) => isHere)).toEqual([false]);

  await act({ kind: "members", count: 1 });
  const [board] = (await scene()).screens[0].dm.messages;
  await run("downfall turn", { move: menusOf(board)[0].options[0].value });
  await act({ kind: "skip", to: "day" });
  await act({ kind: "skip", to: "day" });
  await boardSaying(/Player One\S* ran out of time[\s\S]*3 moves/);
  expect((await post({ kind: "members", count: 8 })).status).toBe(400);
});

test("a chat saved with one channel and no role gains them, and keeps the rest", async () => {
  const { screens } = await scene();
  await playground.close();
  const path = join(dataDir, "chat/chat.json");
  const {
    members: _,
    cast: { club, role, ...cast },
    discord,
    ...chat
  } = JSON.parse(readFileSync(path, "utf8"));
  const places = discord.places.filter(({ id }) => id !== club);
  writeFileSync(
    path,
    JSON.stringify({ ...chat, cast, discord: { ...discord, places, roles: undefined } }),
  );
  playground = await startPlayground({ port: 0, dataDir });
  expect(await scene()).toMatchObject({
    members: [],
    roles: [{ name: "Players" }, { name: "everyone" }],
    screens: screens.map(({ id, server }) => ({
      id,
      server: { id: server.id },
      otherChannels: [{ name: "club" }],
    })),
  });
});

test.runIf(canFillDisk)(
  "a picture sent while the disk is full is whole, then and later",
  async () => {
    const said = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => said.mockRestore());
    const [{ id, server }] = (await scene()).screens;
    const makeRoom = fillDisk(0);
    await act({
      kind: "run",
      userId: id,
      placeId: server.id,
      command: "downfall tutorial",
      values: {},
    });
    const pictureIn = ({ screens }) => screens[0].server.messages.at(-1)?.files[0];
    const { url } = pictureIn(await sceneWith(pictureIn));
    const picture = async () => (await fetch(`${playground.url}${url}`)).text();
    const shown = await picture();
    expect(shown).toMatch(/^.PNG|^GIF/);
    expect(said.mock.calls).toEqual([[expect.stringContaining("is on a full disk")]]);

    makeRoom();
    await playground.close();
    playground = await startPlayground({ port: 0, dataDir });
    expect(await picture()).toBe(shown);
  },
);

test("the moderator can be a plain manager, who sets up by menu and is no operator", async () => {
  const { screens, roles } = await scene();
  const { id: userId, server } = screens[2];
  const newest = async () => (await scene()).screens[2].server.messages.at(-1);
  const run = async (command) => {
    await act({ kind: "run", userId, placeId: server.id, command, values: {} });
    return newest();
  };
  expect((await run("downfall-admin status")).content).not.toBe(en.refusals["not-operator"]);
  await act({ kind: "operator", userId, isOn: false });
  expect((await run("downfall-admin status")).content).toBe(en.refusals["not-operator"]);
  await playground.close();
  playground = await startPlayground({ port: 0, dataDir });
  expect((await run("downfall-admin status")).content).toBe(en.refusals["not-operator"]);

  const setup = await run("downfall-admin setup");
  const { id: value } = roles.find(({ name }) => name === "Organisers");
  const customId = pickersOf(setup).at(-1).custom_id;
  await act({ kind: "pick", userId, messageId: setup.id, customId, value });
  expect((await newest()).content).toContain(`<@&${value}>`);
});

test("a player's nickname is their name in the server's games", async () => {
  const [one] = (await scene()).screens;
  await act({ kind: "nickname", userId: one.id, isOn: true });
  const { screens } = await startGame();
  expect(screens[1].dm.messages[0].content).toContain(`**${screens[0].nickname}**`);
});
