// What the page in a browser would ask of the page's function.
import { createHash } from "node:crypto";
import { linksOn } from "../../src/playground/stand-in/stand-in.ts";

export const PAGE_URL = "http://127.0.0.1:9";
export const SECRET = "a secret for tests";

/** With this, a test's table holds only what its players have done. */
export const fixedSigner = { unread: () => [], secret: async () => SECRET };

/** The key in a message's link to the page. */
export const keyOn = (message) => linksOn(message)[0]?.url.split("#")[1];

/** What a key says of itself, unchecked. */
export const passIn = (key) => JSON.parse(Buffer.from(key.split(".")[0], "base64url"));

export const actId = (name) => createHash("md5").update(String(name)).digest("hex");

export function pageEvent(method, rawPath, body, headers = {}) {
  return { rawPath, headers, body, requestContext: { http: { method } } };
}

export const bodyOf = ({ body, isBase64Encoded }) =>
  Buffer.from(body, isBase64Encoded ? "base64" : "utf8");

export async function askPage({ cloud, discord }, ask, headers) {
  const result = await cloud.visit(pageEvent("POST", "/board", JSON.stringify(ask), headers));
  await discord.settle?.();
  return result.statusCode === 200 ? JSON.parse(bodyOf(result)) : { kind: result.statusCode };
}

export const openPage = (world, key) => askPage(world, { ask: "open", key });

export function playOnPage(world, { key, version }, move, act = actId(`${key} ${version}`)) {
  return askPage(world, { ask: "play", key, version, move, act });
}
