/** The page's function: its files, and the one route to which it posts. */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as z from "zod/mini";
import { type HttpEvent, type HttpResult, headerIn, json, readJson } from "../discord/request.ts";
import { WHEELS } from "../game/frame.ts";
import { LONGEST_TURN } from "../game/move.ts";
import type { Service, Signer } from "../store/service.ts";
import type { Clock } from "../system/clock.ts";
import { once } from "../system/once.ts";
import { answer } from "./actions.ts";
import { withContact } from "./legal.ts";
import { ASK_PATH, type Ask } from "./protocol.ts";

export interface PageParts extends Service {
  readonly signer: Signer;
  readonly clock: Clock;
  /** Where the build has put the page's files. */
  readonly folder: string;
}

/** What we use of a function URL's event. */
export interface PageEvent extends HttpEvent {
  readonly rawPath: string;
  readonly requestContext: { readonly http: { readonly method: string } };
}

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  vary: "accept-encoding",
};

const PAGES: Readonly<Record<string, string>> = {
  "/board": "index.html",
  "/learn": "index.html",
  "/privacy": "privacy.html",
  "/terms": "terms.html",
};

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** A file's name holds a hash of its contents. */
const FOR_GOOD = "public, max-age=31536000, immutable";

const key = z.string();
const version = z.int();
const change = { key, version, act: z.string().check(z.regex(/^[\da-f]{32}$/)) };
const move = z.object({
  wheel: z.literal(WHEELS),
  notches: z.int().check(z.refine((notches) => notches !== 0 && Math.abs(notches) <= LONGEST_TURN)),
});
const step = z.union([
  z.object({ kind: z.literal("turn"), move }),
  z.object({ kind: z.enum(["undo", "restart", "solution"]) }),
]);
const askSchema: z.ZodMiniType<Ask> = z.discriminatedUnion("ask", [
  z.object({ ask: z.literal("open"), key }),
  z.object({ ask: z.literal("next"), key, after: z.string() }),
  z.object({ ask: z.literal("news"), key, version }),
  z.object({ ask: z.literal("play"), ...change, move }),
  z.object({ ask: z.literal("step"), ...change, step }),
]);

interface Content {
  readonly body: string | Buffer;
  readonly type: string;
  readonly cache: string;
}

export function createPage(parts: PageParts): (event: PageEvent) => Promise<HttpResult> {
  const names = once(() => readdirSync(parts.folder));

  function file(path: string): Content | undefined {
    const name = PAGES[path] ?? names().find((one) => path === `/board/${one}`);
    if (!name) return undefined;
    const body = readFileSync(join(parts.folder, name));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    if (!name.endsWith(".html")) return { body, type, cache: FOR_GOOD };
    return { body: withContact(body.toString(), parts.contact), type, cache: "no-cache" };
  }

  return async (event) => {
    const { method } = event.requestContext.http;
    if (method === "POST" && event.rawPath === ASK_PATH) return post(parts, event);
    const content = ["GET", "HEAD"].includes(method) && file(event.rawPath);
    return content ? send(event, content) : json({ message: "There is no such page." }, 404);
  };
}

async function post(parts: PageParts, event: PageEvent): Promise<HttpResult> {
  const { table, signer, clock, telemetry } = parts;
  const reading = await readJson(event);
  if (reading.kind === "refused") return reading.result;
  const ask = askSchema.safeParse(reading.body).data;
  if (!ask) return json({ message: "The body is not a question that we know." }, 400);
  try {
    const [locale = ""] = (headerIn(event, "accept-language") ?? "").split(/[,;]/);
    const asked = { ...parts, secret: await signer.secret(table), now: clock.now(), locale };
    const body = JSON.stringify(await answer(asked, ask));
    return send(event, { body, type: "application/json", cache: "no-store" });
  } catch (error) {
    // The page offers to try again, which is safe.
    telemetry.failure("The page could not be answered", error);
    return json({ message: "Something failed on our side." }, 503);
  }
}

/** In bytes. Anything shorter fits one packet as it is. */
const WORTH_PACKING = 1000;

function send(event: PageEvent, { body, type, cache }: Content): HttpResult {
  const isPacked =
    body.length > WORTH_PACKING && /\bgzip\b/.test(headerIn(event, "accept-encoding") ?? "");
  return {
    statusCode: 200,
    headers: {
      ...HEADERS,
      "content-type": type,
      "cache-control": cache,
      ...(isPacked && { "content-encoding": "gzip" }),
    },
    body: (isPacked ? gzipSync(body) : Buffer.from(body)).toString("base64"),
    isBase64Encoded: true,
  };
}
