import { otherSeat, SEATS, type Seat } from "../../game/frame.ts";
import { resultOfTrays } from "../../game/game.ts";
import type { Act } from "../../system/act.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { withResult } from "./in-event.ts";
import { alerting, type Ending, gameOf, revise, type StartedMatch } from "./match.ts";

export type Ended = StartedMatch | Refused<"game-over">;

/** The front moves first and the back second, so two moves mean that each has played. */
export function haveBothMoved({ record }: StartedMatch): boolean {
  return record.moves.length >= 2;
}

/** Ends a game other than by a move. Everyone but the player who did it is told. */
export function end(
  match: StartedMatch,
  ending: Omit<Ending, "at">,
  act: Act,
  actor?: Seat,
): Ended {
  if (match.ending) return refuse("game-over");
  return revise(match, act, {
    ...withResult(match, { ...ending, at: act.at }),
    alerts: alerting(match, SEATS, actor),
    draw: { ...match.draw, offer: null },
  });
}

function forfeit(by: Seat, aborted: boolean): Pick<Ending, "winner" | "aborted" | "by"> {
  return { by, aborted, winner: aborted ? null : otherSeat(by) };
}

export function resign(match: StartedMatch, seat: Seat, act: Act): Ended {
  return end(match, { reason: "resigned", ...forfeit(seat, !haveBothMoved(match)) }, act, seat);
}

export function timeOut(match: StartedMatch, seat: Seat, act: Act): Ended {
  const aborted = !haveBothMoved(match) || match.origin.kind === "solo";
  return end(match, { reason: "timeout", ...forfeit(seat, aborted) }, act);
}

/** Nobody loses on time unwarned, and no game waits for ever on a reminder that cannot go out. */
export function giveUpOn(match: StartedMatch, seat: Seat, act: Act): Ended {
  return end(match, { reason: "unreachable", ...forfeit(seat, true) }, act);
}

export function stop(match: StartedMatch, note: string, act: Act): Ended {
  return end(match, { reason: "stopped", winner: null, aborted: true, note }, act);
}

/** Its event has put this player out. */
export function expel(match: StartedMatch, seat: Seat, act: Act): Ended {
  return end(match, { reason: "removed", ...forfeit(seat, true) }, act);
}

/** Its event can wait no longer, so it goes to the fuller tray. */
export function cutShort(match: StartedMatch, act: Act): Ended {
  const { winner } = resultOfTrays(gameOf(match).faces);
  return end(match, { reason: "too-long", winner, aborted: true }, act);
}

/** 1 for a win, ½ for a draw, and 0 for a loss or a game with no result. */
export function pointsFor(ending: Ending | null, seat: Seat): number {
  if (!ending || ending.aborted) return 0;
  return ending.winner === null ? 0.5 : Number(ending.winner === seat);
}

/** Takes a player out of a finished game, which stays in their opponent's history. */
export function anonymise(match: StartedMatch, seat: Seat, act: Act): StartedMatch {
  return revise(match, act, {
    players: { ...match.players, [seat]: { kind: "departed" } },
    absences: { ...match.absences, [seat]: [] },
  });
}
