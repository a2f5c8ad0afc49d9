/** A player finds out whether DMs reach them. Only the worker can send one, so it is ordered. */

import type { Service } from "../../store/service.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { MINUTE } from "../../system/time.ts";
import { changePlayer } from "../kinds/players.ts";
import { placeOrder, type TestDmOrder } from "../kinds/test-dms.ts";
import type { Player } from "../model/player.ts";

export async function orderTestDm(
  { table }: Service,
  order: TestDmOrder,
  at: number,
): Promise<Player | Refused<"erasing" | "tested-lately">> {
  const { id, user } = order;
  const player = await changePlayer(table, user, (known) => {
    const { erasing, testDm } = known;
    if (erasing) return refuse("erasing");
    if (testDm?.id === id) return known;
    return testDm && at < testDm.at + MINUTE
      ? refuse("tested-lately")
      : { ...known, testDm: { id, at } };
  });
  if (isRefused(player) || player.testDm?.outcome) return player;
  await placeOrder(table, order, at);
  return player;
}
