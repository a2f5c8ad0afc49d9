// Checks a game's reviews against the engine alone, by trying every turn of wheel 5.
import { spin } from "../../src/game/face.ts";
import { SEATS, type Seat } from "../../src/game/frame.ts";
import { type Game, play } from "../../src/game/game.ts";
import { LONGEST_TURN } from "../../src/game/move.ts";
import { rewind } from "../../src/game/record.ts";
import { preview, viewOf } from "../../src/game/view.ts";
import { reviewOf } from "../../src/strategy/review.ts";

/** For each seat, the fault that its review finds. It throws if a better turn is not legal and safe. */
export function checkReviews(game: Game): string[] {
  return SEATS.map((seat) => checkReview(game, seat));
}

function checkReview(game: Game, seat: Seat): string {
  const review = reviewOf(game, seat);
  if (!review) return "none";
  const before = rewind(game, review.move - 1);
  const { move } = review.better.stop;
  const played = play(before, move);
  const isLegal =
    before.toMove === seat && played.kind === "played" && !played.game.penalised[seat];
  const { face, rotation, fate } = preview(viewOf(before, seat), move);
  const fates = fate
    ? [fate]
    : [1, -1].map((way) => spin(face, rotation, 5, way * LONGEST_TURN).fate);
  // Where no turn was safe, it is enough that the better one does not lose at once.
  const risks = review.better.why === "least-bad" ? [fate] : fates;
  if (isLegal && !risks.includes("out-of-order")) return review.fault.kind;
  throw new Error(`The ${seat}'s better turn at move ${review.move} is illegal or unsafe.`);
}
