import { editMessage, postMessage, refusalOrThrow } from "../discord/channels.ts";
import type { Message } from "../discord/message.ts";
import type { Seat } from "../game/frame.ts";
import { type Board, editionOf, isOwedNotice, nudgeOwed } from "../match/ledger.ts";
import type { StartedMatch } from "../match/match.ts";
import type { Player } from "../match/player.ts";
import { nudged } from "../match/timer.ts";
import { boardOf } from "../screens/board.ts";
import { wordsOfPlayer } from "../screens/words/languages.ts";
import { readMatch } from "../store/matches.ts";
import { SECOND } from "../system/time.ts";
import { discard, mentionInChannel } from "./channel.ts";
import { inDm } from "./dms.ts";
import { adoptStrays, minding } from "./strays.ts";
import { nonceOf, type Visit } from "./visit.ts";

/** How long a player's own answer has to say that it redrew their board. */
export const REDRAW_GRACE = 15 * SECOND;

/** Gives a player their one live board: a new DM if they must be notified, and else an edit. */
export async function bringBoard(
  visit: Visit<StartedMatch>,
  seat: Seat,
  player: Player,
): Promise<void> {
  const { match, ledger, clock } = visit;
  const board = ledger.boards[seat];
  const edition = editionOf(match, ledger);
  const wasNudged = nudgeOwed(match, ledger, seat) !== undefined;
  try {
    const wantsDms = player.settings.dms && !player.erasing;
    const wasUnsure = board.unsure;
    if (wasUnsure) await adoptStrays(visit, seat, player);
    board.unsure = false;

    if (!wantsDms) {
      discard(ledger, board, "posted");
      board.trouble = null;
      if (isOwedNotice(match, ledger, seat) && !player.erasing)
        await mentionInChannel(visit, seat, "off");
    } else if (isOwedNotice(match, ledger, seat)) {
      await notify(visit, seat, player);
    } else if (wasUnsure || !isRedrawing(visit, board)) {
      await refresh(visit, seat, player);
    } else if (!(await isRedrawn(visit, edition))) {
      if (clock.now() < match.changedAt + REDRAW_GRACE) return;
      await refresh(visit, seat, player);
    }
  } catch (error) {
    board.trouble ??= "failing";
    throw error;
  }
  if (wasNudged && ledger.timer) ledger.timer = nudged(ledger.timer);
  if (match.alerts[seat] === 0 && !wasNudged) discard(ledger, board, "mention");
  if (board.trouble === "failing") board.trouble = null;
  Object.assign(board, { shows: edition, told: match.version });
}

async function notify(visit: Visit<StartedMatch>, seat: Seat, player: Player): Promise<void> {
  if (await send(visit, seat, player, { silent: false })) {
    discard(visit.ledger, visit.ledger.boards[seat], "mention");
    return;
  }
  // Closed DMs refuse new messages, but a board that is there already can be kept current.
  await edit(visit, seat, player);
  await mentionInChannel(visit, seat, "closed");
}

async function refresh(visit: Visit<StartedMatch>, seat: Seat, player: Player): Promise<void> {
  if (!(await edit(visit, seat, player))) await send(visit, seat, player, { silent: true });
}

/** False if the player's DMs are closed. */
async function send(
  visit: Visit<StartedMatch>,
  seat: Seat,
  player: Player,
  { silent }: { silent: boolean },
): Promise<boolean> {
  const { match, ledger, rest } = visit;
  const board = ledger.boards[seat];
  const nudge = nudgeOwed(match, ledger, seat);
  const nonce = nonceOf(match.id, seat, editionOf(match, ledger), nudge, board.posted?.message);
  const message = draw(visit, seat, player);
  const posted = await inDm(visit, player, (channel) =>
    minding(board, postMessage(rest, channel, message, { nonce, silent })),
  );
  board.trouble = posted ? null : "closed";
  if (!posted) return false;
  discard(ledger, board, "posted");
  Object.assign(board, { posted, editedAt: 0 });
  return true;
}

/** False if there is no board that can be edited. */
async function edit(visit: Visit<StartedMatch>, seat: Seat, player: Player): Promise<boolean> {
  const { ledger, rest, clock } = visit;
  const board = ledger.boards[seat];
  if (!board.posted) return false;
  try {
    await editMessage(rest, board.posted, draw(visit, seat, player));
    return true;
  } catch (error) {
    if (["no-message", "no-channel"].includes(refusalOrThrow(error))) board.posted = null;
    return false;
  } finally {
    board.editedAt = clock.now();
  }
}

function draw({ match, ledger, clock }: Visit<StartedMatch>, seat: Seat, player: Player): Message {
  const words = wordsOfPlayer(player, match.players[seat]?.locale ?? match.place.locale);
  // A board that arrives has no need to say that boards are not arriving.
  const boards = { ...ledger.boards, [seat]: { ...ledger.boards[seat], trouble: null } };
  const game = { match, ledger: { ...ledger, boards }, seat };
  return boardOf(game, { words, player, now: clock.now() }, { animated: true });
}

/** Whether the last change was made on this very board, and no edit of ours can have crossed it. */
function isRedrawing({ match, lease: { stored } }: Visit, { posted, editedAt }: Board): boolean {
  const isSameBoard = posted !== null && stored.redrawing === posted.message;
  return isSameBoard && stored.match.version === match.version && editedAt < match.changedAt;
}

/** The answer's record often comes just after the lease was taken, so it is worth a second read. */
async function isRedrawn({ table, match, lease }: Visit, edition: string): Promise<boolean> {
  return (
    lease.stored.redrawn === edition || (await readMatch(table, match.id))?.redrawn === edition
  );
}
