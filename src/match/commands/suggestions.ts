/** What is offered while a move is being typed. */
import { type Choice, MOST_CHOICES, matching } from "../../discord/components.ts";
import { details } from "../../discord/markup.ts";
import { forbids } from "../../game/bars.ts";
import { WHEELS } from "../../game/frame.ts";
import { writeMove } from "../../game/move.ts";
import type { View } from "../../game/view.ts";
import type { Reader, Request } from "../../player/request.ts";
import { menuStops } from "../../strategy/menu.ts";
import { asStop, mainStops, type Stop, stopsFor } from "../../strategy/stops.ts";
import { isRefused } from "../../system/refusal.ts";
import { readTypedMove, toNotation } from "../../words/typed-move.ts";
import { viewMeantGame } from "../actions/games.ts";
import { fullStopLine } from "../screens/labels.ts";
import { shortening } from "../screens/phrases.ts";
import { gameIdIn } from "./showing.ts";

export async function suggestMoves(request: Request, typed: string): Promise<Choice[]> {
  const game = await viewMeantGame(request, gameIdIn(request.interaction.options.game), "waiting");
  if (isRefused(game)) {
    return game.code === "which-game" ? [notice(request.words.games.nameFirst, typed)] : [];
  }
  return game.toMove === game.view.seat ? choicesFor(request, game.view, typed) : [];
}

/** Autocomplete can speak only through a choice. Picking this one leaves what was typed. */
function notice(text: string, typed: string): Choice {
  return { name: text, value: typed.slice(0, 100) || "?" };
}

function choicesFor({ words, player }: Reader, view: View, typed: string): Choice[] {
  const { warnings } = player.settings;
  const choiceOf = (stop: Stop): Choice => {
    const { label, description } = fullStopLine(words, { view, warnings }, stop);
    const name = details(label, shortening(words, stop.move), description);
    return { name, value: writeMove(stop.move) };
  };
  if (typed === "") return menuStops(view).map(choiceOf);

  const notation = toNotation(typed);
  const wheel = WHEELS.find((one) => String(one) === notation.split(/[+-]/)[0]);
  const bar = wheel && view.bars[wheel];
  if (wheel && forbids(bar)) return [notice(words.board.bars[bar]({ wheel }), typed)];

  const stops = stopsFor(view);
  const matches = stops.filter(({ move }) => writeMove(move).startsWith(notation));
  const begun = mainStops(matches, MOST_CHOICES).map(choiceOf);
  const reading = readTypedMove(typed);
  if (reading.kind === "refused") {
    return begun.length > 0 ? begun : matching(stops.map(choiceOf), typed);
  }
  // What was typed comes first, since pressing Enter takes the first choice.
  const exact = choiceOf(asStop(view, reading.move));
  return [exact, ...begun.filter(({ value }) => value !== exact.value)];
}
