import { otherSeat, type PerSeat, perSeat, type Seat } from "../game/frame.ts";
import type { Game, Turn } from "../game/game.ts";
import { hasSpoiled, holdsSince, leadOf, type Position, positionAfter } from "./race.ts";
import { waitOn } from "./stops.ts";

/** What neither player could see while they played. */
export interface Story {
  /** On how many of a seat's turns the other's counters fell, with no harm to their order. */
  readonly helped: PerSeat<number>;
  /** On how many it spoiled the other's order, or dropped nothing and undid what they had ready. */
  readonly hurt: PerSeat<number>;
  /** The move that spoiled the loser's order. No single move decides a race. */
  readonly decisive: Decisive | undefined;
}

interface Decisive {
  /** From 1. */
  readonly move: number;
  /** Who played it. */
  readonly seat: Seat;
  readonly kind: "spoiled-own-order" | "spoiled-other-order";
}

/** Tells the story of a game that is over. Name the `winner` if resigning or a clock decided it. */
export function storyOf(game: Game, winner: Seat | null = game.result?.winner ?? null): Story {
  const effects = game.turns.map((turn, index) => effectOf(turn, positionAfter(game, index + 1)));
  const count = (effect: "helped" | "hurt"): PerSeat<number> =>
    perSeat((seat) => game.turns.filter((t, i) => t.seat === seat && effects[i] === effect).length);
  return {
    helped: count("helped"),
    hurt: count("hurt"),
    decisive: winner ? decisiveMove(game, winner) : undefined,
  };
}

function effectOf(turn: Turn, after: Position): "helped" | "hurt" | undefined {
  const { before, move } = turn;
  const other = otherSeat(turn.seat);
  if (hasSpoiled(after, other)) return hasSpoiled(before, other) ? undefined : "hurt";
  if (turn.falls[other].length > 0) return "helped";
  const isReady = ({ faces, rotation }: Position): boolean =>
    waitOn(faces[other], rotation, move.wheel) !== undefined;
  return isReady(before) && !isReady(after) ? "hurt" : undefined;
}

function decisiveMove(game: Game, winner: Seat): Decisive | undefined {
  const loser = otherSeat(winner);
  // At the turn limit only the trays count, and a spoiled order need not have cost anything.
  if (game.result?.reason === "turn-limit") return undefined;
  const move = holdsSince(game, (position) => hasSpoiled(position, loser));
  const turn = game.turns[move - 1];
  if (!turn) return undefined;
  // A player who was losing the race anyway, and did lose it, was not beaten by their order.
  if (game.result?.reason !== "out-of-order" && leadOf(turn.before, loser) < 0) return undefined;
  const kind = turn.seat === loser ? "spoiled-own-order" : "spoiled-other-order";
  return { move, seat: turn.seat, kind };
}
