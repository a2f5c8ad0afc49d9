import { noteErasure } from "../player/kinds/erasures.ts";
import { playerKind } from "../player/kinds/players.ts";
import type { Player } from "../player/model/player.ts";
import { query, remove, type Table } from "../store/database.ts";
import type { Finish, Forget, Leaseholder } from "../store/duty.ts";
import { readVersioned, removeUnchanged } from "../store/items.ts";

/** Deletes the data of a player who has asked for it: what names them, and then what is theirs. */
export async function erase(
  worker: Leaseholder<Player>,
  forgetters: readonly Forget<Player>[],
): Promise<Finish | "removed"> {
  const { table, clock, lease } = worker;
  const player = lease.stored;
  if (!player.erasing) return {};
  // It comes first, so an export that holds any of this deletion finds that there was one.
  await noteErasure(table, player.id, clock.now());
  for (const forget of forgetters) {
    const progress = await forget(worker, player);
    if (progress === "more") return { due: "now" };
    if (progress === "waiting") return { due: { queue: "owed", at: clock.now() } };
  }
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
