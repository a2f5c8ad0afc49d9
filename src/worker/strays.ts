/**
 * Messages that were sent but never recorded. A nonce stops a second copy for a few minutes only,
 * so a worker that is unsure asks Discord what is there.
 */

import { isLasting, type Recent, recentMessages } from "../discord/channels.ts";
import { DiscordError } from "../discord/http.ts";
import { timeOf } from "../discord/snowflake.ts";
import type { Seat } from "../game/frame.ts";
import { type Board, isOwedNotice, nudgeOwed } from "../match/ledger.ts";
import type { StartedMatch } from "../match/match.ts";
import type { Player } from "../match/player.ts";
import { nudged } from "../match/timer.ts";
import { readCustomId } from "../screens/custom-id.ts";
import { inDm } from "./dms.ts";
import type { Visit } from "./visit.ts";

/** Notes on the board that a message whose sending failed may have arrived all the same. */
export function minding<T>(board: Board, sending: Promise<T>): Promise<T> {
  return sending.catch((error: unknown) => {
    board.unsure ||= error instanceof DiscordError && error.uncertain;
    throw error;
  });
}

export async function adoptStrays(
  visit: Visit<StartedMatch>,
  seat: Seat,
  player: Player,
): Promise<void> {
  const { match, ledger, rest } = visit;
  // Even if their DMs are off by now: a stray would be a second board when they come on again.
  if (player.dmChannel || (player.settings.dms && !player.erasing)) {
    const dms = await inDm(visit, player, (channel) => recentMessages(rest, channel));
    adopt(visit, seat, "posted", dms ?? []);
  }
  if (!match.place.canPost || !isOwedNotice(match, ledger, seat)) return;
  const said = await recentMessages(rest, match.place.channel).catch((error: unknown) => {
    // A channel that we may not read must not keep a player from their DM.
    if (isLasting(error)) return [];
    throw error;
  });
  const isMention = ({ pings, customIds }: Recent): boolean =>
    pings.includes(player.id) && customIds.some((id) => readCustomId(id)?.detail === "mention");
  adopt(visit, seat, "mention", said.filter(isMention));
}

/** The newest is kept and the others become litter. What they told their player is not told again. */
function adopt(
  { match, ledger }: Visit<StartedMatch>,
  seat: Seat,
  which: "posted" | "mention",
  recent: readonly Recent[],
): void {
  const board = ledger.boards[seat];
  const known = board[which];
  const recorded = [known, ...ledger.litter].map((posted) => posted?.message);
  const strays = recent.flatMap(({ posted, customIds }) => {
    const shown = customIds.map((id) => readCustomId(id)?.match).find(Boolean);
    if (shown?.id !== match.id || recorded.includes(posted.message)) return [];
    return { posted, version: Math.min(shown.version, match.version) };
  });
  const [newest] = strays;
  if (!newest) return;

  const all = [...strays.map(({ posted }) => posted), ...(known ? [known] : [])];
  const [kept, ...spare] = all.sort((a, b) => Number(BigInt(b.message) - BigInt(a.message)));
  ledger.litter.push(...spare);
  board[which] = kept ?? null;
  board.told = Math.max(board.told, ...strays.map(({ version }) => version));
  const nudge = nudgeOwed(match, ledger, seat);
  if (ledger.timer && nudge !== undefined && timeOf(newest.posted.message) >= nudge) {
    ledger.timer = nudged(ledger.timer);
  }
}
