import { privately } from "../../discord/answer.ts";
import { button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import type { Command } from "../../player/command.ts";
import { placeIn, type Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Words } from "../../words/en.ts";
import { checkAdmission } from "../actions/admission.ts";
import { turnDownRematch, wantRematch } from "../actions/rematches.ts";
import type { Seated } from "../kinds/games.ts";
import { placeOf } from "../model/match.ts";
import { boardOf } from "../screens/board.ts";
import { onOwnGame } from "./meant-game.ts";
import { showBoard } from "./showing.ts";

/** The buttons of a final board. One of them offers, accepts and then opens the rematch. */
export const rematchControls: Command["controls"] = {
  rematch: onOwnGame(async (request, game, control) => {
    const { server } = placeOf(game.match) ?? placeIn(request);
    const isBegun = game.match.rematch?.state === "accepted";
    const unserved = !isBegun && (await checkAdmission(request, request.player.id, server));
    if (unserved) return unserved;
    const outcome = await wantRematch(request, request.player, game, request.act);
    if (isRefused(outcome)) return outcome;
    const { rematch } = outcome;
    if (!rematch) return showBoard(request, outcome);
    const { match, seat } = outcome.game;
    const isAccepting = match.rematch?.by !== seat && (control.match?.version ?? 0) < match.version;
    // The worker is about to send this very board, and one is enough.
    if (isAccepting && getsDms(request, game)) return privately(begun(request.words, rematch));
    return privately(boardOf(rematch, request, { animated: true }));
  }),

  "decline-rematch": onOwnGame(async (request, game) =>
    showBoard(request, await turnDownRematch(request, game, request.act)),
  ),
};

/** Whether a game's boards have been reaching the player's DMs. */
function getsDms({ player }: Request, { ledger, seat }: Seated): boolean {
  const { board, trouble } = ledger.deliveries[seat];
  return player.settings.dms && board !== null && !trouble;
}

function begun({ board, card }: Words, { match }: Seated): Message {
  return {
    content: board.rematchBegun,
    rows: buttons(button(customId("open", match), card.myBoard)),
  };
}
