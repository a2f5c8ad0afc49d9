/** What a worker knows while it holds a match's lease, and the steps that it can take. */

import type { Posted, Recent } from "../../discord/channels.ts";
import type { Ensured } from "../../discord/posts.ts";
import type { PerSeat, Seat } from "../../game/frame.ts";
import type { Place } from "../../player/model/person.ts";
import type { Rating } from "../../player/model/rating.ts";
import type { Failure } from "../../store/duty.ts";
import type { Stored } from "../kinds/matches.ts";
import type { Delivery, Ledger } from "../model/ledger.ts";
import type { Match, StartedMatch } from "../model/match.ts";
import type { Surroundings } from "./surroundings.ts";

/** A step in giving one player their board and their notice. */
export type SeatStep = { readonly seat: Seat } & (
  | {
      readonly kind:
        | "open-dm"
        | "search-dms"
        | "search-channel"
        | "check-redraw"
        | "edit"
        | "edit-mention";
    }
  | { readonly kind: "send" | "mention"; readonly silent: boolean }
  /** Does nothing, and records what the steps before it came to. */
  | { readonly kind: "settle" }
);

export type Step =
  | SeatStep
  | { readonly kind: "save"; readonly next: Match }
  | { readonly kind: "end-unreached"; readonly seat: Seat }
  | { readonly kind: "freeze-ratings"; readonly at: number }
  | { readonly kind: "count" | "list" | "give-up" | "remove" }
  | { readonly kind: "card" | "post"; readonly place: Place }
  | { readonly kind: "delete"; readonly posted: Posted };

export type Outcome =
  | { readonly kind: "done" }
  /** The table did not hold what the step looked for. */
  | { readonly kind: "missed" }
  | { readonly kind: "saved"; readonly match: Match }
  | { readonly kind: "frozen"; readonly ratings: PerSeat<Rating> }
  | { readonly kind: "counted"; readonly ratingChanges: Ledger["ratingChanges"] }
  | ({ readonly kind: "ensured" } & Ensured)
  | { readonly kind: "opened"; readonly channel: string }
  | { readonly kind: "found"; readonly recent: readonly Recent[] }
  | { readonly kind: "posted"; readonly posted: Posted };

export interface Visit<M extends Match = Match> extends Stored<M>, Surroundings {
  readonly dueAt: number;
  /** It was imported, and what it owed then is stale. */
  readonly quiet: boolean;
  readonly taken: readonly { readonly step: Step; readonly outcome: Outcome | Failure }[];
  /** What has kept a debt from being paid. */
  readonly errors: readonly unknown[];
  /** Nothing more is to be done in this visit, since we may not know the match as it is. */
  readonly isHalted: boolean;
}

/** How a step went, if it has been taken in this visit. */
export function outcomeOf(
  { taken }: Visit,
  kind: Step["kind"],
  seat?: Seat,
): Outcome | Failure | undefined {
  const isIt = (step: Step): boolean =>
    step.kind === kind && (!seat || ("seat" in step && step.seat === seat));
  return taken.findLast(({ step }) => isIt(step))?.outcome;
}

export function errorOf(visit: Visit, kind: Step["kind"], seat?: Seat): unknown {
  const outcome = outcomeOf(visit, kind, seat);
  return outcome?.kind === "failed" ? outcome.error : undefined;
}

export function withLedger<V extends Visit>(visit: V, changes: Partial<Ledger>): V {
  return { ...visit, ledger: { ...visit.ledger, ...changes } };
}

export function withError<V extends Visit>(visit: V, error: unknown): V {
  return { ...visit, errors: [...visit.errors, error] };
}

export function withDelivery<V extends Visit>(visit: V, seat: Seat, changes: Partial<Delivery>): V {
  const { deliveries } = visit.ledger;
  const delivery = { ...deliveries[seat], ...changes };
  return withLedger(visit, { deliveries: { ...deliveries, [seat]: delivery } });
}

/** Replaces a player's board or mention, with nothing if need be. The old one is to be deleted. */
export function replacing<V extends Visit>(
  visit: V,
  seat: Seat,
  which: "board" | "mention",
  posted: Posted | null,
): V {
  const { litter, deliveries } = visit.ledger;
  const old = deliveries[seat][which];
  const spare = old && old.message !== posted?.message ? [old] : [];
  return withDelivery(withLedger(visit, { litter: [...litter, ...spare] }), seat, {
    [which]: posted,
  });
}

export function isStarted(visit: Visit): visit is Visit<StartedMatch> {
  return visit.match.kind === "started";
}
