import type { Recent } from "../../discord/channels.ts";
import { readCustomId } from "../../discord/controls.ts";
import { timeOf } from "../../discord/snowflake.ts";
import type { Seat } from "../../game/frame.ts";
import { reminderOwed } from "../model/debts.ts";
import type { StartedMatch } from "../model/match.ts";
import { reminded, timerOf } from "../model/timer.ts";
import type { Visit } from "./visit.ts";
import { withDelivery, withLedger } from "./visit.ts";

/**
 * Records the messages that were sent without our learning of it. The newest is kept, the others
 * are deleted, and their news is not sent again. A nonce alone would prevent that for minutes only.
 */
export function adoptStrays(
  visit: Visit<StartedMatch>,
  seat: Seat,
  which: "board" | "mention",
  recent: readonly Recent[],
): Visit<StartedMatch> {
  const { match, ledger, players } = visit;
  const { [which]: known, told } = ledger.deliveries[seat];
  const recorded = [known, ...ledger.litter].map((posted) => posted?.message);
  const strays = recent.flatMap(({ posted, customIds, pings }) => {
    const controls = customIds.flatMap((id) => readCustomId(id) ?? []);
    const shown = controls.find((control) => control.match)?.match;
    const isMention =
      pings.includes(players[seat].id) && controls.some(({ detail }) => detail === "mention");
    const isStray = shown?.id === match.id && !recorded.includes(posted.message);
    if (!isStray || (which === "mention" && !isMention)) return [];
    return { posted, version: Math.min(shown.version, match.version) };
  });
  const [newest] = strays;
  if (!newest) return visit;

  const all = [...strays.map(({ posted }) => posted), ...(known ? [known] : [])];
  const [kept, ...spare] = all.sort((a, b) => Number(BigInt(b.message) - BigInt(a.message)));
  const sentAt = timeOf(newest.posted.message);
  const wasReminder = sentAt >= (reminderOwed(match, ledger, seat) ?? Number.POSITIVE_INFINITY);
  const timer = wasReminder ? reminded(match, timerOf(match, ledger.timer), sentAt) : ledger.timer;
  return withDelivery(withLedger(visit, { timer, litter: [...ledger.litter, ...spare] }), seat, {
    [which]: kept ?? null,
    wasMissed: undefined,
    told: Math.max(told, ...strays.map(({ version }) => version)),
    [which === "board" ? "shows" : "mentionShows"]: "",
  });
}
