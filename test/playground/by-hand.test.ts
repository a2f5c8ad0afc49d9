import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startPlayground } from "../../src/playground/playground.ts";

function newFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), "downfall-playground-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  return dataDir;
}

async function start(port, dataDir) {
  const playground = await startPlayground({ port, dataDir });
  onTestFinished(() => playground.close());
  return playground;
}

async function post(url, body) {
  const headers = { "content-type": "application/json", connection: "close" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

test("the welcome's first offer leads to the page, by a link that outlasts a restart", async () => {
  const dataDir = newFolder();
  const { url, close } = await start(0, dataDir);
  const { screens } = await (await fetch(`${url}/api/scene`)).json();
  const [{ id: userId, server, starters }] = screens;
  const { command, values } = starters.find((it) => it.isFeatured && it.opensLink);
  const run = { kind: "run", userId, placeId: server.id, command, values };
  const { link } = await post(`${url}/api/act`, run);
  const [address, key] = link.split("#");
  expect(address).toBe(`${url}/board`);

  // The chat may be at localhost, which is another site than the link's 127.0.0.1.
  const page = await fetch(address, { headers: { "sec-fetch-site": "cross-site" } });
  expect(await page.text()).toContain("/board/main-");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");

  await close();
  await start(Number(new URL(url).port), dataDir);
  const { names } = await post(address, { ask: "open", key });
  expect(Object.values(names)).toContain("Computer (Beginner)");
});

test("a page that is opened during start-up gets the chat, once there is one", async () => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");

  const starting = start(port, newFolder());
  const page = await vi.waitFor(() => fetch(`http://127.0.0.1:${port}`), {
    interval: 1,
    timeout: 60_000,
  });
  await starting;
  expect(await page.text()).toContain("<title>Downfall playground</title>");
});
