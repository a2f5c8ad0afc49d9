/** Keeping a player out of one server. */

import { ensurePlayer } from "../../player/kinds/players.ts";
import type { Caller } from "../../player/request.ts";
import {
  banKind,
  bannedKind,
  digestIn,
  putBanned,
  readBan,
  readBanned,
  readBans,
} from "../../server/kinds.ts";
import { type Ban, liftedAt } from "../../server/model/ban.ts";
import { remove } from "../../store/database.ts";
import { change } from "../../store/items.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type ManagingRefusal, managedServer } from "./access.ts";

/** The worker then closes their challenges there, and takes them out of its events. */
export async function banPlayer(
  caller: Caller,
  user: string,
  reason: string | undefined,
): Promise<Refused<ManagingRefusal | "ban-self"> | undefined> {
  const { table, player, act } = caller;
  const server = managedServer(caller);
  if (isRefused(server)) return server;
  if (user === player.id) return refuse("ban-self");
  const ban = await saveBan(caller, server, digestIn(server, user), {
    at: act.at,
    by: player.id,
    reason,
  });
  const banned = await ensurePlayer(table, user);
  if (ban.by && !banned.erasing) await putBanned(table, server, user, ban.at);
  return undefined;
}

export async function unbanPlayer(
  caller: Caller,
  user: string,
): Promise<Refused<ManagingRefusal> | undefined> {
  const server = managedServer(caller);
  if (isRefused(server)) return server;
  if (await readBan(caller.table, server, user))
    await lift(caller, server, digestIn(server, user), user);
  return undefined;
}

/** By its digest, which is all that is left of a player who has deleted their data. */
export async function liftBan(
  caller: Caller,
  digest: string,
): Promise<ListedBan[] | Refused<ManagingRefusal>> {
  const server = managedServer(caller);
  if (isRefused(server)) return server;
  const bans = await bansIn(caller, server);
  const ban = bans.find((one) => one.digest === digest);
  if (ban) await lift(caller, server, digest, ban.user);
  return bans.filter((one) => one !== ban);
}

async function lift(caller: Caller, server: string, digest: string, user?: string): Promise<void> {
  const { by } = await saveBan(caller, server, digest, liftedAt(caller.act.at));
  if (user && !by) await remove(caller.table, bannedKind.at(user, server).key);
}

/** The later act stands, in whichever order two are handled. */
function saveBan({ table }: Caller, server: string, digest: string, ban: Ban): Promise<Ban> {
  return change(table, banKind.at(server, digest), (known) => (known.at < ban.at ? ban : known));
}

export interface ListedBan extends Ban {
  readonly digest: string;
  /** Undefined once they have deleted their data. */
  readonly user: string | undefined;
}

export async function listBans(caller: Caller): Promise<ListedBan[] | Refused<ManagingRefusal>> {
  const server = managedServer(caller);
  return isRefused(server) ? server : bansIn(caller, server);
}

/** Newest first. For an action that has checked who may. */
export async function bansIn({ table }: Caller, server: string): Promise<ListedBan[]> {
  const bans = await readBans(table, server);
  const users = bans.size > 0 ? await readBanned(table, server) : [];
  const byDigest = new Map(users.map((user) => [digestIn(server, user), user]));
  return [...bans]
    .map(([digest, ban]) => ({ ...ban, digest, user: byDigest.get(digest) }))
    .sort((a, b) => b.at - a.at);
}
