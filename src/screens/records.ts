import { timeOf } from "../discord/snowflake.ts";
import { perSeat } from "../game/frame.ts";
import type { StartedMatch } from "../match/match.ts";
import { isoDate } from "../system/time.ts";

/** The keys that stand beside a record's own. None of them is secret. */
export function particularsOf(match: StartedMatch): object {
  const { id, terms, players, computer, startedAt, playedBy, ending } = match;
  return {
    id,
    ...terms,
    players: perSeat((seat) => {
      if (computer?.seat === seat) return { computer: computer.level };
      return players[seat] && { id: players[seat].id, name: players[seat].name };
    }),
    startedAt: isoDate(startedAt),
    playedAt: playedBy.map((interaction) => isoDate(timeOf(interaction))),
    ending: ending && { ...ending, at: isoDate(ending.at) },
  };
}

/** What `downfall replay` reads. It holds both faces' offsets. */
export function fullRecordOf(match: StartedMatch): object {
  return { ...match.record, ...particularsOf(match) };
}
