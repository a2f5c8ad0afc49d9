import { lastErasedAt } from "../../player/kinds/erasures.ts";
import { changePlayer, playerKind, readPlayer } from "../../player/kinds/players.ts";
import { type Player, release, reserve, type SeatRefusal } from "../../player/model/player.ts";
import type { Table } from "../../store/database.ts";
import { UnreadableItem } from "../../store/format.ts";
import { change, readVersioned } from "../../store/items.ts";
import type { Service } from "../../store/service.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { MINUTE } from "../../system/time.ts";
import { closureOf } from "../model/challenge.ts";
import { type Identity, matchIdFrom } from "../model/id.ts";
import { belongsTo, isOpen, type Match } from "../model/match.ts";
import { createMatch, readMatch, readMatches, type Stored } from "./matches.ts";

/** No handler is still on its way to writing a match that it reserved this long ago. */
export const RESERVATION = 15 * MINUTE;

/** `spent`: over, and only waiting for the worker to count it. `dead`: it leads nowhere. */
type Standing = "open" | "spent" | "dead";

export interface Reservation {
  readonly id: string;
  readonly at: number;
  readonly standing: Standing;
  readonly stored: Stored | UnreadableItem | undefined;
}

/** Follows each id on a player's list. */
async function readReservations(
  table: Table,
  { id: user, open }: Player,
  now: number,
): Promise<Reservation[]> {
  const found = await readMatches(
    table,
    open.map(({ id }) => id),
  );
  return open.map(({ id, at }, n) => {
    const unwritten = now < at + RESERVATION ? "open" : "dead";
    return { id, at, stored: found[n], standing: standingOf(found[n], user, now) ?? unwritten };
  });
}

/** Undefined if the player is not in the match, but might be about to be. */
function standingOf(
  stored: Reservation["stored"],
  user: string,
  now: number,
): Standing | undefined {
  if (!stored) return undefined;
  if (stored instanceof UnreadableItem) return "open";
  const { match, ledger } = stored;
  if (match.kind === "challenge") {
    if (closureOf(match, now)) return ledger.counted ? "dead" : "spent";
    return belongsTo(match, user) ? "open" : undefined;
  }
  if (!belongsTo(match, user) || ledger.counted) return "dead";
  return isOpen(match) ? "open" : "spent";
}

/** An id that has been reserved afresh since it was followed is left alone. */
function prune(player: Player, reservations: readonly Reservation[]): Player {
  const dead = player.open.filter(({ id, at }) =>
    reservations.some((one) => one.id === id && one.at === at && one.standing === "dead"),
  );
  return dead.length > 0
    ? release(
        player,
        dead.map(({ id }) => id),
      )
    : player;
}

/**
 * Gives the match that `idSource` leads to, which `prepare` makes unless it is there already. An id
 * that another source has taken is passed over. `owner` is one of its players.
 */
export async function openMatch<Code extends string = never>(
  { table }: Service,
  { idSource, owner }: { idSource: string; owner: string },
  prepare: (identity: Identity) => Promise<Match | Refused<Code>>,
): Promise<Stored | Refused<Code>> {
  for (let taken = 0; ; taken++) {
    const id = matchIdFrom(idSource, taken);
    let stored = await readMatch(table, id);
    if (!stored) {
      const match = await prepare({ id, idSource });
      if (isRefused(match)) return match;
      stored = await createMatch(table, match);
    }
    const { match } = stored;
    if (match.idSource === undefined ? belongsTo(match, owner) : match.idSource === idSource)
      return stored;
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
  const from = await readVersioned(table, playerKind.at(user));
  // What was asked before their deletion ended must not bring them back.
  if (from.version === 0 && now <= (await lastErasedAt(table, user))) return refuse("erasing");
  const seat = (player: Player, exists: boolean): Player | Refused<SeatRefusal> =>
    exists || from.version === 0 ? reserve(player, match, now, leaving) : refuse("erasing");
  let outcome = await change(table, playerKind.at(user), seat, { from });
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
