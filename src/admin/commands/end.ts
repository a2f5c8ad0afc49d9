import { privately } from "../../discord/answer.ts";
import { game, text } from "../../discord/options.ts";
import { command } from "../../player/command.ts";
import { LONGEST_REASON } from "../../system/limits.ts";
import { isRefused } from "../../system/refusal.ts";
import { stopGame } from "../actions/games.ts";
import { completeInScope, namedInScope } from "./access.ts";

export const end = command({
  name: "downfall-admin end",
  options: { game, reason: text(LONGEST_REASON) },
  complete: { game: completeInScope("live") },

  async run(request, { reason }) {
    const { player, act, words } = request;
    const named = namedInScope(request);
    if (isRefused(named)) return named;
    const stopped = await stopGame(request, named, { by: player.id, reason }, act);
    return isRefused(stopped) ? stopped : privately(words.admin.stopped(`\`${stopped.match.id}\``));
  },
});
