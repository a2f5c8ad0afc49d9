import type { MatchFacts } from "../../match/model/facts.ts";
import type { Ending } from "../../match/model/match.ts";
import { particularsOf } from "../../match/screens/records.ts";
import { isoDate } from "../../system/time.ts";

/** A match as JSON, with nothing of either face. */
export function publicJson(facts: MatchFacts): object {
  const { id, state, place, terms, startedAt, changedAt } = facts;
  const common = {
    id,
    state,
    server: place?.server ?? null,
    changedAt: isoDate(changedAt),
  };
  if (facts.kind === "challenge") {
    const { challenger, invited, closed } = facts;
    const from = { id: challenger.id, name: challenger.name };
    return {
      ...common,
      ...terms,
      challenger: from,
      invited,
      startedAt: isoDate(startedAt),
      closed,
    };
  }
  const { moves, toMove, deadline } = facts;
  return {
    ...common,
    ...particularsOf(facts),
    moves,
    toMove,
    deadline: deadline && isoDate(deadline),
  };
}

export function resultOf({ winner, aborted }: Ending): string {
  return winner ? `the ${winner} wins` : aborted ? "no result" : "a draw";
}
