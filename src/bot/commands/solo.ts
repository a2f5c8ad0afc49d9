import { LEVELS, type Level, type Mode } from "../../game/rules.ts";
import { startSolo } from "../../match/start.ts";
import { boardOf } from "../../screens/board.ts";
import { seatedAt } from "../../service/games.ts";
import { createMatch } from "../../store/matches.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { oneOf, optional } from "../options.ts";
import { personOf, type Request } from "../request.ts";
import { reserveSeat } from "../seating.ts";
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
  const { table, player, act, random } = request;
  const setup = { person: personOf(request), mode, level };
  const match = startSolo(setup, act, random);
  const full = await reserveSeat(request, player.id, match.id);
  if (full) return full;
  const game = seatedAt(await createMatch(table, match), player.id);
  return game ? privately(boardOf(game, request)) : "failed";
}
