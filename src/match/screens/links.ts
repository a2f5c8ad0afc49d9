/** Links to the page on which wheels are turned by hand. */

import { type Message, withLink } from "../../discord/message.ts";
import type { Links, Pass } from "../../player/model/keys.ts";
import type { Reader } from "../../player/request.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts, PublicFacts } from "../model/facts.ts";

/** What a key to this seat must say, as the game stands. */
export function seatPass({ id, view }: PlayerFacts, user: string): Extract<Pass, { to: "seat" }> {
  return {
    to: "seat",
    user,
    game: id,
    turns: view.turns.filter(({ seat }) => seat === view.seat).length,
  };
}

/** Only for a message that may show that face. */
export function withSeatLink(
  board: Message,
  facts: PlayerFacts,
  { words, player, links }: Reader,
): Message {
  return withLink(board, words.links.byHand, links?.to(seatPass(facts, player.id)));
}

export function withReplayLink(
  message: Message,
  { id }: PublicFacts,
  words: Words,
  links?: Links,
): Message {
  return withLink(message, words.links.replay, links?.to({ to: "replay", game: id }));
}
