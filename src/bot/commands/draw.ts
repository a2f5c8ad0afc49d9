import type { Control } from "../../screens/custom-id.ts";
import type { DrawStep } from "../../service/endings.ts";
import { negotiateDraw } from "../../service/endings.ts";
import type { Seated } from "../../service/games.ts";
import { isRefused } from "../../system/refusal.ts";
import { command, type Reply } from "../command.ts";
import { meantGame, onOwnGame } from "../meant-game.ts";
import { game, optional } from "../options.ts";
import type { Request } from "../request.ts";
import { completeLive, showBoard } from "../showing.ts";

export const draw = command({
  name: "downfall draw",
  options: { game: optional(game) },
  async run(request) {
    const game = await meantGame(request, "live");
    return isRefused(game) ? game : take(request, game, "offer");
  },
  complete: { game: completeLive },
  controls: {
    draw: onOwnGame((request, game, control) => take(request, game, "offer", control)),
    "accept-draw": onOwnGame((request, game, control) => take(request, game, "accept", control)),
    "decline-draw": onOwnGame((request, game, control) => take(request, game, "decline", control)),
  },
});

async function take(
  request: Request,
  game: Seated,
  step: DrawStep,
  control?: Control,
): Promise<Reply> {
  const seen = control?.match?.version;
  return showBoard(request, await negotiateDraw(request, game, { step, seen }, request.act));
}
