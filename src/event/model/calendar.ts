/**
 * The events of a server, or of a player. An id goes in before the event is written or joined, which
 * is how their limits hold without a transaction.
 */
import * as z from "zod/mini";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";

const claimSchema = z.object({
  id: z.string(),
  at: z.number(),
  organiser: z.optional(z.string()),
});

export const calendarSchema = z.object({
  /** Those that take up a place. Some may have ended since. */
  claims: z.array(claimSchema),
  /** Newest first, open or not. */
  latest: z.array(z.string()),
});

export type Claim = z.infer<typeof claimSchema>;
export type Calendar = z.infer<typeof calendarSchema>;

const LATEST = 15;

export function idsIn({ claims, latest }: Calendar): string[] {
  return [...new Set([...latest, ...claims.map(({ id }) => id)])];
}

export function withLatest(calendar: Calendar, id: string): Calendar {
  return { ...calendar, latest: [...new Set([id, ...calendar.latest])].slice(0, LATEST) };
}

export function withoutClaims(calendar: Calendar, isSpent: (claim: Claim) => boolean): Calendar {
  const claims = calendar.claims.filter((claim) => !isSpent(claim));
  return claims.length < calendar.claims.length ? { ...calendar, claims } : calendar;
}

/** `others` are the claims that are not for this same event. */
export type Limit<Code extends string> = (others: readonly Claim[]) => Code | false;

export function withClaim<Code extends string>(
  calendar: Calendar,
  claim: Claim,
  limit: Limit<Code>,
): Calendar | Refused<Code> {
  const others = calendar.claims.filter(({ id }) => id !== claim.id);
  const code = limit(others);
  return code ? refuse(code) : withLatest({ ...calendar, claims: [...others, claim] }, claim.id);
}

export const playerLimit: Limit<"player-events"> = (others) =>
  others.length >= EVENT_LIMITS.forPlayer && "player-events";

export function serverLimit(
  user: string,
  isManager: boolean,
): Limit<"server-events" | "organiser-events"> {
  return (others) => {
    if (!isManager && others.some(({ organiser }) => organiser === user)) return "organiser-events";
    return others.length >= EVENT_LIMITS.inServer && "server-events";
  };
}

/** Their events keep their places. */
export function withoutOrganiser(calendar: Calendar, user: string): Calendar {
  if (!calendar.claims.some(({ organiser }) => organiser === user)) return calendar;
  const claims = calendar.claims.map(({ organiser, ...claim }) =>
    organiser === user ? claim : { ...claim, organiser },
  );
  return { ...calendar, claims };
}
