import { changeDocument } from "../../store/documents.ts";
import type { Failure } from "../../store/duty.ts";
import { type Duty, runDuty } from "../../store/duty.ts";
import { leasableDocument } from "../../store/lease.ts";
import { EXTENSIONS, type Extensions } from "../kinds/extensions.ts";
import { listMatches } from "../kinds/lists.ts";
import { matchKey } from "../kinds/matches.ts";
import { matchDuty } from "./duty.ts";

const GAMES_A_STEP = 10;

interface Showing {
  readonly extensions: Extensions;
  readonly outcome?: { readonly kind: "shown" } | Failure;
}

/**
 * Shows a page of live games their extended deadlines, and saving the cursor wakes the next. A game
 * that this misses still gets its time, when its clock next comes due.
 */
export const extensionDuty: Duty<Extensions, Showing, { cursor: string }, { kind: "shown" }> = {
  item: () => leasableDocument(EXTENSIONS),
  load: async ({ lease }) => ({ extensions: lease.stored }),
  plan: ({ extensions: { cursor }, outcome }) => (cursor === null || outcome ? [] : [{ cursor }]),

  async perform(worker, { extensions: { granted } }, { cursor }) {
    const { table, telemetry } = worker;
    const page = await listMatches(table, { state: "live" }, GAMES_A_STEP, cursor);
    await Promise.all(
      page.map(({ match }) =>
        runDuty(worker, matchDuty, matchKey(match), true).catch((error: unknown) =>
          telemetry.failure("An extension could not be shown", error, { item: match }),
        ),
      ),
    );
    const next = page[GAMES_A_STEP - 1]?.cursor ?? null;
    await changeDocument(table, EXTENSIONS, (current) => {
      const isSameRound = current.granted.at(-1)?.id === granted.at(-1)?.id;
      return isSameRound && current.cursor === cursor ? { ...current, cursor: next } : current;
    });
    return { kind: "shown" };
  },

  record: (showing, _step, outcome) => ({ ...showing, outcome }),
  part: ({ outcome }, now) =>
    outcome?.kind === "failed" ? { errors: [outcome.error], due: { queue: "owed", at: now } } : {},
};
