import { noteErasure } from "../player/kinds/erasures.ts";
import { type Leaver, type Leftover, orLeaveOver } from "../player/kinds/leftovers.ts";
import { playerKind } from "../player/kinds/players.ts";
import type { Player } from "../player/model/player.ts";
import { type Key, query, remove, type Table } from "../store/database.ts";
import type { Finish, Forget, Leaseholder } from "../store/duty.ts";
import { UnreadableItem } from "../store/format.ts";
import { read, readVersioned, removeUnchanged } from "../store/items.ts";
import type { Kind } from "../store/kind.ts";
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
  const leaver = { user: player.id, at: clock.now() };
  // It comes first, so an export that holds any of this deletion finds that there was one.
  await orLeaveOver(table, leaver, noteErasure(table, player.id, leaver.at));
  const progress = [];
  for (const forget of forgetters) progress.push(await forget(worker, player));
  if (progress.includes("more")) return { due: "now" };
  if (progress.includes("waiting")) return { due: { queue: "owed", at: clock.now() } };
  return (await removePlayer(table, player.id)) ? "removed" : { due: "now" };
}

/** Their own item goes last, so the work is due until it is done. False if it has changed meanwhile. */
async function removePlayer(table: Table, user: string): Promise<boolean> {
  const own = playerKind.at(user);
  const { version } = await readVersioned(table, own);
  for await (const { pk, sk } of query(table, { partition: own.key.pk })) {
    if (sk !== own.key.sk) await remove(table, { pk, sk });
  }
  return removeUnchanged(table, own, version);
}

/** Takes a player out of one item. It may have to wait for another worker. */
export type ForgetIn = (table: Table, item: Key, leaver: Leaver) => Promise<unknown>;

const BETWEEN_LOOKS = 5 * MINUTE;

/** Finishes a deletion in an item that could not be read, once that is mended or removed. */
export async function finishErasure(
  { table, clock, lease }: Leaseholder<Leftover>,
  listed: { readonly kind: Kind; readonly forgetIn?: ForgetIn } | undefined,
): Promise<Finish | "removed"> {
  const { user, item } = lease.stored;
  const at = clock.now();
  try {
    if (listed) await read(table, { kind: listed.kind, key: item });
    const progress = await listed?.forgetIn?.(table, item, { user, at });
    if (progress === "waiting") return { due: { queue: "owed", at } };
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    return { due: { queue: "owed", at: at + BETWEEN_LOOKS }, errors: [error] };
  }
  await removeLeased(table, lease);
  return "removed";
}
