import type { Table } from "../store/database.ts";
import { changeDocument, type Document, readDocument } from "../store/documents.ts";
import { newServer, type Server, serverSchema } from "./model.ts";

export function serverDocument(id: string): Document<Server> {
  return { key: { pk: `server#${id}`, sk: "server" }, schema: serverSchema, blank: newServer(id) };
}

export async function readServer(table: Table, id: string): Promise<Server> {
  return (await readDocument(table, serverDocument(id))).value;
}

export function changeServer(
  table: Table,
  id: string,
  decide: (server: Server) => Server,
): Promise<Server> {
  return changeDocument(table, serverDocument(id), decide);
}
