/** What each entrant has done so far, which is all that pairings and standings go by. */
import { otherSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Event, GamePairing } from "./event.ts";

export interface Meeting {
  readonly round: number;
  readonly opponent: number;
  readonly seat: Seat;
  /** 0 while the game is live. */
  readonly points: number;
  /** One of the two never came to the board. */
  readonly isWalkover: boolean;
  /** This player had a part in it: it was no walkover, or they had made the first move. */
  readonly hasPlayed: boolean;
}

export interface Career {
  readonly index: number;
  readonly meetings: readonly Meeting[];
  /** The rounds in which they had one. */
  readonly byes: readonly number[];
  readonly points: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

/** In the order of the entrants. */
export function careersOf({ entrants, pairings }: Event): Career[] {
  const meetings = entrants.map((): Meeting[] => []);
  const byes = entrants.map((): number[] => []);
  for (const pairing of pairings) {
    if (pairing.kind === "bye") byes[pairing.player]?.push(pairing.round);
    else for (const seat of SEATS) meetings[pairing[seat]]?.push(meetingOf(pairing, seat));
  }
  return meetings.map((own, index) => {
    const rests = byes[index] ?? [];
    const points = rests.length + sum(own.map((meeting) => meeting.points));
    return { index, meetings: own, byes: rests, points };
  });
}

function meetingOf(pairing: GamePairing, seat: Seat): Meeting {
  const { round, result, walkover } = pairing;
  const points = result === "draw" ? 0.5 : Number(result === seat);
  const isWalkover = walkover !== undefined;
  const hasPlayed = !isWalkover || (result === seat && walkover > 0);
  return { round, opponent: pairing[otherSeat(seat)], seat, points, isWalkover, hasPlayed };
}

/**
 * 1 for a player who last moved second, and 2 if they did so twice running. −1 and −2 for one who
 * moved first, and 0 before any game.
 */
export function dueFirstMove({ meetings }: Career): number {
  const last = meetings.at(-1)?.seat;
  if (!last) return 0;
  const running = meetings.at(-2)?.seat === last ? 2 : 1;
  return last === "back" ? running : -running;
}

function firstMovesBehind({ meetings }: Career): number {
  return sum(meetings.map(({ seat }) => (seat === "back" ? 1 : -1)));
}

/**
 * The first move goes to whoever is most due it, and then to whoever has had fewer. Between equals it
 * goes to the higher player on every other table.
 */
export function seat(round: number, table: number, higher: Career, lower: Career): GamePairing {
  const claim =
    dueFirstMove(higher) - dueFirstMove(lower) ||
    firstMovesBehind(higher) - firstMovesBehind(lower) ||
    (-1) ** table;
  const [front, back] = claim > 0 ? [higher, lower] : [lower, higher];
  return { kind: "game", round, front: front.index, back: back.index, result: "live" };
}
