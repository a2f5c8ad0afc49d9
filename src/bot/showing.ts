import type { Choice } from "../discord/components.ts";
import { boardOf } from "../screens/board.ts";
import { choiceOf, matching } from "../screens/list.ts";
import { refusalLine } from "../screens/refusal.ts";
import type { Refusal } from "../screens/words/en.ts";
import type { Seated } from "../service/games.ts";
import { ownGames } from "../service/games.ts";
import { type Answer, inPlace, privately } from "./answer.ts";
import type { Request } from "./request.ts";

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
