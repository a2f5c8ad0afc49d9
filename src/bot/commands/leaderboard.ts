import { details, lines } from "../../discord/markup.ts";
import { type Player, ratingOf } from "../../match/player.ts";
import { isProvisional } from "../../match/rating.ts";
import { bold } from "../../screens/names.ts";
import { ranking } from "../../service/ranking.ts";
import { refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { tallyLine } from "./stats.ts";

const PLACES = 10;

export const leaderboard = command({
  name: "downfall leaderboard",
  options: {},

  async run(request) {
    const {
      interaction: { server },
      words,
      now,
    } = request;
    if (!server) return refuse("not-in-server");
    const say = words.stats;
    const best = (await ranking(request, server.id)).slice(0, PLACES);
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
