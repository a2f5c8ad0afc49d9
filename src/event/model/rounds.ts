import {
  type Event,
  type Format,
  type GamePairing,
  latestRound,
  liveGamesOf,
  type Pairing,
  roundsOf,
} from "./event.ts";
import { pairKnockout } from "./knockout.ts";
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

/** Every game at once. Each entrant moves first against every other player below them. */
export function pairRoundRobin({ entrants, pairings }: Event): GamePairing[] {
  if (pairings.length > 0) return [];
  const indexes = [...entrants.keys()];
  return indexes.flatMap((lower) =>
    indexes.slice(0, lower).map((higher): GamePairing => {
      const [front, back] = (lower - higher) % 2 === 1 ? [higher, lower] : [lower, higher];
      return { kind: "game", round: 1, front, back, result: "live" };
    }),
  );
}
