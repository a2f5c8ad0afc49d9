import { readStatus } from "../../service/admin.ts";
import type { Table } from "../../store/database.ts";
import { isoDate, MINUTE } from "../../system/time.ts";
import { serviceOn } from "../admin/service.ts";
import { failed, ok, type Verdict } from "./finding.ts";

/** As for the alarm. Anything younger may just be on its way. */
const LATE = 15 * MINUTE;

export async function judgeOwed(stage: string, table: Table): Promise<Verdict> {
  const now = Date.now();
  const { owing, overdue } = await readStatus(serviceOn(table), now);
  const [oldest] = owing;
  const list = `\`downfall admin status --stage ${stage}\` lists every such game.`;
  if (oldest && !oldest.owed) {
    const cure = `See "Unreadable items" in docs/operating.md. ${list}`;
    return failed(`The game ${oldest.id} cannot be read.`, cure);
  }
  if (oldest?.owed && oldest.owed.since < now - LATE) {
    return failed(
      `The game ${oldest.id} has been owed something since ${isoDate(oldest.owed.since)}.`,
      `\`downfall admin inspect ${oldest.id} --stage ${stage}\` gives its last error. ${list}`,
    );
  }
  if (overdue !== undefined) {
    const cure = "Get the sweep going, and read the worker's log.";
    return failed(`A clock came due at ${isoDate(overdue)}, and nothing has been done.`, cure);
  }
  return ok(oldest ? "Nothing is late." : "Nothing is owed.");
}
