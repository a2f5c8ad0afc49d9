import type { MatchListener } from "../match/duty/listeners.ts";
import { type Match, placeOf } from "../match/model/match.ts";
import { computerIn, peopleIn } from "../match/model/occupant.ts";
import { remove } from "../store/database.ts";
import { WEEKS_KEPT } from "../system/limits.ts";
import { finishedKind, putFinished, putPlayed } from "./kinds.ts";
import { weekAt, weeksPlayed } from "./model.ts";

/** Writes as a game begins and as it ends, so that a turn costs no more than it did. */
export const activityListener: MatchListener = {
  async started({ table }, match) {
    const span = { week: weekAt(match.startedAt), server: serverOf(match) };
    for (const { id } of peopleIn(match)) await putPlayed(table, id, span);
  },

  async scored({ table }, { player, match, game }) {
    // An older week would take the slot of a newer one.
    const kept = weeksPlayed(match, player).filter((week) => week > weekAt(game.at) - WEEKS_KEPT);
    for (const week of kept) await putPlayed(table, player, { week, server: serverOf(match) });
  },

  async ended({ table }, match) {
    if (match.kind !== "started" || !match.ending || match.ending.aborted) return;
    if (computerIn(match)) return;
    const { at, reason } = match.ending;
    const game = { id: match.id, isLostOnTime: reason === "timeout" };
    await putFinished(table, game, { week: weekAt(at), server: serverOf(match) });
  },

  async removed({ table }, match) {
    if (match.kind === "started") await remove(table, finishedKind.at(match.id).key);
  },
};

function serverOf(match: Match): string | undefined {
  return placeOf(match)?.server ?? undefined;
}
