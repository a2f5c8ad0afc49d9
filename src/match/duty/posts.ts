/** A match's public messages: its one card, and the post of its result or its lapse. */

import {
  isChannelDeleted,
  isChannelLost,
  isLasting,
  openDm,
  postMessage,
} from "../../discord/channels.ts";
import { readCustomId } from "../../discord/controls.ts";
import { type Ensured, nonceOf, type PostRecord } from "../../discord/posts.ts";
import { discard } from "../../player/duty.ts";
import { keepDmChannel, readPlayer } from "../../player/kinds/players.ts";
import { linksOf } from "../../player/kinds/secret.ts";
import type { Person, Place } from "../../player/model/person.ts";
import { postIn } from "../../server/duty.ts";
import { inServersLanguage, readServer, readSetup } from "../../server/kinds.ts";
import type { Table } from "../../store/database.ts";
import type { Worker } from "../../store/duty.ts";
import { wordsOfPlayer } from "../../words/languages.ts";
import { challengedAt } from "../model/challenge.ts";
import { cardEditionOf, postEditionOf } from "../model/debts.ts";
import { challengeFactsOf, factsOf, publicFactsOf } from "../model/facts.ts";
import {
  type Challenge,
  challengeCardOf,
  type Match,
  placeOf,
  type StartedMatch,
} from "../model/match.ts";
import { isHistory } from "../model/rematch.ts";
import { cardOf, lapseNotice, lapseText, wordsOfChannel } from "../screens/card.ts";
import { resultPost } from "../screens/watch.ts";
import type { Visit } from "./visit.ts";

export async function ensureCard(worker: Worker, visit: Visit, place: Place): Promise<Ensured> {
  const { match, ledger } = visit;
  const now = worker.clock.now();
  const facts = await inServersLanguage(worker.table, factsOf(visit));
  const isErased = match.kind === "challenge" && match.closed === "erased";
  const pings = match.kind === "challenge" && !match.closed && match.invited ? [match.invited] : [];
  const isPast = match.kind === "started" ? isHistory(match, now) : match.closed !== null;
  const card = {
    name: `${match.id} card`,
    content: isErased ? null : { ...cardOf(facts, now), pings },
    edition: cardEditionOf(match, ledger),
    isIt: hasControl(match, ["accept", "live", "over"]),
    answeredAt: challengedAt(match),
    isOptional: isPast || !place.canPost,
  };
  const message = ledger.card.message ?? challengeCardOf(match);
  return postIn(worker, place, card, { ...ledger.card, message });
}

/** Undefined if there is to be none. */
export function ensureClosingPost(
  worker: Worker,
  visit: Visit,
  place: Place,
): Promise<Ensured | undefined> {
  const { match, ledger } = visit;
  return match.kind === "challenge"
    ? tellOfLapse(worker, match, ledger.post)
    : ensureResultPost(worker, { ...visit, match }, place);
}

/** By DM, or else by a mention where its player asked, or failing that in the lobby. */
async function tellOfLapse(
  worker: Worker,
  challenge: Challenge,
  known: PostRecord | null,
): Promise<Ensured | undefined> {
  const { table, rest } = worker;
  const { id, challenger, place } = challenge;
  if (!known) return undefined;
  const player = await readPlayer(table, challenger.id);
  const hasLeft = player.erasing || !challenger.id;
  if (hasLeft && !known.message && !known.mayBeStray) return undefined;
  const facts = await inServersLanguage(table, challengeFactsOf(challenge));
  const name = `${id} lapse`;
  if (!hasLeft && player.settings.dms && !known.mayBeStray) {
    try {
      const channel = player.dmChannel ?? (await openDm(rest, player.id));
      if (!player.dmChannel) await keepDmChannel(table, player.id, channel);
      const content = lapseText(wordsOfPlayer(player, challenger.locale), facts);
      await postMessage(rest, channel, { content }, { nonce: nonceOf(name, "dm"), silent: false });
      return undefined;
    } catch (error) {
      if (!isLasting(error)) throw error;
    }
  }
  if (!place.canPost) return undefined;
  const post = {
    name,
    content: hasLeft ? null : lapseNotice(wordsOfChannel(facts), facts),
    edition: postEditionOf(challenge),
    isIt: hasControl(challenge, ["find-game"]),
  };
  const askedIn = challenger.channels?.at(-1) ?? place.channel;
  const others = known.message
    ? []
    : [askedIn, ...(await channelsOf(table, challenge, challenger))];
  let ensured: Ensured | undefined;
  for (const channel of new Set([known.channel ?? askedIn, ...others])) {
    const tried = await postIn(worker, { ...place, channel }, post, known);
    // A channel that may open again is worth more than one that is gone.
    if (!ensured?.record.retryAt || !isChannelDeleted(tried.refusal))
      ensured = { ...tried, record: { ...tried.record, channel } };
    if (!isChannelLost(tried.refusal)) break;
  }
  return ensured;
}

/** Where a player can be mentioned, best first. */
export async function channelsOf(table: Table, match: Match, person?: Person): Promise<string[]> {
  const place = placeOf(match);
  if (!place) throw new Error(`Match ${match.id} has no channel.`);
  const lobby = place.isLobby && (await readSetup(table, place.server))?.channel;
  return [...new Set([...(person?.channels ?? [place.channel]), ...(lobby ? [lobby] : [])])];
}

/** It names its challenger, so it goes when the challenge does. */
export async function deleteLapseNotice(worker: Worker, { match, ledger }: Visit): Promise<void> {
  const { channel, message } = ledger.post ?? {};
  if (match.kind === "challenge" && channel && message) await discard(worker, { channel, message });
}

/** Once made, it is edited only to drop a name. */
async function ensureResultPost(
  worker: Worker,
  { match, ledger }: Visit<StartedMatch>,
  place: Place,
): Promise<Ensured | undefined> {
  const known = ledger.post;
  if (!known) return undefined;
  const isOff = !!place.server && !(await readServer(worker.table, place.server)).results;
  if (isOff && !known.message && !known.mayBeStray) return undefined;
  const facts = await inServersLanguage(worker.table, publicFactsOf(match, ledger));
  const post = {
    name: `${match.id} result`,
    content: resultPost(wordsOfChannel(facts), facts, await linksOf(worker)),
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
