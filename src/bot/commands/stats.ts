import { button, buttons } from "../../discord/components.ts";
import { lines, mention } from "../../discord/markup.ts";
import { ratingOf } from "../../match/player.ts";
import { isProvisional } from "../../match/rating.ts";
import { dayAt } from "../../puzzle/calendar.ts";
import { customId } from "../../screens/custom-id.ts";
import { tallyLine } from "../../screens/leaderboard.ts";
import { levelLines } from "../../screens/levels.ts";
import { bold } from "../../screens/names.ts";
import { puzzleStats } from "../../screens/puzzle/public.ts";
import type { Words } from "../../screens/words/en.ts";
import { countEventsWon } from "../../service/event/finding.ts";
import { readPlayer } from "../../store/players.ts";
import { readVersus } from "../../store/results.ts";
import { refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { optional, user } from "../options.ts";
import type { Request } from "../request.ts";
import { shared } from "../sharing.ts";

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
