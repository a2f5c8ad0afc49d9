import { inPlace, privately } from "../discord/answer.ts";
import { lines, mention } from "../discord/markup.ts";
import { oneOf, optional, user } from "../discord/options.ts";
import { command, type Handler, on, type Reply } from "../player/handlers.ts";
import type { Request } from "../player/request.ts";
import { shared } from "../server/commands.ts";
import { isRefused } from "../system/refusal.ts";
import { PERIODS, type Period, readRanking, readStats } from "./actions.ts";
import {
  LEADERBOARD,
  leaderboardScreen,
  leaderboardText,
  recordText,
  SHARE_LEADERBOARD,
  SHARE_STATS,
  statsScreen,
} from "./screens.ts";

export const stats = command({
  name: "downfall stats",
  options: { player: optional(user) },
  async run(request, { player: id = request.player.id }) {
    const { user, users, inBotDm } = request.interaction;
    const named = [user, ...users].find((one) => one.id === id);
    const name = named?.nickname ?? named?.name;
    const found = await readStats(request, id);
    const mayShare = !inBotDm && id === user.id;
    return privately(statsScreen(request.words, found, { name, mayShare }));
  },
});

export const leaderboard = command({
  name: "downfall leaderboard",
  options: {
    period: optional(oneOf(PERIODS, (words, period) => words.leaderboard.periods[period])),
  },
  run: (request, { period = "all" }) => showLeaderboard(request, period),
});

export const rankingHandlers: Handler[] = [
  stats,
  on(SHARE_STATS, async (request, { player }) => {
    if (player !== request.player.id) return privately(request.words.share.onlyOwn);
    const found = await readStats(request, player);
    return shared(
      request,
      (words) => ({ content: lines(mention(player), recordText(words, found)) }),
      { isDated: true },
    );
  }),

  leaderboard,
  on(LEADERBOARD, (request, { period }) => showLeaderboard(request, period)),
  on(SHARE_LEADERBOARD, async (request, { period }) => {
    const found = await readRanking(request, period);
    if (isRefused(found)) return found;
    return shared(
      request,
      (words) => ({ content: leaderboardText(words, { ...found, own: undefined }) }),
      { isDated: true, names: found.best.map(({ user }) => user) },
    );
  }),
];

async function showLeaderboard(request: Request, period: Period): Promise<Reply> {
  const found = await readRanking(request, period);
  return isRefused(found) ? found : inPlace(leaderboardScreen(request.words, found));
}
