/** Who was ahead, and when. It takes both faces, so it is only for a game that is over. */
import { otherSeat, type Seat } from "../game/frame.ts";
import type { Game, Turn } from "../game/game.ts";
import { isSpoiled } from "./order.ts";
import { countersLeft, fallsToGo, pack } from "./packed.ts";

export type Position = Turn["before"];

/** How a player lost a race to the tray. */
export interface LostRace {
  readonly countersLeft: number;
  /** The fewest falls that would have brought them home. */
  readonly fallsLeft: number;
  readonly worst: Stretch;
}

/** Some moves in a row, and how many falls nearer home they brought each face. */
interface Stretch {
  /** From 1. Both are included. */
  readonly first: number;
  readonly last: number;
  readonly own: number;
  readonly theirs: number;
  /** The part of `theirs` that came on the player's own turns. */
  readonly given: number;
}

/** In moves: four turns each are few enough to step through. */
const STRETCH = 8;

/** Nothing, unless the opponent finished while this player's order was still sound. */
export function lostRaceOf(game: Game, seat: Seat): LostRace | undefined {
  const isOutrun = game.result?.reason === "finished" && game.result.winner === otherSeat(seat);
  if (!isOutrun || hasSpoiled(game, seat)) return undefined;
  const face = pack(game.faces[seat], game.rotation);
  return {
    countersLeft: countersLeft(face),
    fallsLeft: fallsToGo(face),
    worst: worstStretch(game, seat),
  };
}

function worstStretch(game: Game, seat: Seat): Stretch {
  const moves = game.turns.map((turn, index) => {
    const after = positionAfter(game, index + 1);
    const gain = (side: Seat): number => toGo(turn.before, side) - toGo(after, side);
    const theirs = gain(otherSeat(seat));
    return { own: gain(seat), theirs, given: turn.seat === seat ? theirs : 0 };
  });
  const stretches = moves.map((_, start): Stretch => {
    const part = moves.slice(start, start + STRETCH);
    const total = (key: "own" | "theirs" | "given"): number =>
      part.reduce((sum, move) => sum + move[key], 0);
    return {
      first: start + 1,
      last: start + part.length,
      own: total("own"),
      theirs: total("theirs"),
      given: total("given"),
    };
  });
  const loss = ({ own, theirs }: Stretch): number => theirs - own;
  return stretches.reduce((worst, stretch) => (loss(stretch) > loss(worst) ? stretch : worst));
}

/** The move from which a player was ahead for good, or 0. At the turn limit only trays count. */
export function aheadSince(game: Game, seat: Seat): number {
  const hasFullerTray = ({ faces }: Position): boolean =>
    faces[seat].tray.length > faces[otherSeat(seat)].tray.length;
  const isNearerHome = (position: Position): boolean => leadOf(position, seat) > 0;
  return holdsSince(game, game.result?.reason === "turn-limit" ? hasFullerTray : isNearerHome);
}

/** The move, from 1, after which something was true to the end. 0 if it is not true at the end. */
export function holdsSince(game: Game, holds: (position: Position) => boolean): number {
  if (game.turns.length === 0 || !holds(game)) return 0;
  return Math.max(1, game.turns.findLastIndex(({ before }) => !holds(before)) + 1);
}

export function positionAfter(game: Game, moves: number): Position {
  return game.turns[moves]?.before ?? game;
}

/** By how many falls a player is nearer home than their opponent. */
export function leadOf(position: Position, seat: Seat): number {
  return toGo(position, otherSeat(seat)) - toGo(position, seat);
}

export function hasSpoiled({ faces, rotation }: Position, seat: Seat): boolean {
  return isSpoiled(pack(faces[seat], rotation));
}

function toGo({ faces, rotation }: Position, seat: Seat): number {
  return fallsToGo(pack(faces[seat], rotation));
}
