import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPlayground } from "../../src/playground/playground.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { green } from "../support/playing.ts";

test("moving time on opens the next card of a weekly cup", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "downfall-playground-"));
  const { url, close } = await startPlayground({ port: 0, dataDir });
  onTestFinished(async () => {
    await close();
    rmSync(dataDir, { recursive: true });
  });
  const moderator = async () => (await (await fetch(`${url}/api/scene`)).json()).screens[2];
  const headers = { "content-type": "application/json" };
  const act = (action) =>
    fetch(`${url}/api/act`, { method: "POST", headers, body: JSON.stringify(action) });

  const { id, server } = await moderator();
  const values = { name: "Cup", format: "knockout", repeat: "weekly" };
  const command = "downfall-event create";
  await act({ kind: "run", userId: id, placeId: server.id, command, values });
  // The first is called off, and then the second opens.
  await act({ kind: "skip", to: "due" });
  await act({ kind: "skip", to: "due" });
  const { messages } = (await moderator()).server;
  expect(messages.map((message) => buttonsOf(message).some(green))).toEqual([false, false, true]);
});
