/** Who may do what in a server: whether the operator serves it, who is banned, and who organises. */

import type { Caller } from "../player/request.ts";
import { getAll, type Key, query } from "../store/database.ts";
import { putRow } from "../store/items.ts";
import { idsOf, itemsOf } from "../store/kind.ts";
import type { Service } from "../store/service.ts";
import { type Refused, refuse } from "../system/refusal.ts";
import { MINE } from "../system/stage.ts";
import { bannedKind, banOf, openedKind, readBan, readServer, serverKind } from "./kinds.ts";

/** Whether play may start in any of these servers. An operator can keep the bot to a few. */
export async function isServed(
  { table, servers = [] }: Service,
  ...candidates: string[]
): Promise<boolean> {
  if (!servers.includes(MINE)) {
    return servers.length === 0 || candidates.some((server) => servers.includes(server));
  }
  const keys = candidates.map((server) => openedKind.at(server).key);
  return (await getAll(table, keys)).some(Boolean);
}

/** What `openServer` will read, for the router to fetch along with the rest. */
export function keysToOpen(service: Service, isOperator: boolean, server: string | null): Key[] {
  return isOperator && server && service.servers?.includes(MINE) ? [openedKind.at(server).key] : [];
}

/** A server's setup, and any ban of this user there, for the router to fetch along with the rest. */
export function keysOfServer(server: string | null, user: string): Key[] {
  return server ? [serverKind.at(server).key, banOf(server, user).key] : [];
}

/** Whatever an operator does in a server opens it. */
export async function openServer(caller: Caller): Promise<void> {
  const { table, isOperator, here } = caller;
  const isMine = isOperator && caller.servers?.includes(MINE);
  if (!isMine || !here.server || (await isServed(caller, here.server))) return;
  await putRow(table, openedKind.at(here.server));
}

/** Why the caller can start nothing in a server, if they are banned there. */
export async function barByBan(
  { table, player }: Caller,
  server: string | null | undefined,
): Promise<Refused<"banned"> | undefined> {
  const ban = server ? await readBan(table, server, player.id) : undefined;
  return ban && { ...refuse("banned"), reason: ban.reason };
}

/** The caller's bans, for their own data. */
export async function ownBans({ table, player }: Caller): Promise<object[]> {
  const bans: object[] = [];
  for await (const row of query(table, itemsOf(bannedKind, player.id))) {
    const server = idsOf(row).join();
    const ban = await readBan(table, server, player.id);
    if (ban) bans.push({ server, at: ban.at, reason: ban.reason });
  }
  return bans;
}

/** Whether the caller manages the server that they are in, or has its organisers' role. */
export async function isOrganiser(caller: Caller): Promise<boolean> {
  const { table, here, isOperator, manages, roles = [] } = caller;
  if (!here.server) return false;
  if (isOperator || manages === here.server) return true;
  const { organisers } = await readServer(table, here.server);
  return !!organisers && roles.includes(organisers);
}

/** Anyone may create an event, unless the server keeps that to its organisers. */
export async function mayOrganise(caller: Caller): Promise<boolean> {
  const { table, here } = caller;
  const isKept = here.server && (await readServer(table, here.server)).organisers;
  return !isKept || isOrganiser(caller);
}
