import { extendClocks } from "../../admin/actions/games.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { newAct, serviceOn } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export function extend(hours: number, options: AdminOptions): Promise<void> {
  return withTarget(options, async ({ table, caller }) => {
    await extendClocks(serviceOn(table), { by: await caller(), hours }, newAct());
    await print([options.json ? jsonLine({ hours }) : `${en.admin.extended(hours)}\n`]);
  });
}
