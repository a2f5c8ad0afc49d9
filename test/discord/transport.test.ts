import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { invokeLater } from "../../functions/invoke.ts";
import { callDiscord } from "../../src/discord/http.ts";
import { sendCallback } from "../../src/discord/replies.ts";
import { matchKey } from "../../src/match/kinds/matches.ts";
import { get, openTable } from "../../src/store/database.ts";

/** Answers one request on each connection. By the next, it has forgotten that connection. */
async function forgetful() {
  const [used, log] = [new Set(), []];
  const server = createServer(({ socket }, response) => {
    log.push(used.has(socket) ? "reset" : "answered");
    if (used.has(socket)) socket.resetAndDestroy();
    else response.end("{}");
    used.add(socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { apiUrl: `http://127.0.0.1:${server.address().port}`, log };
}

test("a first answer that meets a dead connection goes by a new one", async () => {
  const api = await forgetful();
  await callDiscord(api, { method: "GET", path: "/gateway" });
  await sendCallback(api, { id: "1", token: "t" }, { body: {}, files: [], timeout: 5000 });
  expect(api.log).toEqual(["answered", "reset", "answered"]);
});

test("a call that must not arrive twice is not sent again", async () => {
  const api = await forgetful();
  await callDiscord(api, { method: "GET", path: "/gateway" });
  await expect(callDiscord(api, { method: "POST", path: "/" })).rejects.toThrow("no answer");
  expect(api.log).toEqual(["answered", "reset"]);
});

test("a call to the table that meets a dead connection goes by a new one", async () => {
  const { apiUrl: endpoint, log } = await forgetful();
  const credentials = { accessKeyId: "test", secretAccessKey: "test" };
  const table = openTable("test", { endpoint, credentials, region: "us-east-1" });
  await get(table, matchKey("00000000"));
  await get(table, matchKey("00000000"));
  expect(log).toEqual(["answered", "reset", "answered"]);
});

test("a hand-off, which has no time to try twice, keeps no connection", async () => {
  const { apiUrl, log } = await forgetful();
  vi.stubEnv("AWS_ENDPOINT_URL", apiUrl);
  await invokeLater("deferred", {});
  await invokeLater("deferred", {});
  expect(log).toEqual(["answered", "answered"]);
});
