import type { Seat } from "../../game/frame.ts";
import { acceptDraw, type DrawRefusal, declineDraw, offerDraw } from "../../match/draw.ts";
import type { Act, StartedMatch } from "../../match/match.ts";
import type { Control } from "../../screens/custom-id.ts";
import type { Refusal } from "../../screens/words/en.ts";
import type { Seated } from "../../service/games.ts";
import { command, type Reply } from "../command.ts";
import { game, optional } from "../options.ts";
import { changeGame, meantGame, namedGame } from "../own-games.ts";
import type { Request } from "../request.ts";
import { completeLive, showBoard } from "../showing.ts";

export const draw = command({
  name: "downfall draw",
  options: { game: optional(game) },
  run: async (request) => changeDraw(request, await meantGame(request, "live"), offerDraw),
  complete: { game: completeLive },
  controls: {
    draw: (request, control) => changeDraw(request, namedGame(request), offerDraw, control),
    "accept-draw": (request, control) =>
      changeDraw(request, namedGame(request), acceptDraw, control),
    "decline-draw": (request, control) =>
      changeDraw(request, namedGame(request), declineDraw, control),
  },
});

async function changeDraw(
  request: Request,
  found: Seated | Refusal,
  step: (match: StartedMatch, seat: Seat, act: Act) => StartedMatch | DrawRefusal,
  control?: Control,
): Promise<Reply> {
  if (typeof found === "string") return found;
  const seen = control?.match?.version ?? Number.POSITIVE_INFINITY;
  // A button from an earlier position must not settle a draw in this one.
  const { game, refused } = await changeGame(request, found, (match) =>
    seen < match.turn.version ? "outdated" : step(match, found.seat, request.act),
  );
  return showBoard(request, game, { refused });
}
