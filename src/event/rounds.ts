import type { Event, Format, Pairing } from "./event.ts";
import { latestRound, liveGamesOf, roundsOf } from "./event.ts";
import { pairKnockout } from "./knockout.ts";
import { pairRoundRobin } from "./round-robin.ts";
import { pairSwiss } from "./swiss.ts";

const PAIRERS: Readonly<Record<Format, (event: Event) => Pairing[]>> = {
  "round-robin": pairRoundRobin,
  swiss: pairSwiss,
  knockout: pairKnockout,
};

/** Pairs all that can be paired, or ends an event that has nothing left to play. */
export function advance(event: Event, now: number): Event {
  if (event.stage.kind !== "playing") return event;
  const fresh = PAIRERS[event.format](event);
  if (fresh.length > 0) return advance({ ...event, pairings: [...event.pairings, ...fresh] }, now);
  if (liveGamesOf(event).length > 0) return event;
  const reason = latestRound(event) === roundsOf(event) ? "played" : "no-pairing";
  return { ...event, stage: { kind: "over", reason, at: now } };
}
