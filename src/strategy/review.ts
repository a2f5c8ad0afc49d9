import type { Seat } from "../game/frame.ts";
import { type Game, play } from "../game/game.ts";
import { shorten } from "../game/move.ts";
import { rewind } from "../game/record.ts";
import { type View, viewOf } from "../game/view.ts";
import { dangerOf, disorderIn } from "./danger.ts";
import { type Fault, faultOf } from "./fault.ts";
import { type Hint, hintFor, worthAfter } from "./hint.ts";
import { best } from "./options.ts";
import { isSpoiled } from "./order.ts";
import { pack } from "./packed.ts";
import { asStop, type Stop } from "./stops.ts";

/** A player's costliest turn, judged only by what they could see. */
export interface Review {
  /** From 1. */
  readonly move: number;
  /** What they saw before it. */
  readonly view: View;
  readonly played: Stop;
  /** Always legal and free of penalty, and safe if any turn was. */
  readonly better: Hint;
  readonly fault: Fault;
}

/** In falls: a smaller cost is within the error of the weights. */
const TOLERANCE = 2;
/** In falls: about what a turn gains, and so what missing one costs. */
const A_TURN = 2;

/** Nothing, if no turn was at fault. */
export function reviewOf(game: Game, seat: Seat): Review | undefined {
  const views = positionsOf(game).map((position) => viewOf(position, seat));
  const faults = game.turns.flatMap(({ move }, index): Review[] => {
    const view = views[index];
    if (view?.toMove !== seat) return [];
    const played = asStop(view, shorten(move));
    const better = hintFor(view);
    const fault = faultOf(view, played, better.stop);
    return fault ? [{ move: index + 1, view, played, better, fault }] : [];
  });

  if (disorderIn(game.faces[seat])) {
    const since = exposedSince(game, seat);
    const fatal = faults.filter(({ move }) => move >= since);
    return fatal.find(threwAwayOrder) ?? fatal[0];
  }
  const [costliest] = best(faults, 1, costOf);
  return costliest && costOf(costliest) > TOLERANCE ? costliest : undefined;
}

/** Whether the order could be saved before this turn, and not after it. */
function threwAwayOrder({ view, fault: { kind } }: Review): boolean {
  return kind === "spoiled" || (kind === "lost" && !isSpoiled(pack(view.face, view.rotation)));
}

/** For a face that landed out of order: the move, from 1, after which it was never safe again. */
export function exposedSince({ turns }: Game, seat: Seat): number {
  return turns.findLastIndex(({ before }) => !dangerOf(before.faces[seat], before.rotation)) + 1;
}

/** The position before each turn. */
function positionsOf(game: Game): Game[] {
  let position = rewind(game, 0);
  return game.turns.map(({ move }) => {
    const before = position;
    const played = play(before, move);
    if (played.kind === "played") position = played.game;
    return before;
  });
}

function costOf({ view, played, better }: Review): number {
  const penalty = view.bars[played.move.wheel] && !played.fate ? A_TURN : 0;
  return worthAfter(view, better.stop.move) - worthAfter(view, played.move) + penalty;
}
