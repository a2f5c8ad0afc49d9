import type { Failure } from "../../store/duty.ts";
import { withMessagesWrittenOff } from "../model/debts.ts";
import { withTimePassed } from "./clock.ts";
import { recordForSeat } from "./deliveries.ts";
import { isStarted, type Outcome, type Step, type Visit, withError, withLedger } from "./visit.ts";

export function record(before: Visit, step: Step, outcome: Outcome | Failure, now: number): Visit {
  const visit = { ...before, taken: [...before.taken, { step, outcome }] };
  const noted = outcome.kind === "failed" ? withError(visit, outcome.error) : visit;
  switch (step.kind) {
    case "save":
    case "end-unreached":
    case "remove": {
      if (outcome.kind !== "saved") return { ...noted, isHalted: true };
      // The match is another now, so what has been tried for the old one says nothing of it.
      const afresh = { ...visit, match: outcome.match, redrawing: undefined, taken: [] };
      return withTimePassed(withLedger(afresh, { retry: null }), now);
    }
    case "freeze-ratings":
      return outcome.kind === "frozen" ? withLedger(visit, { ratings: outcome.ratings }) : noted;
    case "count": {
      if (outcome.kind !== "counted") return noted;
      const { ratingChanges } = outcome;
      return withTimePassed(withLedger(visit, { counted: true, ratingChanges }), now);
    }
    case "card":
    case "post":
      if (outcome.kind === "missed") return withLedger(visit, { post: null });
      if (outcome.kind !== "ensured") return noted;
      return outcome.errors.reduce(withError, withLedger(visit, { [step.kind]: outcome.record }));
    case "list":
      return outcome.kind === "done" ? withLedger(visit, { listed: true }) : noted;
    case "delete":
      if (outcome.kind === "failed") return noted;
      return withLedger(visit, {
        litter: visit.ledger.litter.filter((one) => one !== step.posted),
      });
    case "give-up":
      return withLedger(visit, {
        ...withMessagesWrittenOff(visit.match, visit.ledger),
        retry: null,
      });
    default:
      return isStarted(visit) ? recordForSeat(visit, step, outcome, now) : visit;
  }
}
