import { otherSeat, type PerSeat, perSeat, type Seat } from "../../game/frame.ts";
import type { Place } from "../../player/model/person.ts";
import type { Act, SecretRandom } from "../../system/act.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { WEEK } from "../../system/time.ts";
import { pointsFor } from "./ending.ts";
import type { Identity } from "./id.ts";
import { wasPaired } from "./in-event.ts";
import { alerting, placeOf, revise, type StartedMatch, wasTakenBack } from "./match.ts";
import type { MatchPlace } from "./origin.ts";
import { type Setup, startMatch, swapped } from "./start.ts";

/** A week after its end a game is history: it gets no rematch, and no new messages. */
export function isHistory({ ending }: Pick<StartedMatch, "ending">, now: number): boolean {
  return ending !== null && now >= ending.at + WEEK;
}

export function isRematch({ origin }: StartedMatch): boolean {
  return origin.kind === "rematch" || (origin.kind === "solo" && origin.isRematch === true);
}

/** Accepting a game was consent to one rematch offer, and so there is only ever one. */
export function canRematch(match: StartedMatch, seat: Seat, now: number): boolean {
  // Joining an event was consent to its games alone.
  if (wasPaired(match)) return false;
  if (wasTakenBack(match)) return false;
  const hasOpponent = match.players[otherSeat(seat)].kind !== "departed";
  const isUnsettled = !match.rematch || match.rematch.state === "offered";
  return match.ending !== null && hasOpponent && isUnsettled && !isHistory(match, now);
}

export function isOfferedRematch({ rematch }: Pick<StartedMatch, "rematch">, seat: Seat): boolean {
  return rematch?.state === "offered" && rematch.by === otherSeat(seat);
}

export function offerRematch(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | Refused<"no-rematch"> {
  if (match.rematch || !canRematch(match, seat, act.at)) return refuse("no-rematch");
  return revise(match, act, {
    rematch: { by: seat, state: "offered" },
    alerts: alerting(match, [otherSeat(seat)], seat),
  });
}

export function declineRematch(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | Refused<"no-offer"> {
  if (!isOfferedRematch(match, seat)) return refuse("no-offer");
  return revise(match, act, {
    rematch: { by: otherSeat(seat), state: "declined" },
    alerts: alerting(match, [otherSeat(seat)], seat),
  });
}

/** Points a finished match to its rematch, whose first notice tells whoever offered it. */
export function linkRematch(match: StartedMatch, seat: Seat, id: string, act: Act): StartedMatch {
  if (match.rematch?.state === "accepted") return match;
  return revise(match, act, {
    rematch: { by: otherSeat(seat), state: "accepted", id },
    alerts: alerting(match, [], seat),
  });
}

/** The running score, this game included unless it had help. */
export function scoreOf({ score, ending, helped }: StartedMatch): PerSeat<number> {
  return perSeat((seat) => score[seat] + (helped ? 0 : pointsFor(ending, seat)));
}

/** What the bot may do there can have changed. Where the press does not tell us, the worker tries. */
function placeNow(former: MatchPlace, here: Place): MatchPlace {
  const canPost = here.server === former.server ? here.canPost : former.server !== null;
  return { ...former, canPost, lacks: here.channel === former.channel ? here.lacks : undefined };
}

/** `accepter` is a seat in the match before. Seats are swapped, so it is now the offerer's. */
export function startRematch(
  identity: Identity,
  { before, accepter, here }: { before: StartedMatch; accepter: Seat; here: Place },
  act: Act,
  random: SecretRandom,
): StartedMatch {
  const former = placeOf(before);
  const place = former && placeNow(former, here);
  const setup: Setup = {
    ...identity,
    terms: before.terms,
    origin: place
      ? { kind: "rematch", place, offeredBy: accepter }
      : { kind: "solo", isRematch: true },
    players: swapped(before.players),
    score: swapped(scoreOf(before)),
  };
  const match = startMatch(setup, act, random);
  // Whoever offered it must hear that it has begun, even if they move second.
  return { ...match, alerts: { ...match.alerts, [accepter]: match.version } };
}
