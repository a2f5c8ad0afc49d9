import { otherSeat, type PerSeat, perSeat, type Seat } from "../game/frame.ts";
import { WEEK } from "../system/time.ts";
import { pointsFor } from "./ending.ts";
import { matchIdFrom } from "./id.ts";
import { type Act, alerting, revise, type StartedMatch } from "./match.ts";
import { type SecretRandom, startMatch, swapped } from "./start.ts";

/** A week after its end a game is history: it gets no rematch, and no more messages. */
export function isHistory({ ending }: StartedMatch, now: number): boolean {
  return ending !== null && now >= ending.at + WEEK;
}

/** Accepting a game was consent to one rematch offer, and so there is only ever one. */
export function canRematch(match: StartedMatch, seat: Seat, now: number): boolean {
  const hasOpponent = match.computer !== null || match.players[otherSeat(seat)] !== null;
  const isUnsettled = !match.rematch || match.rematch.state === "offered";
  return match.ending !== null && hasOpponent && isUnsettled && !isHistory(match, now);
}

export function isOfferedRematch({ rematch }: StartedMatch, seat: Seat): boolean {
  return rematch?.state === "offered" && rematch.by === otherSeat(seat);
}

export function offerRematch(
  match: StartedMatch,
  seat: Seat,
  act: Act,
): StartedMatch | "no-rematch" {
  if (match.rematch || !canRematch(match, seat, act.at)) return "no-rematch";
  return revise(match, act, {
    rematch: { by: seat, state: "offered" },
    alerts: alerting(match, [otherSeat(seat)], seat),
  });
}

export function answerRematch(
  match: StartedMatch,
  seat: Seat,
  state: "accepted" | "declined",
  act: Act,
): StartedMatch {
  const rematch = { by: otherSeat(seat), state };
  return revise(match, act, { rematch, alerts: alerting(match, [], seat) });
}

export function rematchIdOf({ id }: StartedMatch): string {
  return matchIdFrom(`rematch of ${id}`);
}

/** The running score, this game included. */
export function scoreOf({ score, ending }: StartedMatch): PerSeat<number> {
  return perSeat((seat) => score[seat] + pointsFor(ending, seat));
}

export function startRematch(before: StartedMatch, act: Act, random: SecretRandom): StartedMatch {
  const { terms, place, players, computer } = before;
  const setup = {
    id: rematchIdOf(before),
    version: 1,
    terms,
    place,
    players: swapped(players),
    computer: computer && { ...computer, seat: otherSeat(computer.seat) },
    score: swapped(scoreOf(before)),
  };
  return startMatch(setup, act, random);
}
