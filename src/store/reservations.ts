import { closureOf } from "../match/challenge.ts";
import { belongsTo, isOpen } from "../match/match.ts";
import { type Player, release } from "../match/player.ts";
import { MINUTE } from "../system/time.ts";
import type { Table } from "./database.ts";
import { UnreadableItem } from "./format.ts";
import { readMatches, type Stored } from "./matches.ts";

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
export async function readReservations(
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
    if (closureOf(match, now)) return "dead";
    return belongsTo(match, user) ? "open" : undefined;
  }
  if (!belongsTo(match, user) || ledger.counted) return "dead";
  return isOpen(match) ? "open" : "spent";
}

/** An id that has been reserved afresh since it was followed is left alone. */
export function prune(player: Player, reservations: readonly Reservation[]): Player {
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
