import type { Table } from "../store/database.ts";
import { change, read } from "../store/items.ts";
import { defineKind, jsonData, ROW } from "../store/kind.ts";
import { newServer, type Server, serverSchema } from "./model.ts";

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
