/** What is kept under a channel's key: its queue, and a row for each game that it can see. */

import { EMPTY_LOBBY, type Lobby, lobbySchema } from "../match/lobby.ts";
import { type Key, queryFirst, remove, type Table } from "./database.ts";
import { changeDocument, type Document, readDocument } from "./documents.ts";
import { waking } from "./due.ts";
import { lastPartOf, putRow, rowsUnder, timedKey } from "./rows.ts";

export function lobbyDocument(channel: string): Document<Lobby> {
  const key = { pk: `lobby#${channel}`, sk: "lobby" };
  const attributes = ({ fresh, waiting }: Lobby): Record<string, unknown> =>
    fresh.length > 0 ? waking(key, waiting.at(-1)?.at ?? 0) : {};
  return { key, schema: lobbySchema, blank: EMPTY_LOBBY, attributes };
}

export async function readLobby(table: Table, channel: string): Promise<Lobby> {
  return (await readDocument(table, lobbyDocument(channel))).value;
}

export function changeLobby(
  table: Table,
  channel: string,
  decide: (lobby: Lobby) => Lobby,
): Promise<Lobby> {
  return changeDocument(table, lobbyDocument(channel), decide);
}

type Shelf = "live" | "over";

export interface Listing {
  readonly channel: string;
  readonly shelf: Shelf;
  readonly id: string;
  readonly at: number;
}

function keyOf({ channel, shelf, id, at }: Listing): Key {
  return { pk: lobbyDocument(channel).key.pk, sk: timedKey(shelf, at, id) };
}

export function addListing(table: Table, listing: Listing): Promise<void> {
  return putRow(table, keyOf(listing));
}

export async function removeListing(table: Table, listing: Listing): Promise<void> {
  await remove(table, keyOf(listing));
}

/** The ids of a channel's latest games. */
export async function readListings(
  table: Table,
  channel: string,
  shelf: Shelf,
  limit: number,
): Promise<string[]> {
  const wanted = { ...rowsUnder(lobbyDocument(channel).key.pk, shelf), descending: true };
  return (await queryFirst(table, limit, wanted)).map(lastPartOf);
}
