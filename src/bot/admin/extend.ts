import { extendClocks } from "../../service/admin.ts";
import { MOST_HOURS } from "../../service/admin-limits.ts";
import { refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { integer } from "../options.ts";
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
