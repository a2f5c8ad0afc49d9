/** What follows from a ban: the player's challenges in that server close, and they leave its events. */

import { leaveServersEvents } from "../event/kinds/bans.ts";
import { readListed } from "../match/kinds/games.ts";
import { changeMatch } from "../match/kinds/matches.ts";
import { RESERVATION } from "../match/kinds/reservations.ts";
import { turnDown } from "../match/model/challenge.ts";
import { playerKind } from "../player/kinds/players.ts";
import type { Player } from "../player/model/player.ts";
import { readBan } from "../server/kinds.ts";
import type { Finish, Leaseholder, Worker } from "../store/duty.ts";
import { readVersioned } from "../store/items.ts";
import { idsOf, ownerOf } from "../store/kind.ts";
import { removeLeased } from "../store/lease.ts";

export async function banDuty(worker: Leaseholder): Promise<Finish | "removed"> {
  const { table, clock, lease } = worker;
  const [user, server = ""] = [ownerOf(lease.key), ...idsOf(lease.key)];
  const now = clock.now();
  const ban = await readBan(table, server, user);
  const { value: player, version } = await readVersioned(table, playerKind.at(user));
  // The row can be written just after its player's deletion has passed it by.
  if (version === 0) {
    await removeLeased(table, lease);
    return "removed";
  }
  if (!ban) return {};
  await closeChallenges(worker, player, server);
  await leaveServersEvents(table, { user, server }, { at: now });
  // What was let in just before the ban may not have been written yet.
  const lastLook = ban.at + RESERVATION;
  return now < lastLook ? { due: { queue: "timer", at: lastLook } } : {};
}

/** They are withdrawn or declined, so no card tells the channel of the ban. */
async function closeChallenges(worker: Worker, player: Player, server: string): Promise<void> {
  const act = { at: worker.clock.now() };
  const { matches } = await readListed(worker, [
    ...player.open.map(({ id }) => id),
    ...player.invited,
  ]);
  for (const stored of matches) {
    await changeMatch(worker.table, stored, act, (match) =>
      match.kind === "challenge" && match.place.server === server
        ? turnDown(match, { user: player.id, card: null }, act)
        : match,
    );
  }
}
