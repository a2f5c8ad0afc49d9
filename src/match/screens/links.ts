/** Links to the page on which wheels are turned by hand. */

import { type Message, withLink } from "../../discord/message.ts";
import type { Links } from "../../player/model/keys.ts";
import type { Reader } from "../../player/request.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts, PublicFacts } from "../model/facts.ts";
import { seatPass } from "../model/pass.ts";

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
