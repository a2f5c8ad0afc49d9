import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { type Choice, matching } from "../../discord/components.ts";
import type { Request } from "../../player/request.ts";
import type { Refusal } from "../../words/en.ts";
import { refusalLine } from "../../words/languages.ts";
import { ownGames, type Seated } from "../kinds/games.ts";
import { boardOf } from "../screens/board.ts";
import { choiceOf } from "../screens/list.ts";

/** Answers with the user's board as it stands, after saying why if something was refused. */
export function showBoard(
  request: Request,
  { game, refused }: { game: Seated; refused?: Refusal },
  { animated }: { animated?: boolean } = {},
): Answer {
  const note = refused && refusalLine(request.words, refused);
  const board = boardOf(game, request, { note, animated });
  const { message } = request.interaction;
  const live = game.ledger.deliveries[game.seat].board?.message;
  // An old board in the DMs must not become a second live one.
  const isOldDm = refused && message?.seen === "in-dm" && message.id !== live;
  return isOldDm ? privately(board) : inPlace(board, game);
}

export async function completeLive(request: Request, typed: string): Promise<Choice[]> {
  const { live } = await ownGames(request, request.player, request.now);
  return matching(
    live.map((game) => choiceOf(game, request)),
    typed,
  );
}
