import { otherSeat, SEATS, type Seat } from "../game/frame.ts";
import type { Game } from "../game/game.ts";
import { viewOf } from "../game/view.ts";
import { disorderIn } from "./danger.ts";
import { exceptionAt } from "./last-wheel.ts";
import { aheadSince } from "./race.ts";
import { exposedSince } from "./review.ts";
import { storyOf } from "./story.ts";

/** A move worth jumping to in a replay. */
export interface Moment {
  /** From 1. */
  readonly move: number;
  /** Whose face it concerns; for `last` and `took-lead`, who moved and who leads. */
  readonly seat: Seat;
  readonly kind: "last" | "spoiled" | "exposed" | "took-lead" | "exception" | "first-landing";
}

/** At most one to a move, in order. Name the `winner` if resigning decided the game. */
export function momentsOf(game: Game, winner: Seat | null = game.result?.winner ?? null): Moment[] {
  const { turns, faces } = game;
  const { decisive } = storyOf(game, winner);
  const wanted: Moment[] = [];
  const note = (kind: Moment["kind"], seat: Seat | undefined, move: number): void => {
    const isNew = move > 0 && !wanted.some((moment) => moment.move === move);
    if (seat && isNew) wanted.push({ move, seat, kind });
  };

  // The weightiest first, since a move keeps the first name that it is given.
  note("last", turns.at(-1)?.seat, turns.length);
  if (winner && decisive) note("spoiled", otherSeat(winner), decisive.move);
  else if (winner) note("took-lead", winner, aheadSince(game, winner));
  for (const seat of SEATS) {
    const view = viewOf(game, seat);
    const exception = view.turns.findIndex(
      (turn, index) => turn.seat === seat && exceptionAt(view, index),
    );
    const landing = view.turns.findIndex(({ falls }) =>
      falls.some(({ opening }) => opening.to.kind === "tray"),
    );
    if (disorderIn(faces[seat])) note("exposed", seat, exposedSince(game, seat));
    note("exception", seat, exception + 1);
    note("first-landing", seat, landing + 1);
  }
  return wanted.sort((a, b) => a.move - b.move);
}
