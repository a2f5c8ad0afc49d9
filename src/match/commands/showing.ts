/** What most of a game's commands share: naming a game, and answering with its board. */

import * as z from "zod/mini";
import { type Answer, privately, refusalLine } from "../../discord/answer.ts";
import type { Choice } from "../../discord/components.ts";
import type { Message } from "../../discord/message.ts";
import { type Option, text } from "../../discord/options.ts";
import type { Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { checkRedraw, listGames } from "../actions/games.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { isMatchId } from "../model/id.ts";
import { boardOf } from "../screens/board.ts";
import { choicesOf } from "../screens/list.ts";

/** Discord may send a suggestion's label instead of its value. The id is at one end of it. */
export function gameIdIn(given: unknown): string | undefined {
  if (!given) return undefined;
  const parts = String(given).split(" · ");
  const id = [...parts.slice(0, 1), ...parts.slice(-1)].find(isMatchId) ?? String(given);
  return id.replace(/[\s`]/g, "").toLowerCase();
}

const typedGame = text(100, true);

export const gameOption: Option<string | undefined> = {
  ...typedGame,
  schema: z.pipe(
    typedGame.schema,
    z.transform((typed: string) => gameIdIn(typed)),
  ),
};

export async function completeLive(request: Request, typed: string): Promise<Choice[]> {
  return choicesOf((await listGames(request)).live, request, typed);
}

/** Answers with the user's board as it stands, after saying why if something was refused. */
export function showBoard(
  request: Request,
  outcome: PlayerFacts | (Refusal & { readonly game?: PlayerFacts }),
  { animated }: { animated?: boolean } = {},
): Reply {
  if (!isRefused(outcome)) return redraw(request, outcome, boardOf(outcome, request, { animated }));
  const { game } = outcome;
  if (!game) return outcome;
  const board = boardOf(game, request, { note: refusalLine(request.words, outcome) });
  const { message } = request.interaction;
  // An old board in the DMs must not become a second live one.
  const isOldDm = message?.seen === "in-dm" && message.id !== game.dmBoard;
  return isOldDm ? privately(board) : redraw(request, game, board);
}

const MOST_REPAIRS = 3;

/** Replaces the pressed message with a picture of a game, and again if that game has moved on. */
export function redraw(request: Request, game: PlayerFacts, message: Message): Answer {
  return {
    kind: "in-place",
    message,
    async onReplaced(replace) {
      let shown = game;
      for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
        const newer = await checkRedraw(request, shown);
        if (!newer) return;
        await replace(boardOf(newer.game, { ...request, player: newer.player }));
        shown = newer.game;
      }
    },
  };
}
