/** What players do to their own item. */

import { create } from "../store/items.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { MINUTE } from "../system/time.ts";
import { changeKnownPlayer, changePlayer } from "./kinds/players.ts";
import { type TestDmOrder, testDmKind } from "./kinds/test-dms.ts";
import { block, type Player, unblock, withShared } from "./model/player.ts";
import type { Caller } from "./request.ts";

/** A setting that is undefined stays as it is. */
export function changeSettings(
  { table, player: { id } }: Caller,
  changes: Partial<Player["settings"]>,
): Promise<Player> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return changePlayer(table, id, (player) => {
    if (given.length === 0) return player;
    return { ...player, settings: { ...player.settings, ...Object.fromEntries(given) } };
  });
}

export async function blockPlayer(
  { table, player: { id } }: Caller,
  other: string,
): Promise<Player | Refused<"block-self" | "too-many-blocked">> {
  if (other === id) return refuse("block-self");
  return changePlayer(table, id, (player) => block(player, other));
}

export function unblockPlayer({ table, player: { id } }: Caller, other: string): Promise<Player> {
  return changePlayer(table, id, (player) => unblock(player, other));
}

/** Keeps the name on the leaderboard current. */
export async function refreshName({ table, person: { id, name } }: Caller): Promise<void> {
  await changeKnownPlayer(table, id, (player) =>
    player.name === name || player.erasing ? player : { ...player, name },
  );
}

/** Remembers a message that they have shared, so that it can be deleted with their data. */
export async function keepShared(
  { table, player: { id }, here: { channel } }: Caller,
  message: string,
): Promise<void> {
  await changePlayer(table, id, (player) => withShared(player, { channel, message }));
}

/** A player finds out whether DMs reach them. Only the worker can send one, so it is ordered. */
export async function orderTestDm(
  { table, person, act: { id, at } }: Caller,
  replyTo: TestDmOrder["replyTo"],
): Promise<Player | Refused<"erasing" | "tested-lately">> {
  const player = await changePlayer(table, person.id, (known) => {
    const { erasing, testDm } = known;
    if (erasing) return refuse("erasing");
    if (testDm?.id === id) return known;
    return testDm && at < testDm.at + MINUTE
      ? refuse("tested-lately")
      : { ...known, testDm: { id, at } };
  });
  if (isRefused(player) || player.testDm?.outcome) return player;
  await create(table, testDmKind.at(id), { id, user: person.id, locale: person.locale, replyTo });
  return player;
}

/** The worker does the deleting. */
export async function requestErasure({ table, player: { id } }: Caller): Promise<void> {
  await changeKnownPlayer(table, id, (known) => ({ ...known, erasing: true }));
}
