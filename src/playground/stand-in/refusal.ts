import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import * as z from "zod/mini";

/** The HTTP status that goes with an error code. Any other code has 400. */
const STATUSES: Readonly<Record<number, number>> = {
  [Code.GeneralError]: 401,
  [Code.InvalidWebhookToken]: 401,
  [Code.CannotSendMessagesToThisUser]: 403,
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds]: 403,
  [Code.CloudflareIsBlockingYourRequest]: 403,
  [Code.MissingAccess]: 403,
  [Code.MissingPermissions]: 403,
  [Code.NotAuthorizedToPerformThisActionOnThisApplication]: 403,
  [Code.ThreadLocked]: 403,
  [Code.UnknownChannel]: 404,
  [Code.UnknownGuild]: 404,
  [Code.UnknownInteraction]: 404,
  [Code.UnknownMember]: 404,
  [Code.UnknownMessage]: 404,
  [Code.UnknownWebhook]: 404,
  [Code.RequestEntityTooLarge]: 413,
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached]: 429,
};

/** Discord saying no. Thrown at any depth, and turned into a response at the edge. */
export class Refusal extends Error {
  readonly code: number;

  constructor(code: number, detail?: string) {
    super([Code[code], detail].filter(Boolean).join(": "));
    this.code = code;
  }
}

export function invalid(detail: string): Refusal {
  return new Refusal(Code.InvalidFormBodyOrContentType, detail);
}

/** Discord's response for any error code, with the right status: `refuse(50007)`. */
export function refuse(code: number, message: string = Code[code] ?? "Refused"): Response {
  const status = STATUSES[code] ?? 400;
  return Response.json({ message, code, ...(status === 429 && { retry_after: 1 }) }, { status });
}

/**
 * A 429, for all of the bot's calls or for one route's. The proxy in front of Discord does not
 * answer in JSON, and may not say how long to wait.
 */
export function rateLimited(
  seconds?: number,
  scope: "global" | "route" | "proxy" = "global",
): Response {
  const headers = new Headers(seconds ? { "retry-after": `${Math.ceil(seconds)}` } : {});
  if (seconds === undefined || scope === "proxy") {
    headers.set("content-type", "text/html");
    return new Response("<h1>You are being rate limited</h1>", { status: 429, headers });
  }
  const global = scope === "global";
  headers.set("x-ratelimit-scope", global ? "global" : "user");
  if (global) headers.set("x-ratelimit-global", "true");
  const body = { message: "You are being rate limited.", retry_after: seconds, global };
  return Response.json(body, { status: 429, headers });
}

const inEnglish = { error: z.locales.en().localeError };

/** Parses a request's body, or refuses it and names the field at fault. */
export function parseForm<T>(schema: z.ZodMiniType<T>, body: unknown): T {
  const result = schema.safeParse(body, inEnglish);
  if (result.success) return result.data;
  throw invalid(z.prettifyError(result.error));
}
