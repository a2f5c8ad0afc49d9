import type { Table } from "../../store/database.ts";
import { waking } from "../../store/due.ts";
import { create } from "../../store/items.ts";
import { defineKind, ROW } from "../../store/kind.ts";
import type { Player } from "../model/player.ts";

/** That the worker is to open a player's DM channel, before there is anything to send there. */
export const dmToOpenKind = defineKind({
  owner: "player",
  name: "dm-to-open",
  names: "its owner",
  shape: ROW,
});

/** Discord bars a bot that opens many at once, as an event's first round would. */
export async function openDmSoon(table: Table, player: Player, now: number): Promise<void> {
  if (player.dmChannel || !player.settings.dms) return;
  const address = dmToOpenKind.at(player.id);
  await create(table, address, waking(address.key, now));
}
