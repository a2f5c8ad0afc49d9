import { readPlayer } from "../../player/kinds/players.ts";
import { queryFirst, type Table } from "../../store/database.ts";
import { ownerOf } from "../../store/kind.ts";
import type { IndexName } from "../../store/table.ts";
import { belongsTo, type Match, placeOf, type State, stateOf } from "../model/match.ts";
import { readHistory } from "./history.ts";
import { matchKey } from "./matches.ts";

export interface Listed {
  readonly match: string;
  /** Where to go on from, for the next page. */
  readonly cursor: string;
}

/** The query for candidates in one state: all of them, or one server's. */
export function matchesIn(state: State, server?: string): { index: IndexName; partition: string } {
  return { index: server ? "server" : "list", partition: `${server ?? "matches"}#${state}` };
}

/** A page of those, newest first. */
export async function listMatches(
  table: Table,
  { state, server }: { state: State; server?: string },
  limit: number,
  cursor?: string,
): Promise<Listed[]> {
  const { index, partition } = matchesIn(state, server);
  const [, rank, id] = /^(\d{1,15})#(\w+)$/.exec(cursor ?? "") ?? [];
  const after = id ? { ...matchKey(id), [index]: partition, rank: Number(rank) } : undefined;
  const entries = await queryFirst(table, limit, { index, partition, descending: true, after });
  return entries.map((entry) => {
    const match = ownerOf(entry);
    return { match, cursor: `${entry.rank}#${match}` };
  });
}

/** What an admin asks for. */
export interface Search {
  readonly state: State;
  readonly server?: string;
  readonly player?: string;
}

/** Candidates for a search. A server's come from its own index, so no cursor tells of another's. */
export async function searchMatches(
  table: Table,
  { state, server, player }: Search,
  limit: number,
  cursor?: string,
): Promise<Listed[]> {
  if (server || !player || state === "closed") {
    return listMatches(table, { state, server }, limit, cursor);
  }
  if (state === "over") return readHistory(table, player, limit, cursor);
  const { open, invited } = await readPlayer(table, player);
  return [...new Set([...open.map(({ id }) => id), ...invited])]
    .filter((id) => id > (cursor ?? ""))
    .sort()
    .slice(0, limit)
    .map((id) => ({ match: id, cursor: id }));
}

/** Whether a candidate, once read, is what was asked for. */
export function fitsSearch(match: Match, { state, server, player }: Search): boolean {
  const isInvited = match.kind === "challenge" && match.invited === player;
  const isTheirs = !player || isInvited || belongsTo(match, player);
  return isTheirs && stateOf(match) === state && (!server || placeOf(match)?.server === server);
}
