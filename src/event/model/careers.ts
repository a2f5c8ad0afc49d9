/** What each entrant has done so far, which is all that pairings and standings go by. */
import { otherSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Event, GamePairing } from "./event.ts";

export interface Meeting {
  readonly opponent: number;
  readonly seat: Seat;
  /** 0 while the game is live. */
  readonly points: number;
}

export interface Career {
  readonly index: number;
  readonly meetings: readonly Meeting[];
  readonly byes: number;
  readonly points: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

/** In the order of the entrants. */
export function careersOf({ entrants, pairings }: Event): Career[] {
  const meetings = entrants.map((): Meeting[] => []);
  const byes: number[] = [];
  for (const pairing of pairings) {
    if (pairing.kind === "bye") byes.push(pairing.player);
    else for (const seat of SEATS) meetings[pairing[seat]]?.push(meetingOf(pairing, seat));
  }
  return meetings.map((own, index) => {
    const rests = byes.filter((player) => player === index).length;
    const points = rests + sum(own.map((meeting) => meeting.points));
    return { index, meetings: own, byes: rests, points };
  });
}

function meetingOf(pairing: GamePairing, seat: Seat): Meeting {
  const points = pairing.result === "draw" ? 0.5 : Number(pairing.result === seat);
  return { opponent: pairing[otherSeat(seat)], seat, points };
}

/** 1 for a player who last moved second, −1 for one who last moved first, and 0 before any game. */
export function dueFirstMove({ meetings }: Career): number {
  const last = meetings.at(-1);
  return last ? (last.seat === "back" ? 1 : -1) : 0;
}

function firstMovesBehind({ meetings }: Career): number {
  return sum(meetings.map(({ seat }) => (seat === "back" ? 1 : -1)));
}

/**
 * The first move goes to whoever is due it, and then to whoever has had fewer. Between equals it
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
