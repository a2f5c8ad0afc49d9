import { WEEK } from "../system/time.ts";
import { matchIdFrom } from "./id.ts";
import { type Act, type Challenge, type Person, revise, type StartedMatch } from "./match.ts";
import { type SecretRandom, startMatch, swapped } from "./start.ts";

export type ChallengeRefusal = "challenge-closed" | "own-challenge" | "not-invited";

export function newChallenge(
  offer: Pick<Challenge, "challenger" | "invited" | "first" | "terms" | "place">,
  { id, at }: Required<Act>,
): Challenge {
  const born = { id: matchIdFrom(id), version: 1, startedAt: at, changedAt: at, acts: [id] };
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
): ChallengeRefusal | undefined {
  if (closureOf(challenge, now)) return "challenge-closed";
  if (user === challenge.challenger.id) return "own-challenge";
  return challenge.invited && challenge.invited !== user ? "not-invited" : undefined;
}

export function accept(
  challenge: Challenge,
  { opponent, card }: { opponent: Person; card: string | null },
  act: Act,
  random: SecretRandom,
): StartedMatch | ChallengeRefusal {
  const bar = barToAccepting(challenge, opponent.id, act.at);
  if (bar) return bar;
  const { id, version, acts, terms, place, challenger, first } = challenge;
  const seated = { front: challenger, back: opponent };
  const challengerFirst = first === "random" ? random(2) === 0 : first === "me";
  const players = challengerFirst ? seated : swapped(seated);
  return startMatch({ id, version: version + 1, acts, terms, place, players, card }, act, random);
}

/** The challenger withdraws, and the person named declines. */
export function turnDown(
  challenge: Challenge,
  { user, card }: { user: string; card: string | null },
  act: Act,
): Challenge | ChallengeRefusal {
  if (closureOf(challenge, act.at)) return "challenge-closed";
  const isOwn = user === challenge.challenger.id;
  if (!isOwn && user !== challenge.invited) return "not-invited";
  return revise(challenge, act, { card, closed: isOwn ? "withdrawn" : "declined" });
}
