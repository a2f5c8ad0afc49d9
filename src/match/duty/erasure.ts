/** Takes a player who is deleting their data out of their matches. */

import { changeKnownPlayer } from "../../player/kinds/players.ts";
import type { Player } from "../../player/model/player.ts";
import { remove, type Table } from "../../store/database.ts";
import type { Forget } from "../../store/duty.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Act } from "../../system/act.ts";
import type { Refused } from "../../system/refusal.ts";
import { type HistoryRow, readHistory } from "../kinds/history.ts";
import { changeMatch, readMatch, readMatches } from "../kinds/matches.ts";
import { prune, readReservations } from "../kinds/reservations.ts";
import { abandon } from "../model/challenge.ts";
import { anonymise, resign } from "../model/ending.ts";
import type { Match } from "../model/match.ts";
import { peopleIn, seatOf } from "../model/occupant.ts";

const GAMES_A_STEP = 25;

/** `forgetPair` removes what other features keep of two players together. */
export function forgetMatches(
  forgetPair: (table: Table, one: string, other: string) => Promise<void>,
): Forget<Player> {
  /** False if it must wait, because its result has not reached the opponent yet. */
  async function forgetGame(
    table: Table,
    user: string,
    row: HistoryRow,
    act: Act,
  ): Promise<boolean> {
    const stored = await readMatch(table, row.match);
    if (stored?.match.kind === "started") {
      if (!stored.ledger.counted) return false;
      const opponent = peopleIn(stored.match).find(({ id }) => id !== user);
      if (opponent) await forgetPair(table, opponent.id, user);
      await changeMatch(table, stored, act, (match) => {
        const seat = match.kind === "started" && seatOf(match, user);
        return seat ? anonymise(match, seat, act) : match;
      });
    }
    await remove(table, row.key);
    return true;
  }

  return async ({ table, clock }, player) => {
    const act = { at: clock.now() };
    // Their results are counted first, so that nothing is written about them afterwards.
    if ((await leaveMatches(table, player, act)) > 0) return "waiting";
    const rows = await readHistory(table, player.id, GAMES_A_STEP);
    if (rows.length === 0) return "through";
    let forgotten = 0;
    for (const row of rows) forgotten += Number(await forgetGame(table, player.id, row, act));
    return forgotten > 0 ? "more" : "waiting";
  };
}

/** Resigns, withdraws and declines. Gives how many of their matches are yet to be counted. */
async function leaveMatches(table: Table, player: Player, act: Act): Promise<number> {
  const leave = (match: Match): Match | Refused => {
    if (match.kind === "challenge") return abandon(match, player.id, act);
    const seat = seatOf(match, player.id);
    return seat ? resign(match, seat, act) : match;
  };
  const reservations = await readReservations(table, player, act.at);
  const found = [
    ...reservations.map(({ stored }) => stored),
    ...(await readMatches(table, player.invited)),
  ];
  for (const stored of found) {
    if (stored && !(stored instanceof UnreadableItem)) await changeMatch(table, stored, act, leave);
  }
  const { open } = await changeKnownPlayer(table, player.id, (known) => prune(known, reservations));
  const damaged = found.find((stored) => stored instanceof UnreadableItem);
  if (damaged) throw damaged;
  return open.length;
}
