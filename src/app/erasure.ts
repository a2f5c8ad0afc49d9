import { entryKind } from "../event/kinds/calendars.ts";
import { historyKind } from "../match/kinds/history.ts";
import { matchesIn } from "../match/kinds/lists.ts";
import { traceKind } from "../match/kinds/traces.ts";
import type { State } from "../match/model/match.ts";
import { noteErasure } from "../player/kinds/erasures.ts";
import { type Leaver, type Leftover, orLeaveOver } from "../player/kinds/leftovers.ts";
import { playerKind, startErasure } from "../player/kinds/players.ts";
import { shareKind } from "../player/kinds/shares.ts";
import type { Player } from "../player/model/player.ts";
import { type Key, query, remove, type Table } from "../store/database.ts";
import { allOwed } from "../store/due.ts";
import type { Finish, Forget, Leaseholder } from "../store/duty.ts";
import { UnreadableItem } from "../store/format.ts";
import { itemsAt, read, readVersioned, removeUnchanged } from "../store/items.ts";
import { type Kind, ownerOf } from "../store/kind.ts";
import { removeLeased } from "../store/lease.ts";
import { MINUTE } from "../system/time.ts";

/** Deletes the data of a player who has asked for it: what names them, and then what is theirs. */
export async function erase(
  worker: Leaseholder<Player>,
  forgetters: readonly Forget<Player>[],
): Promise<Finish | "removed"> {
  const { table, clock, lease } = worker;
  const player = lease.stored;
  if (!player.erasing) return {};
  const note = (at: number): Promise<unknown> =>
    orLeaveOver(table, { user: player.id, at }, noteErasure(table, player.id, at));
  // It is noted first and last, so an export that holds any part of it sees the note change.
  const began = clock.now();
  await note(began);
  const progress = [];
  for (const forget of forgetters) progress.push(await forget(worker, player));
  if (progress.includes("more")) return { due: "now" };
  if (progress.includes("waiting")) return { due: { queue: "owed", at: clock.now() } };
  await note(Math.max(clock.now(), began + 1));
  return (await removePlayer(table, player.id)) ? "removed" : { due: "now" };
}

/** The rows by which a deletion finds whatever else names the player. */
const LEADS = [historyKind, traceKind, entryKind, shareKind].map(({ name }) => `${name}#`);

/** Their own item goes last, so the work is due until it is done. False if there is more to forget. */
async function removePlayer(table: Table, user: string): Promise<boolean> {
  const own = playerKind.at(user);
  const { value, version } = await readVersioned(table, own);
  if (value.open.length + value.invited.length > 0) return false;
  for await (const { pk, sk } of query(table, { partition: own.key.pk })) {
    if (LEADS.some((lead) => sk.startsWith(lead))) return false;
    if (sk !== own.key.sk) await remove(table, { pk, sk });
  }
  return removeUnchanged(table, own, version);
}

/** Takes a player out of one item. It may have to wait for another worker. */
export type ForgetIn = (table: Table, item: Key, leaver: Leaver) => Promise<unknown>;

/** Begins the deletion of someone whose own item was unreadable. Their list of matches is lost with it. */
export const forgetInPlayer: ForgetIn = async (table, key, { user }) => {
  if (ownerOf(key) !== user) return;
  const inState = (state: State): AsyncGenerator<Key> => query(table, matchesIn(state));
  const matches: string[] = [];
  // In the order of a match's life, so that none slips past. One that has ended is owed its count.
  for (const entries of [inState("challenge"), inState("live"), ...allOwed(table)]) {
    for await (const item of itemsAt(table, entries)) {
      if (String(item.match).includes(`"${user}"`)) matches.push(ownerOf(item));
    }
  }
  await startErasure(table, user, matches);
};

const BETWEEN_LOOKS = 5 * MINUTE;

/** Finishes a deletion in an item that could not be read, once that is mended or removed. */
export async function finishErasure(
  { table, clock, lease }: Leaseholder<Leftover>,
  listed: { readonly kind: Kind; readonly forgetIn?: ForgetIn } | undefined,
): Promise<Finish | "removed"> {
  const { user, item } = lease.stored;
  const at = clock.now();
  try {
    const progress = await listed?.forgetIn?.(table, item, { user, at });
    if (progress === "waiting") return { due: { queue: "owed", at } };
    if (listed) await read(table, { kind: listed.kind, key: item });
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    return { due: { queue: "owed", at: at + BETWEEN_LOOKS }, errors: [error] };
  }
  await removeLeased(table, lease);
  return "removed";
}
