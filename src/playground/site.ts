// The playground's web server: the chat with its files and its two calls, and the bot's own pages.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Host } from "../host/host.ts";
import { packageRoot } from "../host/package-root.ts";
import { type Action, actionSchema, type Result } from "./protocol.ts";
import type { Stage } from "./stage.ts";

const PAGE: Readonly<Record<string, readonly [file: string, type: string]>> = {
  "/": ["index.html", "text/html; charset=utf-8"],
  "/main.js": ["main.js", "text/javascript; charset=utf-8"],
  "/style.css": ["style.css", "text/css; charset=utf-8"],
};

const PICTURES: Readonly<Record<string, string>> = { ".png": "image/png", ".gif": "image/gif" };

const HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface Site {
  readonly stage: Stage;
  readonly act: (action: Action) => Promise<Result>;
  readonly host: Host;
}

export async function serveSite(request: Request, site: Site): Promise<Response> {
  const { pathname } = new URL(request.url);
  const isChat = pathname in PAGE || /^\/(api|files)\//.test(pathname);
  if (!isLocal(request) || (isChat && isFromElsewhere(request))) {
    return new Response("The playground answers only its own page, on this machine.", {
      status: 403,
    });
  }
  if (!isChat) return visit(request, site.host);
  const response = await route(request, site);
  for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
  return response;
}

/** Another site can reach 127.0.0.1 from the user's browser, or point its own name at it. */
function isLocal({ url, headers }: Request): boolean {
  const { port } = new URL(url);
  const host = headers.get("host");
  const suffix = port && `:${port}`;
  if (host !== `127.0.0.1${suffix}` && host !== `localhost${suffix}`) return false;
  return !headers.has("origin") || headers.get("origin") === `http://${host}`;
}

/** Anyone may link to the chat, but only the chat may load its parts. */
function isFromElsewhere({ url, headers }: Request): boolean {
  const site = headers.get("sec-fetch-site") ?? "none";
  return new URL(url).pathname !== "/" && site !== "none" && site !== "same-origin";
}

/** The bot's own pages come through this port, since the host's changes at each start. */
async function visit(request: Request, host: Host): Promise<Response> {
  const { statusCode, headers, body, isBase64Encoded } = await host.visit({
    rawPath: new URL(request.url).pathname,
    requestContext: { http: { method: request.method } },
    headers: Object.fromEntries(request.headers),
    body: await request.text(),
    isBase64Encoded: false,
  });
  const bytes = Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8");
  return new Response(bytes, { status: statusCode, headers });
}

async function route(request: Request, { stage, act }: Site): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  if (request.method === "POST" && pathname === "/api/act") {
    const isJson = request.headers.get("content-type")?.startsWith("application/json");
    const action = actionSchema.safeParse(isJson && (await request.json().catch(() => undefined)));
    if (!action.success) return Response.json({ problem: "That is no action." }, { status: 400 });
    return Response.json(await act(action.data));
  }
  if (request.method !== "GET") return notFound();
  if (pathname === "/api/scene") {
    const scene = await stage.sceneAfter(searchParams.get("after"), request.signal);
    return Response.json(scene, { headers: { "cache-control": "no-store" } });
  }

  const [, fileId] = /^\/files\/(\d+)\/[^/]+$/.exec(pathname) ?? [];
  if (fileId) {
    const type = PICTURES[extname(pathname)] ?? "application/octet-stream";
    return file(stage.disk.readFile(fileId), type, "private, max-age=86400, immutable");
  }
  const part = PAGE[pathname];
  return part
    ? file(readFile(join(packageRoot, "dist/page", part[0])), part[1], "no-cache")
    : notFound();
}

function file(
  content: Promise<string | Uint8Array>,
  type: string,
  cache: string,
): Promise<Response> {
  const headers = { "content-type": type, "cache-control": cache };
  return content.then((bytes) => new Response(bytes, { headers }), notFound);
}

function notFound(): Response {
  return new Response("Not found", { status: 404 });
}
