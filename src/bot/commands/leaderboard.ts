import { details, lines } from "../../discord/markup.ts";
import { type Player, ratingOf } from "../../match/player.ts";
import { isProvisional } from "../../match/rating.ts";
import { bold } from "../../screens/names.ts";
import { readPlayers } from "../../store/players.ts";
import { topRanked } from "../../store/results.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { tallyLine } from "./stats.ts";

const PLACES = 10;
/** The index lags, so it gives more candidates than there are places and the players decide. */
const CANDIDATES = 25;

export const leaderboard = command({
  name: "downfall leaderboard",
  options: {},

  async run({ table, interaction: { server }, words, now }) {
    if (!server) return "not-in-server";
    const say = words.stats;
    const candidates = await readPlayers(table, await topRanked(table, server.id, CANDIDATES));
    const best = candidates
      .filter((one): one is Player => !(one instanceof Error))
      .filter(({ servers, erasing }) => servers.includes(server.id) && !erasing)
      .sort((a, b) => b.rating.rating - a.rating.rating)
      .slice(0, PLACES);
    if (best.length === 0) return privately(say.nobody);
    const isUnsure = (player: Player): boolean => isProvisional(ratingOf(player, now));
    const places = best.map((player, n) => {
      const rating = `${Math.round(player.rating.rating)}${isUnsure(player) ? "?" : ""}`;
      return details(`${n + 1}. ${bold(player.name)}`, rating, tallyLine(words, player.tally));
    });
    return privately(
      lines(say.leaderboard, ...places, best.some(isUnsure) && `-# ${say.provisional}`),
    );
  },
});
