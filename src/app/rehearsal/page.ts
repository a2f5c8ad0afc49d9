/** Opens a board and plays a move, as the page would. */

import { ASK_PATH, type Ask } from "../../board/protocol.ts";
import { createPage, type PageEvent, type PageParts } from "../../board/routes.ts";
import { writeKey } from "../../player/model/keys.ts";
import { once } from "../../system/once.ts";
import { ACTORS, REHEARSED_GAME, REHEARSED_MOVE, withProps } from "./props.ts";

export function rehearsalOf(parts: PageParts): () => Promise<void> {
  const props = once(() => withProps(parts, parts.clock.now()));
  const handle = once(() => createPage(props()));
  return async () => {
    const { signer, table } = props();
    const pass = { to: "seat", user: ACTORS.front, game: REHEARSED_GAME, turns: 0 } as const;
    const key = writeKey(pass, await signer.secret(table));
    const act = "0".repeat(32);
    await handle()(visit());
    const { headers } = await handle()(
      visit({ ask: "play", key, act, version: 1, move: REHEARSED_MOVE }),
    );
    // Of all answers, only a game is long enough to be packed.
    if (!headers?.["content-encoding"])
      parts.telemetry.setback("A rehearsal went wrong", new Error("It got no game."));
  };
}

function visit(ask?: Ask): PageEvent {
  return {
    rawPath: ASK_PATH,
    requestContext: { http: { method: ask ? "POST" : "GET" } },
    headers: { "accept-encoding": "gzip" },
    body: JSON.stringify(ask),
  };
}
