/** Takes a player who is deleting their data out of their matches. */

import { type Leaver, noteLeftover, orLeaveOver } from "../../player/kinds/leftovers.ts";
import { changeKnownPlayer, playerKey } from "../../player/kinds/players.ts";
import { type Player, release } from "../../player/model/player.ts";
import { type Key, remove, type Table, update } from "../../store/database.ts";
import type { Forget } from "../../store/duty.ts";
import { unreadableKeyIn } from "../../store/format.ts";
import type { Act } from "../../system/act.ts";
import type { Refused } from "../../system/refusal.ts";
import { SECOND } from "../../system/time.ts";
import { readHistory } from "../kinds/history.ts";
import { changeMatch, readMatch, type Stored } from "../kinds/matches.ts";
import { RESERVATION } from "../kinds/reservations.ts";
import { readTraces, removeTrace } from "../kinds/traces.ts";
import { abandon, anonymiseChallenge } from "../model/challenge.ts";
import { isOwedNotice } from "../model/debts.ts";
import { anonymise, resign } from "../model/ending.ts";
import { type Match, stateOf, usersIn } from "../model/match.ts";
import { seatOf } from "../model/occupant.ts";
import { isHistory } from "../model/rematch.ts";
import type { MatchListener } from "./listeners.ts";

const MATCHES_A_STEP = 25;
/** An old game has five messages at most, so this takes one of Discord's 50 calls a second. */
const BETWEEN_OLD_GAMES = 5 * SECOND;

/** Removes what other features keep of two players together. */
type ForgetPair = (table: Table, one: string, other: string) => Promise<void>;

/** `unjoined`: there is no such match, or it is a challenge that they may be about to accept. */
type Forgotten = "through" | "waiting" | "unjoined";

export function forgetMatches(forgetPair: ForgetPair): Forget<Player> {
  return async ({ table, clock }, player) => {
    const leaver = { user: player.id, at: clock.now() };
    const forget = (id: string): Promise<Forgotten | undefined> =>
      orLeaveOver(table, leaver, forgetMatch(table, id, leaver, forgetPair));

    // The lists come first, since a match that is counted moves from them to a row.
    const listed = [...player.open, ...player.invited.map((id) => ({ id, at: 0 }))];
    const done: string[] = [];
    for (const { id, at } of listed) {
      const progress = await forget(id);
      const mayYetNameThem = progress === "unjoined" && leaver.at < at + RESERVATION;
      if (progress !== "waiting" && !mayYetNameThem) done.push(id);
    }
    if (done.length > 0) await changeKnownPlayer(table, player.id, (one) => release(one, done));

    const rows = [
      ...(await readTraces(table, player.id, MATCHES_A_STEP)),
      ...(await readHistory(table, player.id, MATCHES_A_STEP)),
    ];
    let removed = 0;
    for (const { key, match } of rows) {
      if ((await forget(match)) !== "waiting") removed += Number(await remove(table, key));
    }
    if (removed > 0) return "more";
    return rows.length > 0 || done.length < listed.length ? "waiting" : "through";
  };
}

/** Ends a match for them, waits until it is counted, and then takes their name out of it. */
export async function forgetMatch(
  table: Table,
  id: string,
  leaver: Leaver,
  forgetPair: ForgetPair,
): Promise<Forgotten> {
  const { user, at } = leaver;
  const found = await readMatch(table, id);
  if (!found) return "unjoined";
  const { stored } = await changeMatch(table, found, { at }, (one) => leave(one, user, { at }));
  const { match, ledger } = stored;
  if (!usersIn(match).includes(user))
    return stateOf(match) === "challenge" ? "unjoined" : "through";

  // Nothing is written about them after the count. If damage holds that up, it will pass them over.
  if (!ledger.counted) {
    const damaged = damageBehind(stored);
    if (!damaged) return "waiting";
    await noteLeftover(table, leaver, damaged);
  }
  if (mayHaveUnrecorded(stored, user)) return "waiting";
  const opponent = match.kind === "started" && usersIn(match).find((other) => other !== user);
  if (opponent) await forgetPair(table, opponent, user);
  const isOld = match.kind === "started" && isHistory(match, at);
  const act = { at: Math.max(match.changedAt, isOld ? await nextSlot(table, leaver) : at) };
  await changeMatch(table, stored, act, (one) => withoutName(one, user, act));
  return "through";
}

/** A message that was sent to them can be looked for only while the match says who they are. */
function mayHaveUnrecorded({ match, ledger }: Stored, user: string): boolean {
  if (match.kind === "challenge" || match.origin.kind === "solo") return false;
  const seat = seatOf(match, user);
  return !!seat && (ledger.deliveries[seat].mayHaveStrays || isOwedNotice(match, ledger, seat));
}

/** Resigns, withdraws or declines. */
function leave(match: Match, user: string, act: Act): Match | Refused {
  if (!usersIn(match).includes(user)) return match;
  if (match.kind === "challenge") return abandon(match, user, act);
  const seat = seatOf(match, user);
  return seat ? resign(match, seat, act) : match;
}

function withoutName(match: Match, user: string, act: Act): Match {
  if (match.kind === "challenge") return anonymiseChallenge(match, user, act);
  const seat = seatOf(match, user);
  return seat ? anonymise(match, seat, act) : match;
}

/** The unreadable item at which the worker's last visit to a match stopped. */
function damageBehind({ match, ledger: { retry, lastError } }: Stored): Key | undefined {
  const isCurrent = retry && lastError && lastError.at >= match.changedAt;
  return isCurrent ? unreadableKeyIn(lastError.cause) : undefined;
}

/**
 * When an old game's messages may be rewritten. Its change is dated then, and the worker waits for
 * that, so a long history crowds out nobody's notice.
 */
async function nextSlot(table: Table, { user, at }: Leaver): Promise<number> {
  const counting = { set: {}, add: { oldGames: 1 }, only: "attribute_exists(#pk)" };
  const item = await update(table, playerKey(user), counting);
  return at + (Number(item?.oldGames ?? 1) - 1) * BETWEEN_OLD_GAMES;
}

export const traceListener: MatchListener = {
  async removed({ table }, match) {
    for (const user of usersIn(match)) await removeTrace(table, user, match.id);
  },
};
