/** A game as JSON, for files and the terminal. */

import { perSeat } from "../../game/frame.ts";
import type { GameRecord } from "../../game/record.ts";
import { isoDate } from "../../system/time.ts";
import type { PublicFacts } from "../model/facts.ts";

/** The keys that stand beside a record's own. None of them is secret. */
export function particularsOf(facts: PublicFacts): object {
  const { id, terms, event, players, isHelped, from, startedAt, playedAt, ending } = facts;
  return {
    id,
    mode: terms.mode,
    hours: terms.hours ?? null,
    rated: terms.rated,
    players: perSeat((seat) => {
      const occupant = players[seat];
      if (occupant.kind === "computer") return { computer: occupant.level };
      return occupant.kind === "person" ? { id: occupant.id, name: occupant.name } : null;
    }),
    ...(event && { event: { ...event, endsAt: isoDate(event.endsAt) } }),
    ...(isHelped && { helped: true }),
    ...(from && { from }),
    startedAt: isoDate(startedAt),
    playedAt: playedAt.map(isoDate),
    ending: ending && { ...ending, at: isoDate(ending.at) },
  };
}

/** What `downfall replay` reads. It holds both faces' offsets. */
export function fullRecordOf(facts: PublicFacts, record: GameRecord): object {
  return { ...record, ...particularsOf(facts) };
}
