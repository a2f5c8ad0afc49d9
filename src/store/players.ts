import { newPlayer, type Player, playerSchema } from "../match/player.ts";
import type { Refused } from "../system/refusal.ts";
import { getAll, type Key, type Table } from "./database.ts";
import { changeDocument, type Document, decodeDocument, readDocument } from "./documents.ts";
import { waking } from "./due.ts";
import { orUnreadable, type UnreadableItem } from "./format.ts";
import { decodeMatch, matchKey, type Stored } from "./matches.ts";
import { ownerOf } from "./rows.ts";
import { playerTo2 } from "./upgrades.ts";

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

/** All that most interactions need, in one call. */
export async function readPlayerAndMatch(
  table: Table,
  user: string,
  match: string | undefined,
): Promise<{ player: Player; version: number; stored: Stored | UnreadableItem | undefined }> {
  const [own, item] = await getAll(table, [playerKey(user), ...(match ? [matchKey(match)] : [])]);
  const { value: player, version } = decodeDocument(playerDocument(user), own);
  return {
    player,
    version,
    stored: item && orUnreadable(() => decodeMatch(item)),
  };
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
