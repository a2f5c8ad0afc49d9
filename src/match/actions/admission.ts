/** An operator can keep the bot, and so its bill, to a few servers. */

import { changePlayer, readPlayer } from "../../player/kinds/players.ts";
import type { Player } from "../../player/model/player.ts";
import { isServed } from "../../server/model.ts";
import type { Service } from "../../store/service.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { latestGames } from "../kinds/games.ts";
import { placeOf } from "../model/match.ts";

/**
 * Whatever starts a game, an event or a puzzle asks this first. `server` is where it would be
 * played, or null in a DM, which is open to those who have played in one of the servers.
 */
export async function checkAdmission(
  service: Service,
  user: string,
  server: string | null,
): Promise<Refused<"not-served"> | undefined> {
  const { table, servers = [] } = service;
  if (servers.length === 0) return undefined;
  if (server === null) {
    const isKnown = await hasPlayedIn(service, await readPlayer(table, user), servers);
    return isKnown ? undefined : refuse("not-served");
  }
  if (!isServed(service, server)) return refuse("not-served");
  // A puzzle, or a game against the computer, keeps no place of its own.
  await changePlayer(table, user, (player) =>
    player.erasing || player.playedIn === server ? player : { ...player, playedIn: server },
  );
  return undefined;
}

async function hasPlayedIn(
  service: Service,
  player: Player,
  servers: readonly string[],
): Promise<boolean> {
  const isNamed = (server: string | null | undefined): boolean => servers.includes(server ?? "");
  if ([player.playedIn, ...player.servers].some(isNamed)) return true;
  // They may have played there before the servers were named.
  return (await latestGames(service, player)).some(({ match }) => isNamed(placeOf(match)?.server));
}
