import { privately } from "../../discord/answer.ts";
import { optional, text } from "../../discord/options.ts";
import { command, type Handler } from "../../player/handlers.ts";
import { isRefused } from "../../system/refusal.ts";
import { readTypedMove } from "../../words/typed-move.ts";
import { checkTurn, playMove, playTypedMove } from "../actions/moves.ts";
import { GAME_TURN } from "../screens/controls.ts";
import { captionOf, pickerOf, previewScreen } from "../screens/stops.ts";
import { pickingHandlers } from "./picking.ts";
import { completeLive, gameOption, redraw, showBoard } from "./showing.ts";
import { suggestMoves } from "./suggestions.ts";

export const turnHandlers: Handler[] = [
  command({
    name: "downfall turn",
    options: { move: text(200, true), game: optional(gameOption) },
    async run(request, { move: typed, game }) {
      const { wasAnswered } = request.interaction;
      const outcome = await playTypedMove(request, game, readTypedMove(typed), wasAnswered);
      if (outcome.kind !== "unconfirmed") return showBoard(request, outcome, { animated: true });
      const { words } = request;
      const footnote = outcome.isUnsure ? words.preview.otherGame : undefined;
      const caption = captionOf(words, outcome.game);
      const picker = { ...pickerOf(outcome.game, request), footnote, caption };
      return privately(previewScreen(picker, outcome.move));
    },
    complete: { move: suggestMoves, game: completeLive },
  }),

  ...pickingHandlers(GAME_TURN, {
    async open(request, { game, seen }, wheel) {
      const facts = await checkTurn(request, game, { wheel, seen });
      if (isRefused(facts)) return showBoard(request, facts);
      const picker = pickerOf(facts, request);
      return { kind: "open", picker, show: (message) => redraw(request, facts, message) };
    },
    play: async (request, { game, seen }, move) =>
      showBoard(request, await playMove(request, game, { move, seen }), { animated: true }),
  }),
];
