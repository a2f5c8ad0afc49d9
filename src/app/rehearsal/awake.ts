/** Keeps a function ready, so that a player who comes after an idle hour meets no cold start. */

import type { HttpEvent, HttpResult } from "../../discord/request.ts";
import { matchKey } from "../../match/kinds/matches.ts";
import { get } from "../../store/database.ts";
import type { Service } from "../../store/service.ts";
import type { REHEARSE } from "../../system/stage.ts";
import { logAnswer } from "../../system/telemetry.ts";
import { MOCK_GAME } from "./mock.ts";

/**
 * The schedule's event can come only by Lambda's own API: whatever is sent to a function's URL
 * arrives inside `body`.
 */
export function keptAwake<Event extends HttpEvent>(
  { table, telemetry }: Service,
  answer: (event: Event) => Promise<HttpResult>,
  rehearse: () => Promise<void>,
): (event: Event | typeof REHEARSE) => Promise<HttpResult | undefined> {
  let events = 0;
  return async (event) => {
    const isCold = events++ === 0;
    if (!("rehearse" in event)) {
      logAnswer(isCold);
      return answer(event);
    }
    // This finds nothing. It keeps the connection open.
    const reading = get(table, matchKey(MOCK_GAME)).catch((error: unknown) =>
      telemetry.setback("A rehearsal could not reach the table", error),
    );
    await Promise.all([reading, rehearse()]);
    return undefined;
  };
}
