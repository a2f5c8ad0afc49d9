/** A channel's queue of open challenges. */

import { EMPTY_LOBBY, type Lobby, lobbySchema } from "../match/lobby.ts";
import type { Table } from "./database.ts";
import { changeDocument, type Document, readDocument } from "./documents.ts";
import { dueAttributes, waking } from "./due.ts";
import { WAKE } from "./table.ts";

export function lobbyDocument(channel: string): Document<Lobby> {
  const key = { pk: `lobby#${channel}`, sk: "lobby" };
  const attributes = ({ fresh, waiting }: Lobby): Record<string, unknown> => {
    if (fresh.length > 0) return waking(key, waiting.at(-1)?.at ?? 0);
    return waiting.length > 0 ? {} : { [WAKE]: undefined, ...dueAttributes(key, undefined) };
  };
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
