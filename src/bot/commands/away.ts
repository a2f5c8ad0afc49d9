import { LIMITS } from "../../match/player.ts";
import { awayScreen } from "../../screens/away.ts";
import { setAbsence } from "../../service/players.ts";
import { isRefused } from "../../system/refusal.ts";
import { inPlace } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { integer } from "../options.ts";
import type { Request } from "../request.ts";

export const away = command({
  name: "downfall away",
  options: { days: integer(0, LIMITS.awayDays) },
  run: (request, { days }) => stayAway(request, days),
  controls: { "come-back": (request) => stayAway(request, 0) },
});

async function stayAway(request: Request, days: number): Promise<Reply> {
  const outcome = await setAbsence(request, request.player.id, days, request.act);
  if (isRefused(outcome)) return outcome;
  return inPlace(awayScreen({ ...request, player: outcome.player }, outcome.games));
}
