import type { Refused } from "../system/refusal.ts";
import { refuse } from "../system/refusal.ts";
import { WEEK } from "../system/time.ts";
import type { Identity } from "./id.ts";
import { type Act, type Challenge, revise, type StartedMatch } from "./match.ts";
import type { Person } from "./occupant.ts";
import { type SecretRandom, startMatch, swapped } from "./start.ts";

export type ChallengeRefusal = "challenge-closed" | "own-challenge" | "not-invited";

export type Offer = Pick<Challenge, "challenger" | "invited" | "first" | "terms" | "place">;

export function newChallenge(
  identity: Identity,
  offer: Offer,
  { id, at }: Required<Act>,
): Challenge {
  const born = { ...identity, version: 1, startedAt: at, changedAt: at, acts: [id] };
  return { kind: "challenge", ...born, ...offer, card: null, closed: null };
}

export function lapsesAt(challenge: Challenge): number {
  return challenge.startedAt + WEEK;
}

/** Why it is closed. It lapses on time, whether or not the worker has written so yet. */
export function closureOf(challenge: Challenge, now: number): Challenge["closed"] {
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
  { opponent, card }: { opponent: Person; card: string | null },
  act: Act,
  random: SecretRandom,
): StartedMatch | Refused<ChallengeRefusal> {
  const bar = barToAccepting(challenge, opponent.id, act.at);
  if (bar) return bar;
  const { id, seed, version, acts, terms, place, challenger, first } = challenge;
  const seated = { front: challenger, back: opponent };
  const challengerFirst = first === "random" ? random(2) === 0 : first === "me";
  const players = challengerFirst ? seated : swapped(seated);
  const origin = { kind: "challenge", place, card: card ?? challenge.card } as const;
  return startMatch({ id, seed, version: version + 1, acts, terms, origin, players }, act, random);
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
