/** The ways in which players end a game without a move. */

import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { refuse } from "../../system/refusal.ts";
import { type Changed, changeGame, type Seated } from "../kinds/games.ts";
import { acceptDraw, type DrawRefusal, declineDraw, offerDraw } from "../model/draw.ts";
import { haveBothMoved, resign } from "../model/ending.ts";

/** Someone who agreed only to call a game off, before both had moved, has not agreed to lose it. */
export function resignGame(
  service: Service,
  game: Seated,
  { onlyToCallOff }: { onlyToCallOff: boolean },
  act: Act,
): Promise<Changed<"outdated" | "game-over">> {
  return changeGame<"outdated" | "game-over">(service, game, act, (match) =>
    onlyToCallOff && !match.ending && haveBothMoved(match)
      ? refuse("outdated")
      : resign(match, game.seat, act),
  );
}

const DRAW_STEPS = { offer: offerDraw, accept: acceptDraw, decline: declineDraw };
export type DrawStep = keyof typeof DRAW_STEPS;

/** `seen` is the version that the player had before them: an earlier position settles no draw. */
export function negotiateDraw(
  service: Service,
  game: Seated,
  { step, seen }: { step: DrawStep; seen?: number },
  act: Act,
): Promise<Changed<"outdated" | DrawRefusal>> {
  return changeGame<"outdated" | DrawRefusal>(service, game, act, (match) =>
    seen !== undefined && seen < match.turn.version
      ? refuse("outdated")
      : DRAW_STEPS[step](match, game.seat, act),
  );
}
