import type { MatchListener } from "../match/duty/listeners.ts";
import { countMonth, countVersus, putRanks } from "./kinds.ts";

/** Keeps the tables up with each result. */
export const rankingListener: MatchListener = {
  async scored({ table }, { player, opponent, game, ratedIn }) {
    if (opponent) await countVersus(table, [player, opponent], game);
    if (ratedIn) await countMonth(table, { player, server: ratedIn }, game);
  },
  rated: ({ table }, player) => putRanks(table, player),
};
