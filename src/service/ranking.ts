import type { Player } from "../match/player.ts";
import { readPlayers } from "../store/players.ts";
import { topRanked } from "../store/results.ts";
import type { Service } from "./service.ts";

/** The index lags, so it gives more candidates than there are places and the players decide. */
const CANDIDATES = 25;

/** A server's best players, best first. */
export async function ranking({ table }: Service, server: string): Promise<Player[]> {
  const candidates = await readPlayers(table, await topRanked(table, server, CANDIDATES));
  return candidates
    .filter((one): one is Player => !(one instanceof Error))
    .filter(({ servers, erasing }) => servers.includes(server) && !erasing)
    .sort((a, b) => b.rating.rating - a.rating.rating);
}
