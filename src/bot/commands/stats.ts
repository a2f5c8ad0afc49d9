import { lines } from "../../discord/markup.ts";
import type { Tally } from "../../match/player.ts";
import { ratingOf } from "../../match/player.ts";
import { isProvisional } from "../../match/rating.ts";
import { levelLines } from "../../screens/levels.ts";
import { bold } from "../../screens/names.ts";
import type { Words } from "../../screens/words/en.ts";
import { countEventsWon } from "../../service/event/finding.ts";
import { readPlayer } from "../../store/players.ts";
import { readVersus } from "../../store/results.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { optional, user } from "../options.ts";

export const stats = command({
  name: "downfall stats",
  options: { player: optional(user) },

  async run(request, { player: id = request.player.id }) {
    const { table, player: self, interaction, words, now } = request;
    const [player, versus] =
      id === self.id
        ? [self, undefined]
        : await Promise.all([readPlayer(table, id), readVersus(table, self.id, id)]);
    const name = [interaction.user, ...interaction.users].find((one) => one.id === id)?.name;
    const rating = ratingOf(player, now);
    const eventsWon = await countEventsWon(request, id);
    const say = words.stats;
    return privately(
      lines(
        bold(name ?? player.name),
        player.ratedAt === null
          ? say.unrated
          : say.rating(Math.round(rating.rating), isProvisional(rating)),
        tallyLine(words, player.tally),
        ...levelLines(words, player),
        eventsWon > 0 && `🏆 ${words.event.won(eventsWon)}`,
        versus && say.versus(tallyLine(words, versus)),
      ),
    );
  },
});

export function tallyLine(words: Words, { wins, losses, draws }: Tally): string {
  return words.stats.tally(wins, losses, draws);
}
