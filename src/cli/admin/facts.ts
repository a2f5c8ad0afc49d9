import type { Stored } from "../../match/kinds/matches.ts";
import { publicFactsOf } from "../../match/model/facts.ts";
import { type Ending, placeOf, stateOf } from "../../match/model/match.ts";
import { particularsOf } from "../../match/screens/records.ts";
import { isoDate } from "../../system/time.ts";

/** A match as JSON, with nothing of either face. */
export function publicJson({ match, ledger }: Stored): object {
  const { id, terms, startedAt, changedAt } = match;
  const common = {
    id,
    state: stateOf(match),
    server: placeOf(match)?.server ?? null,
    changedAt: isoDate(changedAt),
  };
  if (match.kind === "challenge") {
    const { challenger, invited, closed } = match;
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
  const { moves, toMove, deadline } = publicFactsOf(match, ledger);
  return {
    ...common,
    ...particularsOf(match),
    moves,
    toMove,
    deadline: deadline && isoDate(deadline),
  };
}

export function resultOf({ winner, aborted }: Ending): string {
  return winner ? `the ${winner} wins` : aborted ? "no result" : "a draw";
}
