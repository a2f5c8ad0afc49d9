/** Deleting a player's data. The worker takes these steps, in this order, until all is gone. */

import { changeKnownPlayer, playerDocument, readRows } from "../../player/kinds/players.ts";
import type { Player } from "../../player/model/player.ts";
import { versusKey } from "../../ranking/kinds.ts";
import { remove } from "../../store/database.ts";
import { readDocument, removeDocument } from "../../store/documents.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import type { Refused } from "../../system/refusal.ts";
import { type HistoryRow, readHistory } from "../kinds/history.ts";
import { changeMatch, readMatch, readMatches } from "../kinds/matches.ts";
import { prune, readReservations } from "../kinds/reservations.ts";
import { abandon } from "../model/challenge.ts";
import { anonymise, resign } from "../model/ending.ts";
import type { Match } from "../model/match.ts";
import { peopleIn, seatOf } from "../model/occupant.ts";

/** Resigns, withdraws and declines. Gives how many of their matches are yet to be counted. */
export async function leaveMatches({ table }: Service, player: Player, act: Act): Promise<number> {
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

const GAMES_A_STEP = 25;

/** Takes the player out of their latest finished games. Gives how many it found, and how many it could. */
export async function forgetGames(
  service: Service,
  user: string,
  act: Act,
): Promise<{ found: number; forgotten: number }> {
  const rows = await readHistory(service.table, user, GAMES_A_STEP);
  let forgotten = 0;
  for (const row of rows) forgotten += Number(await forgetGame(service, user, row, act));
  return { found: rows.length, forgotten };
}

/** False if it must wait, because its result has not reached the opponent yet. */
async function forgetGame(
  { table }: Service,
  user: string,
  row: HistoryRow,
  act: Act,
): Promise<boolean> {
  const stored = await readMatch(table, row.match);
  if (stored?.match.kind === "started") {
    if (!stored.ledger.counted) return false;
    const rival = peopleIn(stored.match).find(({ id }) => id !== user);
    if (rival) await remove(table, versusKey(rival.id, user));
    if (rival) await remove(table, versusKey(user, rival.id));
    await changeMatch(table, stored, act, (match) => {
      const seat = match.kind === "started" && seatOf(match, user);
      return seat ? anonymise(match, seat, act) : match;
    });
  }
  await remove(table, row.key);
  return true;
}

/** Their own item goes last, so the work is due until it is done. False if it has changed meanwhile. */
export async function removePlayer({ table }: Service, user: string): Promise<boolean> {
  const document = playerDocument(user);
  const { version } = await readDocument(table, document);
  for (const kind of ["versus", "rank", "month", "solved"] as const) {
    for await (const { pk, sk } of readRows(table, user, kind)) await remove(table, { pk, sk });
  }
  return removeDocument(table, document, version);
}
