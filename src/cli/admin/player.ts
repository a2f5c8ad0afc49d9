import { lastNoticeOf, lookUpPlayer } from "../../admin/actions/games.ts";
import { lines } from "../../discord/markup.ts";
import type { Seated } from "../../match/kinds/games.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import type { Player } from "../../player/model/player.ts";
import { noticeLine, testDmLine } from "../../player/screens/delivery.ts";
import { isoDate } from "../../system/time.ts";
import { en } from "../../words/en.ts";
import { jsonLine } from "../json.ts";
import { publicJson } from "./facts.ts";
import { gameLine } from "./games.ts";
import { serviceOn } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print } from "./terminal.ts";

export function player(id: string, options: AdminOptions): Promise<void> {
  return withTarget(options, async ({ table }) => {
    const { player, games } = await lookUpPlayer(serviceOn(table), id);
    const now = Date.now();
    await print([
      options.json ? jsonLine(asJson(player, games, now)) : `${asText(player, games, now)}\n`,
    ]);
  });
}

function asJson(player: Player, games: readonly Seated[], now: number): object {
  const { id, settings, erasing, away, testDm } = player;
  return {
    id,
    settings,
    erasing,
    awayUntil: isAway(player, now) ? isoDate(away.until) : null,
    awayDaysLeft: awayDaysLeft(player, now),
    testDm: testDm && { at: isoDate(testDm.at), outcome: testDm.outcome ?? null },
    games: games.map((game) => {
      const notice = lastNoticeOf(game);
      const lastNotice = notice && {
        ...notice,
        at: isoDate(notice.at),
        text: noticeLine(en, notice, isoDate),
      };
      return { ...publicJson(game), seat: game.seat, lastNotice };
    }),
  };
}

function asText(player: Player, games: readonly Seated[], now: number): string {
  const say = en.admin;
  const settings = Object.entries(player.settings).map(
    ([name, value]) => `${name} ${value ?? "auto"}`,
  );
  const absence = isAway(player, now)
    ? say.away(player.id, isoDate(player.away.until))
    : say.notAway;
  return lines(
    `Settings of ${player.id}: ${settings.join(", ")}`,
    player.erasing && say.erasing,
    `${absence} ${say.awayDaysLeft(awayDaysLeft(player, now))}`,
    testDmLine(en, player, isoDate),
    ...games.map((game) => `${gameLine(game)}\n  ${noticeLine(en, lastNoticeOf(game), isoDate)}`),
    games.length === 0 && "No games.",
  );
}
