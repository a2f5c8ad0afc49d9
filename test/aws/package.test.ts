// The package as a user gets it: outside the checkout, with no development tools.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { startCloud } from "./cloud.ts";
import { askAt, EVERY_TYPE, loadPage } from "./page.ts";
import { CHECKOUT, scratch, start, succeed } from "./programs.ts";

const PATIENTLY = { timeout: 60_000, interval: 200 };

/** Packed in a fresh clone, where nothing is installed or built. */
async function tarball(directory: string) {
  const cwd = scratch();
  await succeed(["git", "clone", CHECKOUT, cwd]);
  await succeed(["npm", "pack", "--prefer-offline", "--pack-destination", directory], { cwd });
  rmSync(cwd, { recursive: true });
  return `./${readdirSync(directory).find((name) => name.endsWith(".tgz"))}`;
}

describe.each([
  ["npm pack", tarball],
  ["a git URL", () => `git+${pathToFileURL(CHECKOUT)}`],
])("installed from %s", (source, locate) => {
  const cwd = scratch();
  const downfall = join(cwd, "node_modules/.bin/downfall");
  afterAll(() => rmSync(cwd, { recursive: true }));

  beforeAll(async () => {
    writeFileSync(join(cwd, "package.json"), "{}");
    const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
    await succeed(["npm", "install", ...flags, await locate(cwd)], { cwd });
  });

  test("it brings no build tools", () => {
    const isInstalled = (name) => existsSync(join(cwd, "node_modules", name));
    expect(["downfall-discord", "esbuild", "tsx"].map(isInstalled)).toEqual([true, false, false]);
  });

  test("downfall play serves its page and plays a turn", async () => {
    const { child, said, ended } = start([downfall, "play", "--port", "0"], { cwd });
    onTestFinished(() => child.kill() && ended);
    await vi.waitFor(() => expect(said.stdout, said.stderr).toContain("http://"), PATIENTLY);
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(said.stdout);
    for (const path of ["/", "/main.js"]) expect((await fetch(url + path)).status).toBe(200);

    const screens = async () => (await (await fetch(`${url}/api/scene`)).json()).screens;
    const [one, two] = await screens();
    const act = (user, action) =>
      fetch(`${url}/api/act`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ userId: user.id, ...action }),
      });
    const run = (user, command, values) =>
      act(user, { kind: "run", placeId: user.server.id, command, values });
    const shown = (user, place, wanted) =>
      vi.waitUntil(async () => {
        const screen = (await screens()).find(({ id }) => id === user.id);
        return screen[place].messages.find(wanted);
      }, PATIENTLY);
    const green = (message) => buttonsOf(message).find((button) => button.style === 3);
    const offersMoves = (message) => menusOf(message).length > 0;

    await run(one, "downfall challenge", { first: "me" });
    const card = await shown(two, "server", green);
    await act(two, { kind: "press", messageId: card.id, customId: green(card).custom_id });
    const board = await shown(one, "dm", offersMoves);
    await run(one, "downfall turn", { move: menusOf(board)[0].options[0].value });
    const { files } = await shown(two, "dm", offersMoves);
    expect(await (await fetch(url + files[0].url)).text()).toMatch(/^(GIF89a|.PNG)/);

    const [link] = /http[^"]+\/board#[^"]+/.exec(
      JSON.stringify(await shown(two, "dm", offersMoves)),
    );
    expect(await loadPage(link)).toEqual(EVERY_TYPE);
    expect(await askAt(link, { ask: "open" })).toMatchObject({ kind: "game" });
  });

  test("it synthesizes its stack", async () => {
    const app = "node node_modules/downfall-discord/dist/infra/app.js";
    const { stdout } = await succeed(["node_modules/.bin/cdk", "synth", "--app", app], { cwd });
    expect(stdout).toContain("Runtime: nodejs24.x");
  });

  // Both sources give the same files, and a deployment is slow.
  if (source !== "npm pack") return;

  test("it deploys from another project's directory", async () => {
    const cloud = await startCloud();
    const elsewhere = scratch();
    onTestFinished(() => cloud.stop().then(() => rmSync(elsewhere, { recursive: true })));
    writeFileSync(join(elsewhere, "cdk.json"), '{ "build": "exit 1" }');
    const { discord, env } = await cloud.addApp("test");
    const { stdout } = await succeed([downfall, "deploy", "--stage", "test"], {
      cwd: elsewhere,
      env,
    });
    expect(stdout).toContain(`sends to ${discord.application.settings.interactions_endpoint_url}`);
    expect(await loadPage(/http\S+\/learn/.exec(stdout)[0])).toEqual(EVERY_TYPE);
    expect(readdirSync(elsewhere)).toEqual(["cdk.json"]);
  });
});
