import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { callDiscord } from "../../src/discord/http.ts";
import { listen } from "../../src/playground/stand-in/listen.ts";

async function serving(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { apiUrl: `http://127.0.0.1:${server.address().port}` };
}

test("files and text that looks like multipart arrive unchanged", async () => {
  const forms = [];
  const { url, close } = await listen(async (request) => {
    forms.push(await request.formData());
    return Response.json({ length: request.headers.get("content-length") });
  }, 0);
  onTestFinished(close);
  const body = { content: 'é🎲\r\n--\r\nContent-Disposition: form-data; name="files[0]"\r\n\r\n' };
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const files = [
    { name: "board.gif", bytes: everyByte.subarray(1) },
    { name: "game.json", bytes: Buffer.from("\r\n--\r\n") },
  ];

  const answer = await callDiscord({ apiUrl: url }, { method: "PATCH", path: "/", body, files });

  expect(Number(answer.length)).toBeGreaterThan(everyByte.length);
  const [[[field, payload], ...parts]] = forms.map((form) => [...form]);
  expect([field, JSON.parse(payload)]).toEqual(["payload_json", body]);
  expect(parts.map(([name, file]) => [name, file.name, file.type])).toEqual([
    ["files[0]", "board.gif", "image/gif"],
    ["files[1]", "game.json", "application/json"],
  ]);
  for (const [n, [, file]] of parts.entries()) {
    expect([...new Uint8Array(await file.arrayBuffer())]).toEqual([...files[n].bytes]);
  }
});

test("a refused form is reported by its field, and not by its value", async () => {
  const fault = { code: "BASE_TYPE_MAX_LENGTH", message: "a value" };
  const errors = { components: { 0: { label: { _errors: [fault] } } } };
  const fetch = async () => Response.json({ code: 50035, errors }, { status: 400 });
  const call = callDiscord({ apiUrl: "http://127.0.0.1:9", fetch }, { method: "GET", path: "/" });
  await expect(call).rejects.toThrow(
    /^status 400, code 50035, components\.0\.label BASE_TYPE_MAX_LENGTH$/,
  );
});

test("a Retry-After header is read from a real answer", async () => {
  const api = await serving((_, response) => response.writeHead(429, { "Retry-After": 7 }).end());
  const call = callDiscord(api, { method: "GET", path: "/" });
  await expect(call).rejects.toMatchObject({ limit: { wait: 7000, global: true } });
});

const BROKEN = {
  "never comes": () => {},
  "is cut before it starts": (_, response) => response.destroy(),
  "stalls halfway": (_, response) => response.write("{"),
  "is cut halfway": (_, response) => response.write("{", () => response.destroy()),
};

test.each(Object.keys(BROKEN))("an answer that %s counts as none", async (how) => {
  const call = callDiscord(await serving(BROKEN[how]), { method: "GET", path: "/", timeout: 100 });
  await expect(call).rejects.toMatchObject({ status: 0, uncertain: true });
});
