import { readStatus, type Status } from "../../admin/actions/games.ts";
import { owingLine } from "../../admin/screens/status.ts";
import { lines } from "../../discord/markup.ts";
import { isoDate } from "../../system/time.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { serviceOn } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export function status(options: AdminOptions): Promise<void> {
  return withTarget(options, async ({ table }) => {
    const found = await readStatus(serviceOn(table), Date.now());
    await print([options.json ? jsonLine(asJson(found)) : `${asText(found)}\n`]);
  });
}

function asJson({ owing, events, others, isPartial, overdue }: Status): object {
  return {
    owing: owing.map(({ id, owed }) =>
      owed ? { id, owed: owed.debts, since: isoDate(owed.since) } : { id, unreadable: true },
    ),
    ...(events.length > 0 && { events }),
    ...(others.length > 0 && { others }),
    partial: isPartial,
    overdue: overdue === undefined ? null : isoDate(overdue),
  };
}

function asText({ owing, events, others, isPartial, overdue }: Status): string {
  const say = en.admin;
  const entries = owing.map(({ id, owed }) => {
    if (!owed) return `${id}  ${say.unreadable}`;
    return `${id}  ${say.owed(
      owed.debts.map((debt) => say.debts[debt]),
      isoDate(owed.since),
    )}`;
  });
  return lines(
    ...entries,
    ...events.map((event) => owingLine(en, event)),
    others.length > 0 && say.alsoOwed(others.join(", ")),
    entries.length + events.length + others.length === 0 && say.nothingOwed,
    isPartial && "There may be more.",
    overdue !== undefined && say.overdue(isoDate(overdue)),
  );
}
