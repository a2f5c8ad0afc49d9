import { privately } from "../../discord/answer.ts";
import { redraw, showBoard } from "../../match/commands/showing.ts";
import { boardOf } from "../../match/screens/board.ts";
import { HINT, TAKE_BACK } from "../../match/screens/controls.ts";
import { type Handler, on } from "../../player/handlers.ts";
import { isRefused } from "../../system/refusal.ts";
import { allowHint, takeBack, tryAgain } from "../actions/assistance.ts";
import { hintScreen } from "../screens/assistance.ts";
import { TRY_AGAIN } from "../screens/controls.ts";

/** The buttons that make a game a helped one. */
export const assistanceHandlers: Handler[] = [
  on(HINT, async (request, { game, seen }) => {
    const facts = await allowHint(request, game, seen);
    // Handled a second time, it may find that the game has ended since.
    if (isRefused(facts) || facts.toMove !== facts.view.seat) return showBoard(request, facts);
    return redraw(request, facts, hintScreen(facts, request));
  }),

  on(TAKE_BACK, async (request, { game, seen }) => {
    const outcome = await takeBack(request, game, seen);
    if (isRefused(outcome)) return showBoard(request, outcome);
    const { afterEnd, takenBack } = request.words.assistance;
    const board = boardOf(outcome.game, request, {
      note: outcome.wasFinished ? afterEnd : takenBack,
    });
    // A final board stays, for its replay and its rematch.
    return outcome.wasFinished ? privately(board) : redraw(request, outcome.game, board);
  }),

  on(TRY_AGAIN, async (request, { game, moves }) => {
    const facts = await tryAgain(request, game, moves);
    if (isRefused(facts)) return facts;
    return privately(
      boardOf(facts, request, { note: request.words.assistance.again({ move: moves + 1 }) }),
    );
  }),
];
