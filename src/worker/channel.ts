/** The worker's messages in the channel where a match began, and tidying up after all of them. */

import { deleteMessage, editMessage, isLasting, postMessage } from "../discord/channels.ts";
import type { Seat } from "../game/frame.ts";
import { publicFactsOf } from "../match/facts.ts";
import { type Board, cardEditionOf, type Ledger, nudgeOwed } from "../match/ledger.ts";
import type { StartedMatch } from "../match/match.ts";
import { cardOf, mentionOf } from "../screens/card.ts";
import { wordsOfLocale } from "../screens/words/languages.ts";
import { minding } from "./strays.ts";
import { nonceOf, type Visit } from "./visit.ts";

const INVALID_FORM = 50035;

/** A card that was deleted, or a channel that refuses us, stays as it is. Other errors go on. */
function letBe({ match, telemetry }: Visit, error: unknown): void {
  if (!isLasting(error)) throw error;
  if (error.code === INVALID_FORM)
    telemetry.failure("A message was malformed", error, { item: match.id });
}

export async function bringCard(visit: Visit): Promise<void> {
  const { match, ledger, rest, clock } = visit;
  const { channel } = match.place;
  const { card } = ledger;
  const message = card.message ?? match.card;
  const content = cardOf({ match, ledger }, clock.now());
  const edition = cardEditionOf(match);
  try {
    if (message) await editMessage(rest, { channel, message }, content);
    else {
      // A rematch, or a challenge that was accepted in private, has no card yet.
      const sending = { nonce: nonceOf(match.id, edition), silent: true };
      card.message = (await postMessage(rest, channel, content, sending)).message;
    }
  } catch (error) {
    letBe(visit, error);
  }
  card.shows = edition;
}

/** Stands in for a DM, and replaces the last such message so that the channel does not fill up. */
export async function mentionInChannel(
  visit: Visit<StartedMatch>,
  seat: Seat,
  why: "closed" | "off",
): Promise<void> {
  const { match, ledger, rest } = visit;
  const { channel, locale, canPost } = match.place;
  if (!canPost) return;
  const board = ledger.boards[seat];
  const message = mentionOf(wordsOfLocale(locale), publicFactsOf(match, ledger), seat, why);
  const nonce = nonceOf(match.id, seat, match.alerts[seat], nudgeOwed(match, ledger, seat));
  try {
    const posted = await minding(
      board,
      postMessage(rest, channel, message, { nonce, silent: false }),
    );
    if (board.mention?.message !== posted.message) discard(ledger, board, "mention");
    board.mention = posted;
  } catch (error) {
    letBe(visit, error);
  }
}

export function discard(ledger: Ledger, board: Board, which: "posted" | "mention"): void {
  if (board[which]) ledger.litter.push(board[which]);
  board[which] = null;
}

export async function clearLitter(visit: Visit): Promise<void> {
  const { ledger, rest } = visit;
  for (const posted of [...ledger.litter]) {
    await deleteMessage(rest, posted).catch((error: unknown) => letBe(visit, error));
    ledger.litter.shift();
  }
}
