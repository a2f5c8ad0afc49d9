import { LEVELS, type Level, type Mode } from "../../game/rules.ts";
import { boardOf } from "../../screens/board.ts";
import { startSoloGame } from "../../service/solo.ts";
import { isRefused } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { oneOf, optional } from "../options.ts";
import { personOf, type Request } from "../request.ts";
import { modeOption } from "./challenge.ts";

export const solo = command({
  name: "downfall solo",
  options: {
    level: optional(oneOf(LEVELS, (words, level) => words.levels[level])),
    mode: modeOption,
  },
  run: (request, { level = "normal", mode = "classic" }) => playComputer(request, level, mode),
});

export async function playComputer(request: Request, level: Level, mode: Mode): Promise<Reply> {
  const game = await startSoloGame(
    request,
    { person: personOf(request), mode, level },
    request.act,
  );
  return isRefused(game) ? game : privately(boardOf(game, request));
}
