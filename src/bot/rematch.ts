import { boardOf } from "../screens/board.ts";
import { turnDownRematch, wantRematch } from "../service/rematches.ts";
import { isRefused } from "../system/refusal.ts";
import { privately } from "./answer.ts";
import type { Command } from "./command.ts";
import { onOwnGame } from "./meant-game.ts";
import { showBoard } from "./showing.ts";

/** The buttons of a final board. One of them offers, accepts and then opens the rematch. */
export const rematchControls: Command["controls"] = {
  rematch: onOwnGame(async (request, game) => {
    const outcome = await wantRematch(request, request.player, game, request.act);
    if (isRefused(outcome)) return outcome;
    const { rematch } = outcome;
    if (!rematch) return showBoard(request, outcome);
    return privately(boardOf(rematch, request, { animated: true }));
  }),

  "decline-rematch": onOwnGame(async (request, game) =>
    showBoard(request, await turnDownRematch(request, game, request.act)),
  ),
};
