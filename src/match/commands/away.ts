import { inPlace } from "../../discord/answer.ts";
import { integer } from "../../discord/options.ts";
import { command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { LIMITS } from "../../system/limits.ts";
import { isRefused } from "../../system/refusal.ts";
import { setAbsence } from "../actions/away.ts";
import { awayScreen } from "../screens/away.ts";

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
