/** The two commands that change games. */

import { extendClocks, stopGame } from "../../admin/actions/games.ts";
import { stoppedLine } from "../../admin/screens/lists.ts";
import { LONGEST_REASON } from "../../system/limits.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { publicJson } from "./facts.ts";
import { gameId, granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export async function end(
  given: string,
  options: AdminOptions & { reason: string },
): Promise<void> {
  const id = gameId(given);
  const { reason, json } = options;
  if ([...reason].length > LONGEST_REASON) {
    throw new Error(`--reason must be ${LONGEST_REASON} characters at most.`);
  }
  await withTarget(options, async (target) => {
    const stopped = await stopGame(operatorAt(target), id, reason);
    const facts = granted(stopped, `${id} in the table ${target.table.name}`);
    await print([json ? jsonLine(publicJson(facts)) : `${stoppedLine(en, facts, id)}\n`]);
  });
}

export function extend(hours: number, options: AdminOptions): Promise<void> {
  return withTarget(options, async (target) => {
    granted(await extendClocks(operatorAt(target), hours));
    await print([options.json ? jsonLine({ hours }) : `${en.admin.extended({ hours })}\n`]);
  });
}
