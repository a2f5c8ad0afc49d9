/** A channel's queue of open challenges. */

import { EMPTY_LOBBY, isIdle, type Lobby, lobbySchema, nextChangeAt } from "../match/lobby.ts";
import type { Table } from "./database.ts";
import { changeDocument, type Document, readDocument, removeDocument } from "./documents.ts";
import { dueAttributes, waking } from "./due.ts";
import { WAKE } from "./table.ts";

export function lobbyDocument(channel: string): Document<Lobby> {
  const key = { pk: `lobby#${channel}`, sk: "lobby" };
  const attributes = (lobby: Lobby): Record<string, unknown> => {
    const { fresh, waiting } = lobby;
    if (fresh.length > 0) return waking(key, waiting.at(-1)?.at ?? 0);
    // Announcing one of several entries leaves a wake, which must not outlast the last of them.
    const due = dueAttributes(key, { queue: "timer", at: nextChangeAt(lobby) });
    return { ...due, [WAKE]: undefined };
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

/** Gives the lobby instead, if it has been used since it was found idle. */
export async function removeIdleLobby(
  table: Table,
  channel: string,
  now: number,
): Promise<Lobby | undefined> {
  const document = lobbyDocument(channel);
  const { value, version } = await readDocument(table, document);
  if (version === 0) return undefined;
  if (!isIdle(value, now)) return value;
  return (await removeDocument(table, document, version)) ? undefined : value;
}
