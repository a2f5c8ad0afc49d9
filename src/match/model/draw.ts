import { otherSeat, type Seat } from "../../game/frame.ts";
import type { Act } from "../../system/act.ts";
import { MOVES_BETWEEN_OFFERS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { end } from "./ending.ts";
import { alerting, revise, type StartedMatch } from "./match.ts";
import { computerIn } from "./occupant.ts";

export type DrawRefusal = "game-over" | "draw-with-computer" | "draw-too-soon" | "no-offer";

export function isOfferedDraw(offer: StartedMatch["draw"]["offer"], seat: Seat): boolean {
  return offer?.by === otherSeat(seat) && !offer.declined;
}

export function barToOffering(match: StartedMatch, seat: Seat): Refused<DrawRefusal> | undefined {
  if (match.ending) return refuse("game-over");
  if (computerIn(match)) return refuse("draw-with-computer");
  return match.record.moves.length < match.draw.allowedFrom[seat]
    ? refuse("draw-too-soon")
    : undefined;
}

/** Offers that cross are an agreement. */
export function offerDraw(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | Refused<DrawRefusal> {
  if (isOfferedDraw(match.draw.offer, seat)) return acceptDraw(match, seat, act);
  const next = match.record.moves.length + MOVES_BETWEEN_OFFERS;
  return (
    barToOffering(match, seat) ??
    revise(match, act, {
      draw: {
        offer: { by: seat, declined: false },
        allowedFrom: { ...match.draw.allowedFrom, [seat]: next },
      },
      alerts: alerting(match, [otherSeat(seat)], seat),
    })
  );
}

export function acceptDraw(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | Refused<DrawRefusal> {
  if (!isOfferedDraw(match.draw.offer, seat)) return refuse("no-offer");
  return end(match, { reason: "agreed", winner: null, aborted: false }, act, seat);
}

export function declineDraw(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | Refused<DrawRefusal> {
  if (!isOfferedDraw(match.draw.offer, seat)) return refuse("no-offer");
  return revise(match, act, {
    draw: { ...match.draw, offer: { by: otherSeat(seat), declined: true } },
    alerts: alerting(match, [otherSeat(seat)], seat),
  });
}
