/** What the worker makes of a call that failed. */
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { HOUR, SECOND } from "../system/time.ts";
import { DiscordError } from "./http.ts";

/** Whether an operator must look. Discord's outages and refusals are only tried again. */
export function isOurFault(error: unknown): boolean {
  if (!(error instanceof DiscordError)) return true;
  return error.status === 401 || error.code === Code.InvalidFormBodyOrContentType;
}

export function mayHaveArrived(error: unknown): boolean {
  return error instanceof DiscordError && error.uncertain;
}

const FIRST_WAIT = 15 * SECOND;

/** How long to wait after so many tries have failed: longer each time, and as long as Discord asks. */
export function waitAfter(tries: number, errors: readonly unknown[], longest = HOUR): number {
  const asked = errors.map((one) => (one instanceof DiscordError ? (one.limit?.wait ?? 0) : 0));
  return Math.max(Math.min(FIRST_WAIT * 2 ** tries, longest), ...asked);
}
