import { eventIdOf, readEvents } from "../../event/kinds/events.ts";
import { gamesOwed } from "../../event/model/ledger.ts";
import type { Item } from "../../store/database.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";

/** An event that cannot be read has no `owed`. */
export interface EventOwing {
  readonly id: string;
  readonly owed?: { readonly games: number; readonly tries: number };
}

/** The events among some entries of the due index. */
export async function eventsOwing({ table }: Service, due: readonly Item[]): Promise<EventOwing[]> {
  const ids = [...new Set(due.filter(({ sk }) => sk === "event").map(eventIdOf))];
  const found = await readEvents(table, ids);
  return ids.flatMap((id, n): EventOwing[] => {
    const stored = found[n];
    if (stored instanceof UnreadableItem) return [{ id }];
    if (!stored) return [];
    const owed = {
      games: gamesOwed(stored.event, stored.ledger).length,
      tries: stored.ledger.tries,
    };
    return owed.games + owed.tries > 0 ? [{ id, owed }] : [];
  });
}
