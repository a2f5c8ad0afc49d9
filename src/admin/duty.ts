/** What follows from a ban: the player's challenges in that server close, and they leave its events. */

import { readEntries } from "../event/kinds/calendars.ts";
import { changeEvent, readEvents } from "../event/kinds/events.ts";
import { isPlaying, withdraw } from "../event/model/entrants.ts";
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
  await leaveEvents(worker, user, server);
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

async function leaveEvents(worker: Worker, user: string, server: string): Promise<void> {
  const { table, clock } = worker;
  const act = { at: clock.now() };
  const entries = (await readEntries(table, user)).filter((entry) => entry.server === server);
  for (const stored of await readEvents(
    table,
    entries.map(({ event }) => event),
  )) {
    if (!stored || stored instanceof Error) continue;
    await changeEvent(table, stored, act, (event) => {
      // Before the start, "removed" would keep them out of it even once the ban is lifted.
      const status = event.stage.kind === "playing" ? "removed" : "left";
      return isPlaying(event, user) ? withdraw(event, user, status, act) : event;
    });
  }
}
