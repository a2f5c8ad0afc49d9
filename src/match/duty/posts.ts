/** A match's public messages: its one card, and the post of its result. */
import { readCustomId } from "../../discord/controls.ts";
import type { Ensured } from "../../discord/posts.ts";
import type { Place } from "../../player/model/person.ts";
import { postIn } from "../../server/duty.ts";
import { readServer } from "../../server/kinds.ts";
import type { Worker } from "../../store/duty.ts";
import { challengedAt } from "../model/challenge.ts";
import { cardEditionOf, postEditionOf } from "../model/debts.ts";
import { factsOf, publicFactsOf } from "../model/facts.ts";
import { challengeCardOf, type Match, type StartedMatch, stateOf } from "../model/match.ts";
import { cardOf, wordsOfChannel } from "../screens/card.ts";
import { resultPost } from "../screens/watch.ts";
import type { Visit } from "./visit.ts";

export function ensureCard(worker: Worker, visit: Visit, place: Place): Promise<Ensured> {
  const { match, ledger } = visit;
  const isErased = match.kind === "challenge" && match.closed === "erased";
  const card = {
    name: `${match.id} card`,
    content: isErased ? null : cardOf(factsOf(visit), worker.clock.now()),
    edition: cardEditionOf(match, ledger),
    isIt: hasControl(match, ["accept", "live", "over"]),
    answeredAt: challengedAt(match),
    isOptional: stateOf(match) === "closed",
  };
  const message = ledger.card.message ?? challengeCardOf(match);
  return postIn(worker, place, card, { ...ledger.card, message });
}

/** Undefined if there is to be none. Once made, it is edited only to drop a name. */
export async function ensureResultPost(
  worker: Worker,
  { match, ledger }: Visit<StartedMatch>,
  place: Place,
): Promise<Ensured | undefined> {
  const known = ledger.post;
  if (!known) return undefined;
  const isOff = !!place.server && !(await readServer(worker.table, place.server)).results;
  if (isOff && !known.message && !known.mayBeStray) return undefined;
  const facts = publicFactsOf(match, ledger);
  const post = {
    name: `${match.id} result`,
    content: resultPost(wordsOfChannel(facts), facts),
    edition: postEditionOf(match),
    isIt: hasControl(match, ["result"]),
    // One that was given up on is not made later, when a name goes.
    isOptional: isOff || (known.shows !== "" && known.refusedSince === undefined),
  };
  return postIn(worker, place, post, known);
}

/** Whether a control is about this match, and has one of these as its name or its detail. */
function hasControl({ id }: Match, marks: readonly string[]): (customId: string) => boolean {
  return (customId) => {
    const control = readCustomId(customId);
    if (control?.match?.id !== id) return false;
    return marks.includes(control.name) || marks.includes(control.detail);
  };
}
