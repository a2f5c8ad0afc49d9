import { stopGame } from "../../admin/actions/games.ts";
import { LONGEST_REASON } from "../../system/limits.ts";
import { isRefused } from "../../system/refusal.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { publicJson } from "./facts.ts";
import { findGame, gameId, newAct, serviceOn } from "./service.ts";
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
  await withTarget(options, async ({ table, caller }) => {
    const stored = await findGame(table, id);
    const stopped = await stopGame(
      serviceOn(table),
      stored,
      { by: await caller(), reason },
      newAct(),
    );
    if (isRefused(stopped)) throw new Error(en.refusals[stopped.code]);
    await print([json ? jsonLine(publicJson(stopped)) : `${en.admin.stopped(id)}\n`]);
  });
}
