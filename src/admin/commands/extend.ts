import { privately } from "../../discord/answer.ts";
import { integer } from "../../discord/options.ts";
import { command } from "../../player/command.ts";
import { MOST_HOURS } from "../../system/limits.ts";
import { refuse } from "../../system/refusal.ts";
import { extendClocks } from "../actions/games.ts";
import { isOperator } from "./access.ts";

export const extend = command({
  name: "downfall-admin extend",
  options: { hours: integer(1, MOST_HOURS) },
  async run(request, { hours }) {
    if (!isOperator(request)) return refuse("not-operator");
    const { act, player, words } = request;
    await extendClocks(request, { by: player.id, hours }, act);
    return privately(words.admin.extended(hours));
  },
});
