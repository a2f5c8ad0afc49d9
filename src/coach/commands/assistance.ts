import { privately } from "../../discord/answer.ts";
import type { Pressed } from "../../discord/controls.ts";
import { redraw, showBoard } from "../../match/commands/showing.ts";
import { boardOf } from "../../match/screens/board.ts";
import { HINT, TAKE_BACK } from "../../match/screens/controls.ts";
import { type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import { allowHint, takeBack, tryAgain } from "../actions/assistance.ts";
import {
  hintQuestion,
  hintScreen,
  secondTryScreen,
  takeBackQuestion,
} from "../screens/assistance.ts";
import { CONFIRM_HINT, CONFIRM_TAKE_BACK, TRY_AGAIN } from "../screens/controls.ts";

/** The buttons that make a game a helped one. */
export const assistanceHandlers: Handler[] = [
  on(HINT, (request, pressed) => hint(request, pressed, false)),
  on(CONFIRM_HINT, (request, pressed) => hint(request, pressed, true)),
  on(TAKE_BACK, (request, pressed) => goBack(request, pressed, false)),
  on(CONFIRM_TAKE_BACK, (request, pressed) => goBack(request, pressed, true)),

  on(TRY_AGAIN, async (request, { game, moves, isReviewed }) => {
    const facts = await tryAgain(request, game, moves);
    return isRefused(facts)
      ? facts
      : privately(secondTryScreen(facts, request, { moves, isReviewed }));
  }),
];

async function hint(request: Request, { game, seen }: Pressed, mayMark: boolean): Promise<Reply> {
  const facts = await allowHint(request, game, { seen, mayMark });
  // Handled a second time, it may find that the game has ended since.
  if (isRefused(facts) || facts.toMove !== facts.view.seat) return showBoard(request, facts);
  return redraw(request, facts, (facts.isHelped ? hintScreen : hintQuestion)(facts, request));
}

async function goBack(request: Request, { game, seen }: Pressed, mayMark: boolean): Promise<Reply> {
  const outcome = await takeBack(request, game, { seen, mayMark });
  if (isRefused(outcome)) return showBoard(request, outcome);
  const { game: facts } = outcome;
  if (outcome.kind === "needs-consent") {
    return redraw(request, facts, takeBackQuestion(facts, request));
  }
  const { afterEnd, takenBack } = request.words.assistance;
  const board = boardOf(facts, request, { note: outcome.wasFinished ? afterEnd : takenBack });
  // A final board stays, for its replay and its rematch.
  return outcome.wasFinished ? privately(board) : redraw(request, facts, board);
}
