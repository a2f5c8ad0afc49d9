/** An operator can keep the bot, and so its bill, to a few servers. */

import type { Caller } from "../player/request.ts";
import { getAll, type Key } from "../store/database.ts";
import { putRow } from "../store/items.ts";
import type { Service } from "../store/service.ts";
import { MINE } from "../system/stage.ts";
import { openedKind } from "./kinds.ts";

/** Whether play may start in any of these servers. */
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

/** Whatever an operator does in a server opens it. */
export async function openServer(caller: Caller): Promise<void> {
  const { table, isOperator, here } = caller;
  const isMine = isOperator && caller.servers?.includes(MINE);
  if (!isMine || !here.server || (await isServed(caller, here.server))) return;
  await putRow(table, openedKind.at(here.server));
}
