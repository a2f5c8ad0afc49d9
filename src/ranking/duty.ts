import type { MatchListener } from "../match/duty/listeners.ts";
import type { Player } from "../player/model/player.ts";
import { query } from "../store/database.ts";
import type { Forget } from "../store/duty.ts";
import { idsOf, itemsOf } from "../store/kind.ts";
import { countMonth, countVersus, forgetVersus, putRanks, versusKind } from "./kinds.ts";

/** Keeps the tables up with each result. */
export const rankingListener: MatchListener = {
  async scored({ table }, { player, opponent, game, ratedIn }) {
    if (opponent) await countVersus(table, [player, opponent], game);
    if (ratedIn) await countMonth(table, { player, server: ratedIn }, game);
  },
  rated: ({ table }, player) => putRanks(table, player),
};

/** A head-to-head goes with the games between the two. This finds one whose games cannot be read. */
export const forgetRivals: Forget<Player> = async ({ table }, { id }) => {
  for await (const row of query(table, itemsOf(versusKind, id))) {
    await forgetVersus(table, idsOf(row).join(), id);
  }
  return "through";
};
