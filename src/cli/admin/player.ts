import { lookUpPlayer, type PlayersGame } from "../../admin/actions/player.ts";
import { absenceLine } from "../../admin/screens/lists.ts";
import { lines } from "../../discord/markup.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import type { Player } from "../../player/model/player.ts";
import { noticeLine, testDmLine } from "../../player/screens/delivery.ts";
import { isoDate } from "../../system/time.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { publicJson } from "./facts.ts";
import { gameLine } from "./games.ts";
import { AT_A_TERMINAL, granted, operatorAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export function player(id: string, options: AdminOptions): Promise<void> {
  return withTarget(options, async (target) => {
    const { forOperator: player, games } = granted(await lookUpPlayer(operatorAt(target), id));
    if (!player) throw new Error("The report lacks the part that is for an operator.");
    const now = Date.now();
    await print([
      options.json ? jsonLine(asJson(player, games, now)) : `${asText(player, games, now)}\n`,
    ]);
  });
}

function asJson(player: Player, games: readonly PlayersGame[], now: number): object {
  const { id, settings, erasing, away, testDm } = player;
  return {
    id,
    settings,
    erasing,
    awayUntil: isAway(player, now) ? isoDate(away.until) : null,
    awayDaysLeft: awayDaysLeft(player, now),
    testDm: testDm && { at: isoDate(testDm.at), outcome: testDm.outcome ?? null },
    games: games.map(({ facts, seat, notice }) => {
      const lastNotice = notice && {
        ...notice,
        at: isoDate(notice.at),
        text: noticeLine(en, notice, isoDate),
      };
      return { ...publicJson(facts), seat, lastNotice };
    }),
  };
}

function asText(player: Player, games: readonly PlayersGame[], now: number): string {
  const say = en.admin;
  const settings = Object.entries(player.settings).map(
    ([name, value]) => `${name} ${value ?? "auto"}`,
  );
  return lines(
    `Settings of ${player.id}: ${settings.join(", ")}`,
    player.erasing && say.erasing,
    absenceLine(en, player, now, AT_A_TERMINAL),
    testDmLine(en, player, isoDate),
    ...games.map(({ facts, notice }) => `${gameLine(facts)}\n  ${noticeLine(en, notice, isoDate)}`),
    games.length === 0 && "No games.",
  );
}
