import * as z from "zod/mini";

/** Discord's error codes, each with its HTTP status. Code 0 is a bad bot token. */
const ERRORS = {
  0: [401, "401: Unauthorized"],
  10003: [404, "Unknown Channel"],
  10008: [404, "Unknown Message"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  20012: [403, "You are not authorized to perform this action on this application"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached"],
  40003: [400, "You are opening direct messages too fast"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged"],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  40333: [403, "The User-Agent must be DiscordBot (url, version)"],
  50001: [403, "Missing Access"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50013: [403, "Missing Permissions"],
  50027: [401, "Invalid Webhook Token"],
  50033: [400, "Invalid Recipient(s)"],
  50035: [400, "Invalid Form Body"],
  50109: [400, "The request body contains invalid JSON"],
  50278: [403, "Cannot send messages to this user due to having no mutual guilds"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** Discord saying no. Thrown at any depth, and turned into a response at the edge. */
export class Refusal extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, detail?: string) {
    super(detail === undefined ? ERRORS[code][1] : `${ERRORS[code][1]}: ${detail}`);
    this.code = code;
  }
}

/** Discord's response for an error code, with the right status: `refuse(50007)`. */
export function refuse(code: ErrorCode, message: string = ERRORS[code][1]): Response {
  const [status] = ERRORS[code];
  return Response.json({ message, code, ...(status === 429 && { retry_after: 1 }) }, { status });
}

/** A 429. With no `seconds` it is the one from the proxy in front, which is not JSON. */
export function rateLimited(seconds?: number): Response {
  if (seconds === undefined) {
    const headers = { "content-type": "text/html" };
    return new Response("<h1>You are being rate limited</h1>", { status: 429, headers });
  }
  return Response.json(
    { message: "You are being rate limited.", retry_after: seconds, global: true },
    {
      status: 429,
      headers: { "retry-after": `${Math.ceil(seconds)}`, "x-ratelimit-global": "true" },
    },
  );
}

const inEnglish = { error: z.locales.en().localeError };

/** Parses a request's body, or refuses it and names the field at fault. */
export function parseForm<T>(schema: z.ZodMiniType<T>, body: unknown): T {
  const result = schema.safeParse(body, inEnglish);
  if (result.success) return result.data;
  throw new Refusal(50035, z.prettifyError(result.error));
}
