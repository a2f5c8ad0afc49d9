import { otherSeat, type PerSeat, perSeat, type Seat } from "../game/frame.ts";
import type { Game, Turn } from "../game/game.ts";
import { isSpoiled } from "./order.ts";
import { fallsToGo, pack } from "./packed.ts";
import { waitOn } from "./stops.ts";

/** What neither player could see while they played. */
export interface Story {
  /** On how many of a seat's turns the other's counters fell, with no harm to their order. */
  readonly helped: PerSeat<number>;
  /** On how many it spoiled the other's order, or dropped nothing and undid what they had ready. */
  readonly hurt: PerSeat<number>;
  /** The move after which the result was settled. A game without a winner has none. */
  readonly decisive: Decisive | undefined;
}

interface Decisive {
  /** From 1. */
  readonly move: number;
  /** Who played it. */
  readonly seat: Seat;
  /** `took-lead`: the winner was ahead from this move on. The loser may have played it. */
  readonly kind: "took-lead" | "spoiled-own-order" | "spoiled-other-order";
}

type Position = Turn["before"];

/** Tells the story of a game that is over. Name the `winner` if resigning or a clock decided it. */
export function storyOf(game: Game, winner: Seat | null = game.result?.winner ?? null): Story {
  const after = game.turns.map((_, index): Position => game.turns[index + 1]?.before ?? game);
  const effects = game.turns.map((turn, index) => effectOf(turn, after[index] ?? game));
  const count = (effect: "helped" | "hurt"): PerSeat<number> =>
    perSeat((seat) => game.turns.filter((t, i) => t.seat === seat && effects[i] === effect).length);
  return {
    helped: count("helped"),
    hurt: count("hurt"),
    decisive: winner ? decisiveMove(game, after, winner) : undefined,
  };
}

function effectOf(turn: Turn, after: Position): "helped" | "hurt" | undefined {
  const { before, move } = turn;
  const other = otherSeat(turn.seat);
  if (isLost(after, other)) return isLost(before, other) ? undefined : "hurt";
  if (turn.falls[other].length > 0) return "helped";
  const isReady = ({ faces, rotation }: Position): boolean =>
    waitOn(faces[other], rotation, move.wheel) !== undefined;
  return isReady(before) && !isReady(after) ? "hurt" : undefined;
}

function decisiveMove(game: Game, after: readonly Position[], winner: Seat): Decisive | undefined {
  const loser = otherSeat(winner);
  const since = (holds: (position: Position) => boolean): number =>
    after.findLastIndex((position) => !holds(position)) + 1;

  // At the turn limit only the trays count, and a spoiled order need not have cost anything.
  const byTrays = game.result?.reason === "turn-limit";
  const spoiled = since((position) => isLost(position, loser));
  const spoiler = byTrays ? undefined : game.turns[spoiled]?.seat;
  if (spoiler) {
    const kind = spoiler === loser ? "spoiled-own-order" : "spoiled-other-order";
    return { move: spoiled + 1, seat: spoiler, kind };
  }
  const behind = ({ faces, rotation }: Position, seat: Seat): number =>
    byTrays ? -faces[seat].tray.length : fallsToGo(pack(faces[seat], rotation));
  const led = since((position) => behind(position, winner) < behind(position, loser));
  const seat = game.turns[led]?.seat;
  return seat && { move: led + 1, seat, kind: "took-lead" };
}

function isLost({ faces, rotation }: Position, seat: Seat): boolean {
  return isSpoiled(pack(faces[seat], rotation));
}
