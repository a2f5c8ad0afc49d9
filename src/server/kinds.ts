import { createHash } from "node:crypto";
import type { Place } from "../player/model/person.ts";
import { get, query, type Table } from "../store/database.ts";
import { waking } from "../store/due.ts";
import { orUnreadable } from "../store/format.ts";
import { change, putRow, read } from "../store/items.ts";
import { type Address, defineKind, idsOf, itemsOf, jsonData, ownerOf, ROW } from "../store/kind.ts";
import { type Ban, banSchema, liftedAt } from "./model/ban.ts";
import { newServer, type Server, serverSchema } from "./model/setup.ts";

export const serverKind = defineKind({
  owner: "server",
  name: "server",
  names: "nobody",
  shape: jsonData(serverSchema, [serverTo2]),
  blank: newServer,
});

/** A lobby that was lost may work by now, so it is tried again. */
function serverTo2(old: object): object {
  return { ...old, retryAt: 0, queues: [] };
}

export function readServer(table: Table, id: string): Promise<Server> {
  return read(table, serverKind.at(id));
}

export function changeServer(
  table: Table,
  id: string,
  decide: (server: Server) => Server,
): Promise<Server> {
  return change(table, serverKind.at(id), decide);
}

/** That an operator has used the bot in a server, which opens it where the servers are `mine`. */
export const openedKind = defineKind({
  owner: "server",
  name: "opened",
  names: "nobody",
  shape: ROW,
});

/** `ban#DIGEST`. It outlasts the deletion of its player's data. */
export const banKind = defineKind({
  owner: "server",
  name: "ban",
  names: "players, as the privacy page says",
  shape: jsonData(banSchema),
  blank: () => liftedAt(0),
  follows: (later, earlier) => later.at > earlier.at,
});

/** One player has a different digest in each server. */
export function digestIn(server: string, user: string): string {
  return createHash("sha256").update(`${server} ${user}`).digest("hex");
}

export function banOf(server: string, user: string): Address<Ban, Ban> {
  return banKind.at(server, digestIn(server, user));
}

export async function readBan(
  table: Table,
  server: string,
  user: string,
): Promise<Ban | undefined> {
  const ban = await read(table, banOf(server, user));
  return ban.by ? ban : undefined;
}

/** Those in force, by their digests. One that cannot be read hides no other. */
export async function readBans(table: Table, server: string): Promise<Map<string, Ban>> {
  const bans = new Map<string, Ban>();
  for await (const item of query(table, itemsOf(banKind, server))) {
    const ban = orUnreadable(() => banKind.decode(item));
    if (!(ban instanceof Error) && ban.by) bans.set(idsOf(item).join(), ban);
  }
  return bans;
}

/** `banned#SERVER`: says whom a ban is of, to its server's list and to the worker. */
export const bannedKind = defineKind({
  owner: "player",
  name: "banned",
  names: "its owner",
  shape: ROW,
  // The worker must find the ban, and all that it closes, in place.
  wave: () => 3,
});

export function putBanned(table: Table, server: string, user: string, at: number): Promise<void> {
  const address = bannedKind.at(user, server);
  return putRow(table, address, { list: `bans#${server}`, rank: at, ...waking(address.key, at) });
}

/** Candidates for those who are banned in a server. */
export async function readBanned(table: Table, server: string): Promise<string[]> {
  const users: string[] = [];
  for await (const row of query(table, { index: "list", partition: `bans#${server}` })) {
    users.push(ownerOf(row));
  }
  return users;
}

/** Undefined if there is none, or it is damaged, which must not hold a post back. */
export async function readSetup(table: Table, server?: string | null): Promise<Server | undefined> {
  if (!server) return undefined;
  const item = await get(table, serverKind.at(server).key);
  const known = item && orUnreadable(() => serverKind.decode(item));
  return known instanceof Error ? undefined : known;
}

/** The locale that a server's managers have chosen. */
export async function chosenLocale(
  table: Table,
  server?: string | null,
): Promise<string | undefined> {
  return (await readSetup(table, server))?.locale || undefined;
}

/** A game or an event, to be posted in the language that its server has now. */
export async function inServersLanguage<
  T extends { readonly place?: Pick<Place, "server"> | null },
>(table: Table, subject: T): Promise<T> {
  const locale = await chosenLocale(table, subject.place?.server);
  return locale ? { ...subject, place: { ...subject.place, locale } } : subject;
}
