// However often a duty was tried, the week's figures count each game and each player once.

import { weekAt } from "../../src/activity/model.ts";
import { SEATS } from "../../src/game/frame.ts";
import { gameOf, placeOf } from "../../src/match/model/match.ts";
import { WEEKS_KEPT } from "../../src/system/limits.ts";

export function checkActivity({ journal, table, people, scheduler }, allGames) {
  const rows = [...table.items.values()];
  for (const game of allGames.filter(({ id }) => table.items.has(`match#${id} match`))) {
    const { id, ending, origin, began, playedAt } = game;
    const hasResult = !!ending && !ending.aborted && origin.kind !== "solo";
    const found = rows.filter(({ pk, list }) => pk === `match#${id}` && /^finished#/.test(list));
    const wanted =
      hasResult && `finished#${weekAt(ending.at)} ${Number(ending.reason === "timeout")}`;
    if (found.map(({ list, rank }) => `${list} ${rank}`).join() !== (wanted || ""))
      journal.breach(`activity: ${id} is counted as ${JSON.stringify(found)}`);
    if (!hasResult) continue;

    for (const seat of SEATS) {
      const user = began[seat].id;
      const { turns } = gameOf(game);
      const week = weekAt(playedAt.findLast((_, turn) => turns[turn].seat === seat));
      const hasLeft = people.some((person) => person.user.id === user && person.hasLeft);
      if (hasLeft || !(week > weekAt(scheduler.now()) - WEEKS_KEPT)) continue;
      const server = placeOf(game).server;
      const own = rows.filter(
        (row) =>
          row.pk === `player#${user}` &&
          row.list === `played#${week}` &&
          row.server === (server ? `played#${week}#${server}` : undefined),
      );
      if (own.length !== 1)
        journal.breach(`activity: ${user} is counted ${own.length} times for ${id}`);
    }
  }
  for (const { pk } of rows.filter(({ sk }) => sk === "finished")) {
    if (!table.items.has(`${pk} match`)) journal.breach(`activity: ${pk} is gone, and counted`);
  }
}
