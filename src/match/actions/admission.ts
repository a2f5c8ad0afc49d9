/** Who may start something, and where. */

import { changePlayer } from "../../player/kinds/players.ts";
import type { SeatRefusal } from "../../player/model/player.ts";
import type { Caller } from "../../player/request.ts";
import { barByBan, isServed } from "../../server/actions.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { MINE } from "../../system/stage.ts";
import { latestGames } from "../kinds/games.ts";
import { reserveSeat } from "../kinds/reservations.ts";
import { placeOf } from "../model/match.ts";

export type AdmissionRefusal = "not-served" | "banned";

/** Whatever starts a game or an event asks this first. `server` is where it would be played. */
export async function admit(
  caller: Caller,
  server: string | null = caller.here.server,
): Promise<Refused<AdmissionRefusal> | undefined> {
  return (await barByBan(caller, server)) ?? barByOperator(caller, server);
}

/**
 * The operator's choice of servers, which is all that can bar a puzzle. A DM, whose `server` is
 * null, is open to those who have played in one of them.
 */
export async function barByOperator(
  caller: Caller,
  server: string | null = caller.here.server,
): Promise<Refused<"not-served"> | undefined> {
  const { table, player, servers = [] } = caller;
  if (servers.length === 0) return undefined;
  const isAdmitted = await (server === null ? mayPlayInDms(caller) : isServed(caller, server));
  if (!isAdmitted) return refuse("not-served");
  if (server === null) return undefined;
  // A puzzle, or a game against the computer, keeps no place of its own.
  await changePlayer(table, player.id, (known) =>
    known.erasing || known.playedIn === server ? known : { ...known, playedIn: server },
  );
  return undefined;
}

async function mayPlayInDms(caller: Caller): Promise<boolean> {
  const { player, isOperator, servers } = caller;
  if (isOperator && servers?.includes(MINE)) return true;
  if (await isServed(caller, ...(player.playedIn ? [player.playedIn] : []), ...player.servers))
    return true;
  // They may have played there before the bot was kept to those servers.
  const games = await latestGames(caller, player);
  return isServed(caller, ...games.flatMap(({ match }) => placeOf(match)?.server ?? []));
}

export type EntryRefusal = AdmissionRefusal | SeatRefusal;

/** Admits the caller to a new match, and puts it on their list. `leaving` give up their places to it. */
export async function takeSeat(
  caller: Caller,
  match: string,
  { server, leaving }: { server?: string | null; leaving?: readonly string[] } = {},
): Promise<Refused<EntryRefusal> | undefined> {
  const bar = await admit(caller, server);
  return bar ?? reserveSeat(caller, caller.player.id, match, caller.act.at, leaving);
}
