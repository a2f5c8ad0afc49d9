import { randomUUID } from "node:crypto";
import * as z from "zod/mini";
import { SECOND } from "../system/time.ts";
import type { File } from "./message.ts";
import { type Incoming, transmit } from "./transport.ts";

/** Discord asks for a URL. The project has no site, so this is its package URL. */
const USER_AGENT = "DiscordBot (pkg:generic/downfall-discord, 1.0.0)";

export function apiUrlSetting(): string {
  return (process.env.DISCORD_API_URL || "https://discord.com/api/v10").replace(/\/+$/, "");
}

export interface Api {
  readonly apiUrl: string;
  readonly fetch?: typeof transmit;
}

export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly body?: unknown;
  readonly files?: readonly File[];
  /** In milliseconds. */
  readonly timeout?: number;
  /** Whether it may be sent again at once, if the connection turns out to be dead. */
  readonly mayRepeat?: boolean;
}

export const CALL_TIMEOUT = 8000;

/** Its message never holds the path or a header, since both can carry tokens. */
export class DiscordError extends Error {
  override readonly name = "DiscordError";

  constructor(
    /** 0 if no answer came. */
    readonly status: number,
    /** Discord's own error code. */
    readonly code?: number,
    /** For a 429: how long to wait, in milliseconds, and whether every route must. */
    readonly limit?: { readonly wait: number | undefined; readonly global: boolean },
    /** For a form that was refused: the field, and the kind of its fault. */
    field?: string,
  ) {
    const parts = [`status ${status}`, code && `code ${code}`, field];
    super(status === 0 ? "no answer" : parts.filter(Boolean).join(", "));
  }

  /** Whether the call may have taken effect all the same. */
  get uncertain(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** Whether Discord refused with one of these codes. */
export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordError && codes.some((code) => code === error.code);
}

/** What an answer's headers say of its route's limit. */
export interface Quota {
  readonly remaining: number;
  /** In milliseconds. */
  readonly resetAfter: number;
}

interface Bot {
  readonly token: string;
  readonly onQuota: (quota: Quota) => void;
}

const lenient = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> =>
  z.catch(z.optional(schema), undefined);

const refusalSchema = z.object({
  code: lenient(z.number()),
  retry_after: lenient(z.number()),
  global: lenient(z.boolean()),
});

/** One request to Discord, with no retry. Gives the answer's JSON, if it has any. */
export async function callDiscord(api: Api, call: Call, bot?: Bot): Promise<unknown> {
  const { body, type } = encode(call);
  const headers = {
    "User-Agent": USER_AGENT,
    ...(type && { "Content-Type": type }),
    ...(bot && { Authorization: `Bot ${bot.token}` }),
  };
  const signal = AbortSignal.timeout(call.timeout ?? CALL_TIMEOUT);
  let response: Incoming;
  let text: string;
  try {
    const init = { method: call.method, headers, body, signal, mayRepeat: call.mayRepeat };
    response = await (api.fetch ?? transmit)(api.apiUrl + call.path, init);
    text = await response.text();
  } catch {
    throw new DiscordError(0);
  }
  const remaining = numberIn(response, "x-ratelimit-remaining");
  const resetAfter = numberIn(response, "x-ratelimit-reset-after");
  if (remaining !== undefined && resetAfter !== undefined) {
    bot?.onQuota({ remaining, resetAfter: Math.ceil(resetAfter * SECOND) });
  }
  const answer = parseJson(text);
  if (response.status >= 200 && response.status < 300) return answer;
  throw errorOf(response, Object(answer));
}

function numberIn({ headers }: Incoming, name: string): number | undefined {
  const value = Number.parseFloat(headers.get(name) ?? "");
  return Number.isFinite(value) ? value : undefined;
}

function errorOf(response: Incoming, answer: { readonly errors?: unknown }): DiscordError {
  const { status, headers } = response;
  const { code, retry_after, global } = refusalSchema.parse({ ...answer });
  if (status !== 429) return new DiscordError(status, code, undefined, faultIn(answer.errors));
  const seconds = retry_after ?? numberIn(response, "retry-after");
  const wait = seconds === undefined ? undefined : Math.ceil(seconds * SECOND);
  const scope = headers.get("x-ratelimit-scope");
  // A 429 that says neither comes from the proxy in front of Discord, and holds for the whole address.
  const isGlobal = scope ? scope === "global" : retry_after === undefined;
  return new DiscordError(status, code, { wait, global: global ?? isGlobal });
}

/** Discord nests errors as the form was nested. Their messages can quote a value, so are left out. */
function faultIn(errors: unknown, path: readonly string[] = []): string | undefined {
  const [first] = typeof errors === "object" ? Object.entries(errors ?? {}) : [];
  if (!first) return undefined;
  const [name, inner] = first;
  if (name !== "_errors") return faultIn(inner, [...path, name]);
  return `${path.join(".")} ${Object(Object(inner)[0]).code}`.trim();
}

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  png: "image/png",
  gif: "image/gif",
  json: "application/json",
};

function encode({ body, files = [] }: Call): { body?: string | Uint8Array; type?: string } {
  if (body === undefined) return {};
  const payload = JSON.stringify(body);
  if (files.length === 0) return { body: payload, type: "application/json" };
  // The boundary is random, so no text of a user's can end a part. The files' names are ours.
  const boundary = randomUUID();
  const start = `--${boundary}\r\nContent-Disposition: form-data; name=`;
  const parts: (string | Uint8Array)[] = [`${start}"payload_json"\r\n\r\n${payload}`];
  for (const [index, { name, bytes }] of files.entries()) {
    const type = MEDIA_TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    const head = `${start}"files[${index}]"; filename="${name}"\r\nContent-Type: ${type}`;
    parts.push(`\r\n${head}\r\n\r\n`, bytes);
  }
  const form = [...parts, `\r\n--${boundary}--\r\n`].map((part) => Buffer.from(part));
  return { body: Buffer.concat(form), type: `multipart/form-data; boundary=${boundary}` };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
