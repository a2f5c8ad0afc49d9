// The playground's web server: the page, the chat's files, and the page's two calls.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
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

type Perform = (action: Action) => Promise<Result>;

export async function serveSite(request: Request, stage: Stage, act: Perform): Promise<Response> {
  const response = isOurs(request)
    ? await route(request, stage, act)
    : new Response("The playground answers only its own page, on this machine.", { status: 403 });
  for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
  return response;
}

/** Another site can reach 127.0.0.1 from the user's browser, or point its own name at it. */
function isOurs({ url, headers }: Request): boolean {
  const { port, pathname } = new URL(url);
  const host = headers.get("host");
  const suffix = port && `:${port}`;
  if (host !== `127.0.0.1${suffix}` && host !== `localhost${suffix}`) return false;
  if (headers.has("origin") && headers.get("origin") !== `http://${host}`) return false;
  const site = headers.get("sec-fetch-site") ?? "none";
  return pathname === "/" || site === "none" || site === "same-origin";
}

async function route(request: Request, stage: Stage, act: Perform): Promise<Response> {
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
