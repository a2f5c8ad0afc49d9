/**
 * Makes up what a match or an event had done to other items, if those were copied before it did.
 * Where nothing is missing, nothing is written.
 */

import { creditWinners } from "../../event/duty/games.ts";
import { entryKind, playerCalendarKind, serverCalendarKind } from "../../event/kinds/calendars.ts";
import { eventKind, type StoredEvent } from "../../event/kinds/events.ts";
import { type Calendar, withClaim } from "../../event/model/calendar.ts";
import { isPlaying } from "../../event/model/entrants.ts";
import { usersAmong } from "../../event/model/event.ts";
import { keepsItsPlace } from "../../event/model/series.ts";
import { lobbyListener } from "../../lobby/duty.ts";
import { changeLobby } from "../../lobby/kinds.ts";
import { withEntry } from "../../lobby/model.ts";
import { addToHistory, isInHistory } from "../../match/kinds/history.ts";
import { ledgerAttributes, matchKind, type Stored } from "../../match/kinds/matches.ts";
import { closureOf } from "../../match/model/challenge.ts";
import { type Challenge, wasTakenBack } from "../../match/model/match.ts";
import { peopleIn } from "../../match/model/occupant.ts";
import { changePlayer, ensurePlayer } from "../../player/kinds/players.ts";
import { hold, holds, invite } from "../../player/model/player.ts";
import { putRanks } from "../../ranking/kinds.ts";
import { UnreadableItem } from "../../store/format.ts";
import { change, create } from "../../store/items.ts";
import type { Address } from "../../store/kind.ts";
import type { Service } from "../../store/service.ts";
import { LIMITS } from "../../system/limits.ts";
import { type RawItem, savedAs, withAttributes } from "./raw.ts";

/** An import that is under way. */
export interface Importing extends Service {
  readonly now: number;
  /** Those whom the file caught deleting their data. Their own items are written last. */
  readonly erasing: ReadonlySet<string>;
}

/** Comes before the item is written, so an import that stops between the two can be run again. */
export async function mend(importing: Importing, saved: RawItem): Promise<RawItem> {
  const event = savedAs(eventKind, saved);
  if (event) await mendEvent(importing, event);
  const stored = savedAs(matchKind, saved);
  if (!stored) return saved;

  await unlessDamaged(mendLobby(importing, stored));
  const { match, ledger } = stored;
  const people = match.kind === "challenge" ? [match.challenger] : peopleIn(match);
  const owed = await Promise.all(
    people.map(({ id }) => unlessDamaged(mendList(importing, stored, id))),
  );
  if (match.kind === "challenge") await unlessDamaged(mendInvitation(importing, match));
  const mustRecount = ledger.counted && owed.includes(true);
  return mustRecount
    ? withAttributes(saved, ledgerAttributes({ ...ledger, counted: false }))
    : saved;
}

/** An item that cannot be read is left as it is, and holds up no other. */
function unlessDamaged<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof UnreadableItem) return undefined;
    throw error;
  });
}

/** A match is on a player's list until it is counted for them. Gives whether it now is. */
async function mendList(
  importing: Importing,
  { match, ledger }: Stored,
  user: string,
): Promise<boolean> {
  const { table, now, erasing } = importing;
  const { id, startedAt } = match;
  const ending = match.kind === "started" && !wasTakenBack(match) ? match.ending : null;
  if (erasing.has(user)) {
    if (ending) await addToHistory(table, user, { id, at: ending.at });
    return false;
  }
  const isOn = match.kind === "challenge" ? !closureOf(match, now) : !match.ending;
  const isUncounted = ending && !(await isInHistory(table, user, { id, at: ending.at }));
  const player = await changePlayer(table, user, (known) =>
    (isOn || isUncounted) && !holds(known, id) ? hold(known, id, startedAt) : known,
  );
  // Their ranks are written after the count.
  if (ledger.counted && player.ratingChanges[0]?.match === id) await putRanks(table, player);
  return holds(player, id);
}

async function mendInvitation(
  { table, now, erasing }: Importing,
  challenge: Challenge,
): Promise<void> {
  const { id, invited } = challenge;
  if (!invited || erasing.has(invited) || closureOf(challenge, now)) return;
  await changePlayer(table, invited, (player) =>
    player.invited.length < LIMITS.open ? invite(player, id) : player,
  );
}

/** A lobby queues a challenge to anyone while it is open, and then lists its game. */
async function mendLobby(importing: Importing, { match, ledger }: Stored): Promise<void> {
  const { table, now } = importing;
  const { idSource } = match;
  if (match.kind === "started" || match.closed) {
    if (ledger.listed || (ledger.counted && idSource))
      await lobbyListener.ended?.(importing, match, now);
    return;
  }
  if (!idSource || match.invited || closureOf(match, now)) return;
  const { startedAt: at, challenger, terms, place, postedByBot } = match;
  await changeLobby(table, place.channel, (lobby) => {
    const queued = withEntry(lobby, { idSource, at, challenger, terms, place, postedByBot });
    // It has been announced already.
    return queued === lobby ? lobby : { ...queued, fresh: lobby.fresh };
  });
}

/** Everyone whom an event names has a row for it, and while it is open it is in the calendars. */
async function mendEvent(importing: Importing, { event, ledger }: StoredEvent): Promise<void> {
  const { table, now, erasing } = importing;
  const { id, place, organiser, entrants, barred, series } = event;
  const claim = (address: Address<Calendar, Calendar>, by?: string): Promise<unknown> =>
    unlessDamaged(
      change(table, address, (calendar) =>
        calendar.claims.some((one) => one.id === id)
          ? calendar
          : withClaim(calendar, { id, at: now, organiser: by }, () => false),
      ),
    );

  const members = [organiser, ...entrants.map(({ who }) => who), ...(series?.lastWinners ?? [])];
  const named = [...usersAmong(members), ...barred];
  for (const user of new Set(named)) {
    await create(table, entryKind.at(user, id, place.server), {});
    if (erasing.has(user)) continue;
    await unlessDamaged(ensurePlayer(table, user));
    if (isPlaying(event, user)) await claim(playerCalendarKind.at(user));
  }
  if (keepsItsPlace(event))
    await claim(serverCalendarKind.at(place.server), usersAmong([organiser])[0]);
  if (ledger.crowned) await creditWinners(importing, event);
}
