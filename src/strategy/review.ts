import type { Seat } from "../game/frame.ts";
import { type Game, play } from "../game/game.ts";
import { shorten } from "../game/move.ts";
import { rewind } from "../game/record.ts";
import { type View, viewOf } from "../game/view.ts";
import { dangerOf, disorderIn } from "./danger.ts";
import { type Hint, hintFor, worthAfter } from "./hint.ts";
import { best } from "./options.ts";
import { asStop, isSafe, type Stop } from "./stops.ts";

/** A player's costliest turn, judged only by what they could see. */
export interface Review {
  /** From 1. */
  readonly move: number;
  /** What they saw before it. */
  readonly view: View;
  readonly played: Stop;
  /** Always legal, free of penalty, and safe. */
  readonly better: Hint;
  readonly fault: "lost" | "missed-finish" | "exposed" | "penalty" | "slow";
}

/** In falls: a smaller cost is within the error of the weights. */
const TOLERANCE = 2;
/** In falls: about what a turn gains, and so what missing one costs. */
const A_TURN = 2;

/** Nothing, if no turn was at fault. */
export function reviewOf(game: Game, seat: Seat): Review | undefined {
  const views = positionsOf(game).map((position) => viewOf(position, seat));
  const choices = game.turns.flatMap(({ move }, index): Review[] => {
    const view = views[index];
    if (view?.toMove !== seat) return [];
    const played = asStop(view, shorten(move));
    const better = hintFor(view);
    const fault = faultOf(view, played, better);
    return isSafe(better.stop) ? [{ move: index + 1, view, played, better, fault }] : [];
  });

  if (disorderIn(game.faces[seat])) {
    const since = exposedSince(game, seat);
    return choices.find(({ move, played }) => move >= since && !isSafe(played));
  }
  const [costliest] = best(choices, 1, costOf);
  return costliest && costOf(costliest) > TOLERANCE ? costliest : undefined;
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

function faultOf(view: View, played: Stop, better: Hint): Review["fault"] {
  if (played.fate === "out-of-order") return "lost";
  if (better.why === "finishes") return "missed-finish";
  if (played.danger) return "exposed";
  return view.bars[played.move.wheel] ? "penalty" : "slow";
}

function costOf({ view, played, better }: Review): number {
  const penalty = view.bars[played.move.wheel] && !played.fate ? A_TURN : 0;
  return worthAfter(view, better.stop.move) - worthAfter(view, played.move) + penalty;
}
