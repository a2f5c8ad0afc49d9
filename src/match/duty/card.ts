/** A match's one public card: finding it, keeping it true, and replacing it if it cannot be edited. */
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { isLasting, type Recent } from "../../discord/channels.ts";
import { readCustomId } from "../../discord/controls.ts";
import { isOurFault } from "../../discord/errors.ts";
import { hasCode } from "../../discord/http.ts";
import type { Failure } from "../../store/duty.ts";
import { SECOND } from "../../system/time.ts";
import { challengedAt } from "../model/challenge.ts";
import { cardEditionOf } from "../model/debts.ts";
import { challengeCardOf, placeOf } from "../model/match.ts";
import {
  errorOf,
  type Outcome,
  outcomeOf,
  type Step,
  type Visit,
  withError,
  withLedger,
} from "./visit.ts";

/** A challenge is saved before its card is sent, so one this young may have its card yet to come. */
const CARD_GRACE = 15 * SECOND;

export function cardStep(visit: Visit, now: number): Step | undefined {
  const { match, ledger } = visit;
  const channel = placeOf(match)?.channel;
  const message = ledger.card.message ?? challengeCardOf(match);
  if (!channel || outcomeOf(visit, "post-card") || outcomeOf(visit, "delete-card"))
    return undefined;
  if (!message) return unknownCardStep(visit, now);

  const posted = { channel, message };
  const isErased = match.kind === "challenge" && match.closed === "erased";
  if (!isErased && !outcomeOf(visit, "edit-card")) return { kind: "edit-card", posted };
  // Nothing in an archived thread can be edited. A game is worth opening it again, with a new card.
  if (!isErased && !isArchived(errorOf(visit, "edit-card"))) return undefined;
  return match.kind === "started" ? { kind: "post-card" } : { kind: "delete-card", posted };
}

/** Discord does not tell us the id of an answer, so a card that nobody has pressed must be found. */
function unknownCardStep(visit: Visit, now: number): Step | undefined {
  const since = challengedAt(visit.match);
  if (since === undefined) return { kind: "post-card" };
  if (!outcomeOf(visit, "search-card")) return { kind: "search-card", since };
  return visit.match.kind === "started" && hasNoCard(visit, now)
    ? { kind: "post-card" }
    : undefined;
}

/** After a search that found nothing: whether another would find no more. */
function hasNoCard(visit: Visit, now: number): boolean {
  const error = errorOf(visit, "search-card");
  if (error !== undefined) return isLasting(error);
  return now >= (challengedAt(visit.match) ?? 0) + CARD_GRACE;
}

function isArchived(error: unknown): boolean {
  return hasCode(error, Code.InvalidActionOnArchivedThread);
}

function shown(visit: Visit, message = visit.ledger.card.message): Visit {
  return withLedger(visit, { card: { message, shows: cardEditionOf(visit.match, visit.ledger) } });
}

export function recordCardSearch(visit: Visit, outcome: Outcome | Failure, now: number): Visit {
  const { match, ledger } = visit;
  if (outcome.kind === "failed" && !isLasting(outcome.error))
    return withError(visit, outcome.error);
  const isCard = ({ customIds }: Recent): boolean =>
    customIds.map(readCustomId).some((it) => it?.name === "accept" && it.match?.id === match.id);
  const found = outcome.kind === "found" ? outcome.recent.filter(isCard) : [];
  const [card, ...copies] = found.map(({ posted }) => posted);
  if (!card) return match.kind === "challenge" && hasNoCard(visit, now) ? shown(visit) : visit;
  return withLedger(visit, {
    card: { ...ledger.card, message: card.message },
    litter: [...ledger.litter, ...copies],
  });
}

export function recordCard(visit: Visit, step: Step, outcome: Outcome | Failure): Visit {
  const { ledger, taken } = visit;
  if (outcome.kind === "posted") {
    const replaced = taken.flatMap((one) => (one.step.kind === "edit-card" ? one.step.posted : []));
    const litter = [...ledger.litter, ...replaced];
    return withLedger(shown(visit, outcome.posted.message), { litter });
  }
  if (outcome.kind !== "failed") return shown(visit);
  const { error } = outcome;
  if (step.kind === "edit-card" && isArchived(error)) return visit;
  if (!isLasting(error)) return withError(visit, error);
  return isOurFault(error) ? withError(shown(visit), error) : shown(visit);
}
