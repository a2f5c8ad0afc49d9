import { type Key, put, type Table } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import { UnreadableItem } from "../../store/format.ts";
import { attributesOf, change, read, readAll } from "../../store/items.ts";
import { defineKind, jsonData } from "../../store/kind.ts";
import type { Refused } from "../../system/refusal.ts";
import { DAY } from "../../system/time.ts";
import { hold, newPlayer, type Player, playerSchema } from "../model/player.ts";

export const playerKind = defineKind({
  owner: "player",
  name: "player",
  names: "its owner",
  shape: jsonData(playerSchema, [playerTo2, playerTo3]),
  blank: newPlayer,
  attributes: ({ erasing }, key) => (erasing ? waking(key, 0) : {}),
  follows: (later, earlier) =>
    later.started.since >= earlier.started.since &&
    later.puzzles.version >= earlier.puzzles.version &&
    (later.erasing || !earlier.erasing),
  // A deletion must find everything else in place.
  wave: ({ dueAt }) => (dueAt === undefined ? 0 : 3),
});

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

function playerTo3(old: { readonly settings: object }): object {
  return { ...old, settings: { ...old.settings, preview: true } };
}

export function playerKey(id: string): Key {
  return playerKind.at(id).key;
}

export function readPlayer(table: Table, id: string): Promise<Player> {
  return read(table, playerKind.at(id));
}

/** In the order of the ids. */
export function readPlayers(
  table: Table,
  ids: readonly string[],
): Promise<(Player | UnreadableItem)[]> {
  return readAll(
    table,
    ids.map((id) => playerKind.at(id)),
  );
}

export function changePlayer<Next extends Player | Refused>(
  table: Table,
  id: string,
  decide: (player: Player, exists: boolean) => Next,
): Promise<Next> {
  return change(table, playerKind.at(id), decide);
}

/** Stores a blank player if there is none. One who is missing later has deleted their data. */
export function ensurePlayer(table: Table, id: string): Promise<Player> {
  return changePlayer(table, id, (known, exists) => (exists ? known : { ...known }));
}

/** For the worker, which must never bring back a player who has deleted their data. */
export function changeKnownPlayer<Next extends Player | Refused>(
  table: Table,
  id: string,
  decide: (player: Player) => Next,
): Promise<Next | Player> {
  return changePlayer(table, id, (player, exists) => (exists ? decide(player) : player));
}

/** Has the worker delete whatever names a player, even if their own item is gone or unreadable. */
export async function startErasure(
  table: Table,
  id: string,
  matches: readonly string[] = [],
): Promise<void> {
  const marked = (player: Player): Player => ({
    ...matches.reduce((known, match) => hold(known, match, 0), player),
    erasing: true,
  });
  await changePlayer(table, id, marked).catch(async (error: unknown) => {
    if (!(error instanceof UnreadableItem)) throw error;
    // It is to go anyway, so a blank one takes its place.
    const address = playerKind.at(id);
    await put(table, {
      ...address.key,
      version: 1,
      ...attributesOf(address, marked(newPlayer(id))),
    });
  });
}

/** A DM channel is opened once and kept. A player whose item is unreadable still gets their DM. */
export async function keepDmChannel(table: Table, user: string, dmChannel: string): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, dmChannel })).catch((error) => {
    if (!(error instanceof UnreadableItem)) throw error;
  });
}
