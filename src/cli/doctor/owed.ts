import { readStatus } from "../../admin/actions/status.ts";
import type { Table } from "../../store/database.ts";
import { isoDate, MINUTE } from "../../system/time.ts";
import { granted, operatorAt } from "../admin/service.ts";
import { judgeLatestNotices } from "./barred.ts";
import { failed, ok, type Verdict, warning } from "./finding.ts";

/** As for the alarm. Anything younger may just be on its way. */
const LATE = 15 * MINUTE;

export async function judgeOwed(stage: string, table: Table): Promise<Verdict> {
  const admin = operatorAt({ table, caller: async () => "doctor" });
  const now = admin.act.at;
  const { owing, events, leftovers, others, overdue } = granted(await readStatus(admin));
  const [oldest] = owing;
  const list = `\`downfall admin status --stage ${stage}\` lists them all.`;
  const [unreadable] = [
    ...owing.flatMap(({ id, owed }) => (owed ? [] : `The game ${id}`)),
    ...events.flatMap(({ id, owed }) => (owed ? [] : `The event ${id}`)),
  ];
  const mend = `See "Unreadable items" in docs/operating.md. ${list}`;
  if (leftovers.length > 0)
    return failed(`A deletion has had to leave ${leftovers[0]}, which cannot be read.`, mend);
  if (unreadable) return failed(`${unreadable} cannot be read.`, mend);
  const barred = await judgeLatestNotices(table, now);
  if (barred) return barred;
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
  const stuck = events.find(({ owed }) => owed?.tries);
  if (stuck) {
    const cure = `The worker will try again, and its log says why it failed. ${list}`;
    return warning(`The event ${stuck.id} is behind.`, cure);
  }
  if (others.length > 0) {
    const cure = `If it is still there in a minute, the worker's log says why. ${list}`;
    return warning(`The item ${others[0]} is waiting for the worker.`, cure);
  }
  return ok(oldest || events.length > 0 ? "Nothing is late." : "Nothing is owed.");
}
