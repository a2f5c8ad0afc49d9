import { button, buttons } from "../../discord/components.ts";
import { customId } from "../../screens/custom-id.ts";
import { leaderboardText } from "../../screens/leaderboard.ts";
import type { Ranking } from "../../service/ranking.ts";
import { PERIODS, type Period, ranking } from "../../service/ranking.ts";
import { refuse } from "../../system/refusal.ts";
import { inPlace } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { oneOf, optional } from "../options.ts";
import type { Request } from "../request.ts";
import { shared } from "../sharing.ts";

export const leaderboard = command({
  name: "downfall leaderboard",
  options: {
    period: optional(oneOf(PERIODS, (words, period) => words.leaderboard.periods[period])),
  },
  run: (request, { period = "all" }) => show(request, period),
  controls: {
    leaderboard: (request, { detail }) => show(request, periodIn(detail)),
    async "share-leaderboard"(request, { detail }) {
      const period = periodIn(detail);
      const found = await read(request, period);
      if (!found) return refuse("not-in-server");
      return shared(request, (words) => ({
        content: leaderboardText(words, { ...found, own: undefined }, period, request.now),
      }));
    },
  },
});

function periodIn(detail: string): Period {
  return detail === "month" ? "month" : "all";
}

async function read(request: Request, period: Period): Promise<Ranking | undefined> {
  const { interaction, player, now } = request;
  const server = interaction.server?.id;
  return server ? ranking(request, { server, period, reader: player.id }, now) : undefined;
}

async function show(request: Request, period: Period): Promise<Reply> {
  const { words, now } = request;
  const found = await read(request, period);
  if (!found) return refuse("not-in-server");
  const other = period === "all" ? "month" : "all";
  return inPlace({
    content: leaderboardText(words, found, period, now),
    rows: buttons(
      button(customId("leaderboard", undefined, other), words.leaderboard.periods[other]),
      found.best.length > 0
        ? button(customId("share-leaderboard", undefined, period), words.share.button)
        : button(customId("find-game"), words.lobby.play, { style: "blue" }),
    ),
  });
}
