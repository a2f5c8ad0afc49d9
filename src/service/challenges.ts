import {
  accept,
  barToAccepting,
  type ChallengeRefusal,
  newChallenge,
  type Offer,
  turnDown,
} from "../match/challenge.ts";
import { type Act, belongsTo, stateOf } from "../match/match.ts";
import type { Person } from "../match/occupant.ts";
import { invite, type Player, type SeatRefusal } from "../match/player.ts";
import { changeMatch, type Stored } from "../store/matches.ts";
import { changePlayer, readPlayer } from "../store/players.ts";
import { type Refused, refuse } from "../system/refusal.ts";
import { checkAdmission } from "./admission.ts";
import { type BlockRefusal, barToInviting, openMatch, reserveSeat } from "./opening.ts";
import type { Service } from "./service.ts";

export async function makeChallenge(
  service: Service,
  challenger: Player,
  offer: Offer,
  act: Required<Act>,
): Promise<Stored | Refused<"challenge-self" | "not-served" | BlockRefusal | SeatRefusal>> {
  const { invited } = offer;
  if (invited === challenger.id) return refuse("challenge-self");
  const unserved = await checkAdmission(service, challenger.id, offer.place.server);
  if (unserved) return unserved;
  const bar = invited && (await barToInviting(service, challenger, invited));
  if (bar) return bar;
  return openMatch(service, { seed: act.id, owner: challenger.id }, async (identity) => {
    const full = await reserveSeat(service, challenger.id, identity.id, act.at);
    if (full) return full;
    if (invited) await changePlayer(service.table, invited, (known) => invite(known, identity.id));
    return newChallenge(identity, offer, act);
  });
}

/** Who answers a challenge, and its public message if that is where they answered. */
export interface Answerer {
  readonly person: Person;
  readonly card: string | null;
}

export async function acceptChallenge(
  service: Service,
  stored: Stored,
  { person, card }: Answerer,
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
      ? accept(current, { opponent: person, card }, act, random)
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
