/** The ways in which players end a game without a move. */

import type { Caller } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import {
  changeGame,
  changeOwnGame,
  findMeantGame,
  outcomeFrom,
  type UnclearGame,
} from "../kinds/games.ts";
import { acceptDraw, type DrawRefusal, declineDraw, offerDraw } from "../model/draw.ts";
import { haveBothMoved, resign } from "../model/ending.ts";
import type { GameOutcome } from "../model/facts.ts";

/** Someone who agreed only to call a game off, before both had moved, has not agreed to lose it. */
export function resignGame(
  caller: Caller,
  id: string,
  { onlyToCallOff }: { onlyToCallOff: boolean },
): Promise<GameOutcome<"outdated" | "game-over">> {
  return changeOwnGame<"outdated" | "game-over">(caller, id, (match, seat) =>
    onlyToCallOff && !match.ending && haveBothMoved(match)
      ? refuse("outdated")
      : resign(match, seat, caller.act),
  );
}

const DRAW_STEPS = { offer: offerDraw, accept: acceptDraw, decline: declineDraw };
export type DrawStep = keyof typeof DRAW_STEPS;

/** `seen` is the version that the player had before them: an earlier position settles no draw. */
export async function negotiateDraw(
  caller: Caller,
  id: string | undefined,
  { step, seen }: { step: DrawStep; seen?: number },
): Promise<GameOutcome<"outdated" | DrawRefusal | UnclearGame>> {
  const { act } = caller;
  const game = await findMeantGame(caller, id, "live");
  if (isRefused(game)) return game;
  const changed = await changeGame<"outdated" | DrawRefusal>(caller, game, act, (match) =>
    seen !== undefined && seen < match.turn.version
      ? refuse("outdated")
      : DRAW_STEPS[step](match, game.seat, act),
  );
  return outcomeFrom(changed);
}
