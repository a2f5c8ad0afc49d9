import { changePlayer, readPlayer } from "../../player/kinds/players.ts";
import type { Person, Place } from "../../player/model/person.ts";
import { invite, type Player, type SeatRefusal } from "../../player/model/player.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { LIMITS } from "../../system/limits.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { readListed } from "../kinds/games.ts";
import { changeMatch, type Stored } from "../kinds/matches.ts";
import { type BlockRefusal, barToInviting, openMatch, reserveSeat } from "../kinds/reservations.ts";
import {
  accept,
  barToAccepting,
  type ChallengeRefusal,
  countChallenge,
  digestOf,
  newChallenge,
  type Offer,
  turnDown,
} from "../model/challenge.ts";
import { belongsTo, revise, stateOf } from "../model/match.ts";
import { checkAdmission } from "./admission.ts";

export async function makeChallenge(
  service: Service,
  challenger: Player,
  offer: Offer,
  act: Required<Act>,
): Promise<
  | Stored
  | Refused<"challenge-self" | "not-served" | "too-many-challenges" | BlockRefusal | SeatRefusal>
> {
  const { invited } = offer;
  if (invited === challenger.id) return refuse("challenge-self");
  const unserved = await checkAdmission(service, challenger.id, offer.place.server);
  if (unserved) return unserved;
  const bar = invited && (await barToInviting(service, challenger, invited));
  if (bar) return bar;
  return openMatch(service, { seed: act.id, owner: challenger.id }, async (identity) => {
    const refused = invited
      ? await reserveInvitation(service, challenger, {
          user: invited,
          match: identity.id,
          at: act.at,
        })
      : await reserveSeat(service, challenger.id, identity.id, act.at);
    return refused ?? newChallenge(identity, offer, act);
  });
}

/** Takes the challenger's seat, counts the challenge against the day's, and lists it for its target. */
async function reserveInvitation(
  service: Service,
  challenger: Player,
  { user, match, at }: { user: string; match: string; at: number },
): Promise<Refused<"too-many-challenges" | SeatRefusal> | undefined> {
  const whom = digestOf(challenger.id, user);
  const earlier = challenger.challenged.filter((one) => one.whom === whom).map((one) => one.match);
  const { matches } = await readListed(service, earlier.length < LIMITS.unaccepted ? [] : earlier);
  const accepted = matches.flatMap((one) => (one.match.kind === "started" ? one.match.id : []));
  const count = (player: Player): Player | Refused<"too-many-challenges"> =>
    countChallenge(player, { whom, match, at }, accepted);

  // It is tried first, so that a refusal takes no seat; the write decides between two at once.
  const trial = count(challenger);
  if (isRefused(trial)) return trial;
  const full = await reserveSeat(service, challenger.id, match, at);
  if (full) return full;
  const counted = await changePlayer(service.table, challenger.id, count);
  if (isRefused(counted)) return counted;
  await changePlayer(service.table, user, (known) => invite(known, match));
  return undefined;
}

/** Keeps the id of a challenge's public message. */
export async function keepCard({ table }: Service, stored: Stored, card: string): Promise<void> {
  const act = { at: stored.match.changedAt };
  await changeMatch(table, stored, act, (match) =>
    match.kind === "challenge" && !match.card ? revise(match, act, { card }) : match,
  );
}

/** Who answers a challenge, and its public message if that is where they answered. */
export interface Answerer {
  readonly person: Person;
  readonly card: string | null;
  /** Its place as it is now, if they answered there. */
  readonly place?: Place;
}

export async function acceptChallenge(
  service: Service,
  stored: Stored,
  { person, card, place }: Answerer,
  act: Act,
): Promise<Stored | Refused<ChallengeRefusal | "not-served" | "blocked" | SeatRefusal>> {
  const { table, random } = service;
  const { match } = stored;
  if (match.kind !== "challenge") return refuse("challenge-closed");
  const bar = barToAccepting(match, person.id, act.at);
  if (bar) return bar;
  const unserved = await checkAdmission(service, person.id, match.place.server);
  if (unserved) return unserved;
  const challenger = await readPlayer(table, match.challenger.id);
  if (challenger.blocked.includes(person.id)) return refuse("blocked");
  const full = await reserveSeat(service, person.id, match.id, act.at);
  if (full) return full;

  const { stored: after, refused } = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge"
      ? accept(current, { opponent: person, card, place }, act, random)
      : refuse("challenge-closed"),
  );
  // A double click loses its race to the same player, who is in the game all the same.
  const isIn = after.match.kind === "started" && belongsTo(after.match, person.id);
  return isIn ? after : (refused ?? refuse("challenge-closed"));
}

/** Declines a challenge, or withdraws one's own. */
export async function turnDownChallenge(
  { table }: Service,
  stored: Stored,
  { person, card }: Answerer,
  act: Act,
): Promise<Stored | Refused<ChallengeRefusal>> {
  const change = await changeMatch(table, stored, act, (current) =>
    current.kind === "challenge"
      ? turnDown(current, { user: person.id, card }, act)
      : refuse("challenge-closed"),
  );
  return change.refused ?? change.stored;
}

export async function withdrawChallenge(
  service: Service,
  stored: Stored,
  by: Answerer,
  act: Act,
): Promise<Stored | Refused<ChallengeRefusal | "not-challenger">> {
  if (stateOf(stored.match) !== "challenge") return refuse("challenge-closed");
  if (!belongsTo(stored.match, by.person.id)) return refuse("not-challenger");
  return turnDownChallenge(service, stored, by, act);
}
