import { perSeat } from "../../game/frame.ts";
import { isoDate } from "../../system/time.ts";
import { fixtureOf } from "../model/in-event.ts";
import type { StartedMatch, Terms } from "../model/match.ts";

function termsJson({ mode, hours, rated }: Terms): object {
  return { mode, hours: hours ?? null, rated };
}

/** The keys that stand beside a record's own. None of them is secret. */
export function particularsOf(match: StartedMatch): object {
  const { id, terms, origin, players, startedAt, playedAt, ending } = match;
  const event = fixtureOf(match);
  return {
    id,
    ...termsJson(terms),
    players: perSeat((seat) => {
      const occupant = players[seat];
      if (occupant.kind === "computer") return { computer: occupant.level };
      return occupant.kind === "person" ? { id: occupant.id, name: occupant.name } : null;
    }),
    ...(event && { event: { ...event, endsAt: isoDate(event.endsAt) } }),
    ...(match.helped && { helped: true }),
    ...(origin.kind === "solo" && origin.from && { from: origin.from }),
    startedAt: isoDate(startedAt),
    playedAt: playedAt.map(isoDate),
    ending: ending && { ...ending, at: isoDate(ending.at) },
  };
}

/** What `downfall replay` reads. It holds both faces' offsets. */
export function fullRecordOf(match: StartedMatch): object {
  return { ...match.record, ...particularsOf(match) };
}
