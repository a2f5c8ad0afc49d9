import { createHash } from "node:crypto";
import type { Person, Place } from "../../player/model/person.ts";
import type { Player } from "../../player/model/player.ts";
import type { Act, SecretRandom } from "../../system/act.ts";
import { LIMITS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { DAY, WEEK } from "../../system/time.ts";
import type { Identity } from "./id.ts";
import { type Challenge, type Match, revise, type StartedMatch } from "./match.ts";
import { startMatch, swapped } from "./start.ts";

export type ChallengeRefusal = "challenge-closed" | "own-challenge" | "not-invited";

export type Offer = Pick<
  Challenge,
  | "challenger"
  | "invited"
  | "invitedName"
  | "invitedNickname"
  | "first"
  | "terms"
  | "place"
  | "postedByBot"
>;

export function newChallenge(
  identity: Identity,
  offer: Offer,
  { id, at }: Required<Act>,
): Challenge {
  const born = { ...identity, version: 1, startedAt: at, changedAt: at, acts: [id] };
  return { kind: "challenge", ...born, ...offer, card: null, closed: null };
}

/** Enough for anyone who is not cycling through a whole server. */
const CHALLENGES_KEPT = 200;

/** Tells apart the people whom one player has challenged. */
export function digestOf(challenger: string, invited: string): string {
  return createHash("sha256").update(`${challenger} ${invited}`).digest("base64url").slice(0, 8);
}

/** Counts a challenge to a person, if it is not one too many. `accepted` ones no longer count. */
export function countChallenge(
  player: Player,
  entry: Player["challenged"][number],
  accepted: readonly string[],
): Player | Refused<"too-many-challenges"> {
  const others = player.challenged.filter(
    ({ match, at }) => at > entry.at - DAY && match !== entry.match && !accepted.includes(match),
  );
  const toThem = others.filter(({ whom }) => whom === entry.whom);
  if (toThem.length >= LIMITS.unaccepted) return refuse("too-many-challenges");
  return { ...player, challenged: [...others, entry].slice(-CHALLENGES_KEPT) };
}

/** When a command was answered with its card, if one was and we know. */
export function challengedAt(match: Match): number | undefined {
  if (match.kind === "challenge") return match.postedByBot ? undefined : match.startedAt;
  return match.origin.kind === "challenge" ? match.origin.challengedAt : undefined;
}

export function lapsesAt(challenge: Pick<Challenge, "startedAt">): number {
  return challenge.startedAt + WEEK;
}

/** Why it is closed. It lapses on time, whether or not the worker has written so yet. */
export function closureOf(
  challenge: Pick<Challenge, "startedAt" | "closed">,
  now: number,
): Challenge["closed"] {
  return challenge.closed ?? (now >= lapsesAt(challenge) ? "lapsed" : null);
}

export function lapse(challenge: Challenge, act: Act): Challenge {
  return revise(challenge, act, { closed: "lapsed" });
}

export function barToAccepting(
  challenge: Challenge,
  user: string,
  now: number,
): Refused<ChallengeRefusal> | undefined {
  if (closureOf(challenge, now)) return refuse("challenge-closed");
  if (user === challenge.challenger.id) return refuse("own-challenge");
  return challenge.invited && challenge.invited !== user ? refuse("not-invited") : undefined;
}

export function accept(
  challenge: Challenge,
  { opponent, card, place }: { opponent: Person; card: string | null; place?: Place },
  act: Act,
  random: SecretRandom,
): StartedMatch | Refused<ChallengeRefusal> {
  const bar = barToAccepting(challenge, opponent.id, act.at);
  if (bar) return bar;
  const { id, idSource, version, acts, terms, challenger, first } = challenge;
  const seated = { front: challenger, back: opponent };
  const challengerFirst = first === "random" ? random(2) === 0 : first === "me";
  const players = challengerFirst ? seated : swapped(seated);
  const origin = {
    kind: "challenge",
    place: { ...challenge.place, ...place },
    card: card ?? challenge.card,
    challengedAt: challengedAt(challenge),
  } as const;
  return startMatch(
    { id, idSource, version: version + 1, acts, terms, origin, players },
    act,
    random,
  );
}

/** The challenger withdraws, and the person named declines. */
export function turnDown(
  challenge: Challenge,
  { user, card }: { user: string; card: string | null },
  act: Act,
): Challenge | Refused<ChallengeRefusal> {
  if (closureOf(challenge, act.at)) return refuse("challenge-closed");
  const isOwn = user === challenge.challenger.id;
  if (!isOwn && user !== challenge.invited) return refuse("not-invited");
  return revise(challenge, act, {
    card: card ?? challenge.card,
    closed: isOwn ? "withdrawn" : "declined",
  });
}

/** Closes a challenge for someone who is deleting their data. Their own loses its card. */
export function abandon(
  challenge: Challenge,
  user: string,
  act: Act,
): Challenge | Refused<ChallengeRefusal> {
  const isOwn = user === challenge.challenger.id && !challenge.closed;
  if (isOwn) return revise(challenge, act, { closed: "erased" });
  return turnDown(challenge, { user, card: null }, act);
}

/** Takes someone out of a closed challenge, which is kept until its card says that it is closed. */
export function anonymiseChallenge(challenge: Challenge, user: string, act: Act): Challenge {
  if (user === challenge.invited) {
    const nobody = { invited: null, invitedName: undefined, invitedNickname: undefined };
    return revise(challenge, act, nobody);
  }
  if (user !== challenge.challenger.id) return challenge;
  // Their channels stay, since a notice that names them may have to be deleted from one.
  const challenger = { ...challenge.challenger, id: "", name: "", nickname: undefined, locale: "" };
  return revise(challenge, act, { challenger });
}
