/** What every new match goes through: an id of its own, and a place on each player's list. */

import { type Identity, matchIdFrom } from "../match/id.ts";
import { belongsTo, type Match } from "../match/match.ts";
import { type Player, reserve, type SeatRefusal } from "../match/player.ts";
import { createMatch, readMatch, type Stored } from "../store/matches.ts";
import { changePlayer, readPlayer } from "../store/players.ts";
import { prune, readReservations } from "../store/reservations.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import type { Service } from "./service.ts";

/**
 * Gives the match that `seed` leads to, which `prepare` makes unless it is there already. An id
 * that another seed has taken is passed over. `owner` is one of its players.
 */
export async function openMatch<Code extends string = never>(
  { table }: Service,
  { seed, owner }: { seed: string; owner: string },
  prepare: (identity: Identity) => Promise<Match | Refused<Code>>,
): Promise<Stored | Refused<Code>> {
  for (let taken = 0; ; taken++) {
    const id = matchIdFrom(seed, taken);
    let stored = await readMatch(table, id);
    if (!stored) {
      const match = await prepare({ id, seed });
      if (isRefused(match)) return match;
      stored = await createMatch(table, match);
    }
    const { match } = stored;
    if (match.seed === undefined ? belongsTo(match, owner) : match.seed === seed) return stored;
  }
}

/**
 * Puts a match's id on a player's list before the match is written, which is how the limit holds
 * without a transaction. A full list is first cleared of ids that lead nowhere. `leaving` are
 * those whose place this match takes.
 */
export async function reserveSeat(
  { table }: Service,
  user: string,
  match: string,
  now: number,
  leaving: readonly string[] = [],
): Promise<Refused<SeatRefusal> | undefined> {
  let outcome = await changePlayer(table, user, (player) => reserve(player, match, now, leaving));
  if (isRefused(outcome) && outcome.code === "too-many-games") {
    const reservations = await readReservations(table, await readPlayer(table, user), now);
    const spent = reservations.filter(({ standing }) => standing === "spent").map(({ id }) => id);
    outcome = await changePlayer(table, user, (player) =>
      reserve(prune(player, reservations), match, now, [...spent, ...leaving]),
    );
  }
  return isRefused(outcome) ? outcome : undefined;
}

export type BlockRefusal = "blocked" | "you-blocked";

/** A block either way stops an invitation: someone whom the player has blocked could not accept it. */
export async function barToInviting(
  { table }: Service,
  player: Player,
  other: string,
): Promise<Refused<BlockRefusal> | undefined> {
  if (player.blocked.includes(other)) return { ...refuse("you-blocked"), user: other };
  const { blocked } = await readPlayer(table, other);
  return blocked.includes(player.id) ? refuse("blocked") : undefined;
}
