// Whether Discord has barred the bot from opening DMs. Nothing tells a bot so but a refusal.

import { BARRED, openDm } from "../../discord/channels.ts";
import { hasCode } from "../../discord/http.ts";
import type { Rest } from "../../discord/rest.ts";
import { listMatches } from "../../match/kinds/lists.ts";
import { readMatches } from "../../match/kinds/matches.ts";
import type { Table } from "../../store/database.ts";
import { DAY } from "../../system/time.ts";
import { failed, ok, skipped, type Verdict } from "./finding.ts";

const VERDICT = failed(
  `Discord has taken the bot for a spammer, and lets it open no new DM (${BARRED}).`,
  "Appeal to Discord's developer support, with the app's id. Until then, new players are mentioned in their game's channel.",
);

/** Opening a DM channel sends nothing, and its owner sees nothing. */
export async function judgeDms(rest: Rest, owner: string): Promise<Verdict> {
  const error = await openDm(rest, owner).catch((refusal: unknown) => refusal);
  if (hasCode(error, BARRED)) return VERDICT;
  if (error instanceof Error) return skipped(`Discord opened no DM channel: ${error.message}.`);
  return ok("Discord has not barred the bot from opening DMs.");
}

const GAMES_CHECKED = 25;

/** The owner's channel may have been open before the bar, so the newest games are asked as well. */
export async function judgeLatestNotices(table: Table, now: number): Promise<Verdict | undefined> {
  const ids = (await listMatches(table, { state: "live" }, GAMES_CHECKED)).map(
    ({ match }) => match,
  );
  const notices = (await readMatches(table, ids)).flatMap((stored) =>
    stored && !(stored instanceof Error)
      ? Object.values(stored.ledger.deliveries).flatMap((one) => one.lastNotice ?? [])
      : [],
  );
  const isBarred = notices.some(
    ({ at, dm }) => at > now - DAY && dm !== "off" && dm?.code === BARRED,
  );
  return isBarred ? VERDICT : undefined;
}
