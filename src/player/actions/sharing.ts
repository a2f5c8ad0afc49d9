import type { Service } from "../../store/service.ts";
import { LIMITS } from "../../system/limits.ts";
import { changeKnownPlayer, changePlayer } from "../kinds/players.ts";
import type { Player } from "../model/player.ts";

type Posted = Player["shared"][number];

/** Remembers a message that a player has shared, so that it can be deleted with their data. */
export async function keepShared({ table }: Service, user: string, posted: Posted): Promise<void> {
  await changePlayer(table, user, (player) => ({
    ...player,
    shared: [posted, ...without(player, posted)].slice(0, LIMITS.shared),
  }));
}

export async function forgetShared(
  { table }: Service,
  user: string,
  posted: Posted,
): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, shared: without(known, posted) }));
}

function without({ shared }: Player, posted: Posted): Posted[] {
  return shared.filter(({ message }) => message !== posted.message);
}
