import { inPlace, privately } from "../../discord/answer.ts";
import { checkAdmission } from "../../match/actions/admission.ts";
import { onOwnGame } from "../../match/commands/meant-game.ts";
import { showBoard } from "../../match/commands/showing.ts";
import { playerFactsOf } from "../../match/model/facts.ts";
import { boardOf } from "../../match/screens/board.ts";
import type { Command } from "../../player/command.ts";
import { personOf, placeIn, type Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { allowHint, takeBack, tryAgain } from "../actions.ts";
import { hintScreen } from "../screens/assistance.ts";

/** The buttons that make a game a helped one. */
export const assistanceControls: Command["controls"] = {
  hint: onOwnGame(async (request, found, control) => {
    const allowed = await allowHint(request, found, control.match?.version ?? 0, request.act);
    const { game, refused } = allowed;
    const facts = playerFactsOf(game.match, game.ledger, game.seat);
    // Handled a second time, it may find that the game has ended since.
    if (refused || facts.toMove !== game.seat) return showBoard(request, allowed);
    return inPlace(hintScreen(facts, request), game);
  }),

  "take-back": onOwnGame(async (request, original, control) => {
    const asked = { person: personOf(request), seen: control.match?.version ?? 0 };
    const outcome =
      (await admit(request)) ?? (await takeBack(request, original, asked, request.act));
    if (isRefused(outcome)) return outcome;
    if (outcome.refused) return showBoard(request, outcome);
    const { assistance } = request.words;
    // A final board stays, for its replay and its rematch.
    const isFinal = original.match.ending && !original.match.ending.next;
    const board = boardOf(outcome.game, request, {
      note: isFinal ? assistance.afterEnd : assistance.takenBack,
    });
    return isFinal ? privately(board) : inPlace(board, outcome.game);
  }),

  "try-again": onOwnGame(async (request, original, { detail }) => {
    if (!/^\d+$/.test(detail)) return refuse("unknown");
    const asked = { person: personOf(request), moves: Number(detail) };
    const game = (await admit(request)) ?? (await tryAgain(request, original, asked, request.act));
    if (isRefused(game)) return game;
    return privately(
      boardOf(game, request, { note: request.words.assistance.again(asked.moves + 1) }),
    );
  }),
};

function admit(request: Request): ReturnType<typeof checkAdmission> {
  return checkAdmission(request, request.player.id, placeIn(request).server);
}
