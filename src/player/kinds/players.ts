import {
  getAll,
  type Item,
  type Key,
  type Query,
  query,
  type Table,
} from "../../store/database.ts";
import {
  changeDocument,
  type Document,
  decodeDocument,
  readDocument,
} from "../../store/documents.ts";
import { waking } from "../../store/due.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import { ownerOf, rowsUnder } from "../../store/rows.ts";
import type { Service } from "../../store/service.ts";
import type { Refused } from "../../system/refusal.ts";
import { DAY } from "../../system/time.ts";
import { newPlayer, type Player, playerSchema } from "../model/player.ts";

export function playerKey(id: string): Key {
  return { pk: `player#${id}`, sk: "player" };
}

export function playerIdOf(key: Key): string {
  return ownerOf(key);
}

export function playerDocument(id: string): Document<Player> {
  const key = playerKey(id);
  return {
    key,
    schema: playerSchema,
    upgrades: [playerTo2],
    blank: newPlayer(id),
    attributes: ({ erasing }) => (erasing ? waking(key, 0) : {}),
  };
}

export async function readPlayer(table: Table, id: string): Promise<Player> {
  return (await readDocument(table, playerDocument(id))).value;
}

/** In the order of the ids. */
export async function readPlayers(
  table: Table,
  ids: readonly string[],
): Promise<(Player | UnreadableItem)[]> {
  const items = await getAll(table, ids.map(playerKey));
  return ids.map((id, n) => orUnreadable(() => decodeDocument(playerDocument(id), items[n]).value));
}

export function changePlayer<Next extends Player | Refused>(
  table: Table,
  id: string,
  decide: (player: Player) => Next,
): Promise<Next> {
  return changeDocument(table, playerDocument(id), decide);
}

/** For the worker, which must never bring back a player who has deleted their data. */
export function changeKnownPlayer<Next extends Player | Refused>(
  table: Table,
  id: string,
  decide: (player: Player) => Next,
): Promise<Next | Player> {
  return changeDocument(table, playerDocument(id), (player, exists) =>
    exists ? decide(player) : player,
  );
}

interface Player1 {
  readonly id: string;
  readonly settings: object;
  readonly away: { readonly until: number; readonly used: number };
}

/** What is new starts blank. Format 1 kept no start of an absence, so it gets the earliest possible. */
function playerTo2(old: Player1): object {
  const blank = newPlayer(old.id);
  const { settings, away } = old;
  return {
    ...blank,
    ...old,
    settings: { ...blank.settings, ...settings },
    away: { ...away, from: away.until - away.used * DAY },
  };
}

export function rowKey(player: string, sk: string): Key {
  return { pk: playerKey(player).pk, sk };
}

type RowKind = "game" | "versus" | "rank" | "month" | "entry" | "solved";

export function rowsOf(player: string, kind: RowKind): Query {
  return rowsUnder(playerKey(player).pk, kind);
}

export function readRows(table: Table, player: string, kind: RowKind): AsyncGenerator<Item> {
  return query(table, rowsOf(player, kind));
}

/** A DM channel is opened once and kept. A player whose item is unreadable still gets their DM. */
export async function keepDmChannel(
  { table }: Service,
  user: string,
  dmChannel: string,
): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, dmChannel })).catch((error) => {
    if (!(error instanceof UnreadableItem)) throw error;
  });
}
