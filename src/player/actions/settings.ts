/** What players do to their own item. */

import type { Service } from "../../store/service.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { changeKnownPlayer, changePlayer } from "../kinds/players.ts";
import { block, type Player, unblock } from "../model/player.ts";

/** A setting that is undefined stays as it is. */
export function changeSettings(
  { table }: Service,
  user: string,
  changes: Partial<Player["settings"]>,
): Promise<Player> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return changePlayer(table, user, (player) => {
    if (given.length === 0) return player;
    return { ...player, settings: { ...player.settings, ...Object.fromEntries(given) } };
  });
}

export async function blockPlayer(
  { table }: Service,
  user: string,
  other: string,
): Promise<Player | Refused<"block-self" | "too-many-blocked">> {
  if (other === user) return refuse("block-self");
  return changePlayer(table, user, (player) => block(player, other));
}

export function unblockPlayer({ table }: Service, user: string, other: string): Promise<Player> {
  return changePlayer(table, user, (player) => unblock(player, other));
}

export async function rename({ table }: Service, user: string, name: string): Promise<void> {
  await changeKnownPlayer(table, user, (player) =>
    player.name === name || player.erasing ? player : { ...player, name },
  );
}

export async function requestErasure({ table }: Service, user: string): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, erasing: true }));
}
