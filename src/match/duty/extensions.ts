import { type Duty, runDuty } from "../../store/duty.ts";
import { change } from "../../store/items.ts";
import { EXTENSIONS, type Extensions } from "../kinds/extensions.ts";
import { listMatches } from "../kinds/lists.ts";
import { matchKind, type Stored } from "../kinds/matches.ts";

const GAMES_A_STEP = 10;

/**
 * Shows a page of live games their extended deadlines, and saving the cursor wakes the next. A game
 * that this misses still gets its time, when its clock next comes due.
 */
export function extensionDuty(matchDuty: Duty<Stored>): Duty<Extensions> {
  return async (worker) => {
    const { table, telemetry, lease } = worker;
    const { granted, cursor } = lease.stored;
    if (cursor === null) return {};
    const page = await listMatches(table, { state: "live" }, GAMES_A_STEP, cursor);
    await Promise.all(
      page.map(({ match }) =>
        runDuty(worker, matchKind.at(match), matchDuty, true).catch((error: unknown) =>
          telemetry.failure("An extension could not be shown", error, { item: match }),
        ),
      ),
    );
    const next = page[GAMES_A_STEP - 1]?.cursor ?? null;
    await change(table, EXTENSIONS, (current) => {
      const isSameRound = current.granted.at(-1)?.id === granted.at(-1)?.id;
      return isSameRound && current.cursor === cursor ? { ...current, cursor: next } : current;
    });
    return {};
  };
}
