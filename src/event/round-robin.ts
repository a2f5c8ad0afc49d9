import type { Event, GamePairing } from "./event.ts";

/** Every game at once. The higher seed moves first against every other player below them. */
export function pairRoundRobin({ entrants, pairings }: Event): GamePairing[] {
  if (pairings.length > 0) return [];
  const seeds = [...entrants.keys()];
  return seeds.flatMap((lower) =>
    seeds.slice(0, lower).map((higher): GamePairing => {
      const [front, back] = (lower - higher) % 2 === 1 ? [higher, lower] : [lower, higher];
      return { kind: "game", round: 1, front, back, result: "live" };
    }),
  );
}
