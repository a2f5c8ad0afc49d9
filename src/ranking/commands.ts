import { inPlace, privately } from "../discord/answer.ts";
import { button, buttons } from "../discord/components.ts";
import { customId } from "../discord/controls.ts";
import { bold, lines, mention } from "../discord/markup.ts";
import { oneOf, optional, user } from "../discord/options.ts";
import { countEventsWon } from "../event/actions/finding.ts";
import { command, type Reply } from "../player/command.ts";
import { shared } from "../player/commands/sharing.ts";
import { readPlayer } from "../player/kinds/players.ts";
import { ratingOf } from "../player/model/player.ts";
import { isProvisional } from "../player/model/rating.ts";
import type { Request } from "../player/request.ts";
import { dayAt } from "../puzzle/model/calendar.ts";
import { puzzleStats } from "../puzzle/screens/public.ts";
import { refuse } from "../system/refusal.ts";
import type { Words } from "../words/en.ts";
import { PERIODS, type Period, type Ranking, ranking } from "./actions.ts";
import { readVersus } from "./kinds.ts";
import { leaderboardText, levelLines, tallyLine } from "./screens.ts";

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

export const stats = command({
  name: "downfall stats",
  options: { player: optional(user) },

  async run(request, { player: id = request.player.id }) {
    const { table, player: self, interaction, words } = request;
    const [record, versus] = await Promise.all([
      recordOf(request, id),
      id !== self.id && readVersus(table, self.id, id),
    ]);
    const name = [interaction.user, ...interaction.users].find((one) => one.id === id)?.name;
    return privately({
      content: lines(
        name ? bold(name) : mention(id),
        record(words),
        versus && words.stats.versus(tallyLine(words, versus)),
      ),
      rows: buttons(
        !interaction.inBotDm && button(customId("share-stats", undefined, id), words.share.button),
      ),
    });
  },

  controls: {
    async "share-stats"(request, { detail: id }) {
      if (!user.schema.safeParse(id).success) return refuse("unknown");
      const record = await recordOf(request, id);
      return shared(request, (words) => ({ content: lines(mention(id), record(words)) }));
    },
  },
});

/** What anyone may know of a player, ready to be worded. */
async function recordOf(request: Request, id: string): Promise<(words: Words) => string> {
  const { table, player: self, now } = request;
  const [player, eventsWon] = await Promise.all([
    id === self.id ? self : readPlayer(table, id),
    countEventsWon(request, id),
  ]);
  const rating = ratingOf(player, now);
  return (words) =>
    lines(
      player.ratedAt === null
        ? words.stats.unrated
        : words.stats.rating(Math.round(rating.rating), isProvisional(rating)),
      words.stats.record(tallyLine(words, player.tally)),
      ...levelLines(words, player),
      puzzleStats(words, player.puzzles, dayAt(now)),
      eventsWon > 0 && `🏆 ${words.event.won(eventsWon)}`,
    );
}
