import { readStatus, type Status } from "../../admin/actions/status.ts";
import { statusLines } from "../../admin/screens/status.ts";
import { lines } from "../../discord/markup.ts";
import { isoDate } from "../../system/time.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { AT_A_TERMINAL, granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export function status(options: AdminOptions): Promise<void> {
  return withTarget(options, async (target) => {
    const found = granted(await readStatus(operatorAt(target)));
    const text = lines(
      statusLines(en, found, AT_A_TERMINAL),
      found.isPartial && "There may be more.",
    );
    await print([options.json ? jsonLine(asJson(found)) : `${text}\n`]);
  });
}

function asJson({ owing, events, leftovers, others, isPartial, overdue }: Status): object {
  return {
    owing: owing.map(({ id, owed }) =>
      owed ? { id, owed: owed.debts, since: isoDate(owed.since) } : { id, unreadable: true },
    ),
    ...(events.length > 0 && { events }),
    ...(leftovers.length > 0 && { leftovers }),
    ...(others.length > 0 && { others }),
    partial: isPartial,
    overdue: overdue === undefined ? null : isoDate(overdue),
  };
}
