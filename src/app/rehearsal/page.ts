/** Opens a board and plays a move, as the page would. */

import { ASK_PATH, type Ask } from "../../board/protocol.ts";
import { createPage, type PageEvent, type PageParts } from "../../board/routes.ts";
import { writeKey } from "../../player/model/keys.ts";
import { once } from "../../system/once.ts";
import { MOCK_GAME, MOCK_MOVE, MOCK_USERS, withMockTable } from "./mock.ts";

export function rehearsalOf(parts: PageParts): () => Promise<void> {
  const mock = once(() => withMockTable(parts, parts.clock.now()));
  const mockPage = once(() => createPage(mock()));
  return async () => {
    const { signer, table } = mock();
    const pass = { to: "seat", user: MOCK_USERS.front, game: MOCK_GAME, turns: 0 } as const;
    const key = writeKey(pass, await signer.secret(table));
    const act = "0".repeat(32);
    const handle = mockPage();
    await handle(eventOf());
    const { headers } = await handle(
      eventOf({ ask: "play", key, act, version: 1, move: MOCK_MOVE }),
    );
    // Of all answers, only a game is long enough to be packed.
    if (!headers?.["content-encoding"])
      parts.telemetry.setback("A rehearsal went wrong", new Error("It got no game."));
  };
}

/** With no question, a request for the page itself. */
function eventOf(ask?: Ask): PageEvent {
  return {
    rawPath: ASK_PATH,
    requestContext: { http: { method: ask ? "POST" : "GET" } },
    headers: { "accept-encoding": "gzip" },
    body: JSON.stringify(ask),
  };
}
