/**
 * Reads a table that never stands still, so that no effect is copied without its cause.
 *
 * A scan alone can find a player who has won a game and, elsewhere, that game still in play. So each
 * player is read whole, and all that is in play is read again afterwards, each item after whatever
 * leads to it. What is then missing is only ever an effect, which the import makes up in `mending.ts`.
 */

import { finishedKind } from "../../activity/kinds.ts";
import { playerCalendarKind } from "../../event/kinds/calendars.ts";
import { eventKey, eventKind } from "../../event/kinds/events.ts";
import { idsIn } from "../../event/model/calendar.ts";
import { type Event, gameIdOf, gamesOf } from "../../event/model/event.ts";
import { lobbyKind } from "../../lobby/kinds.ts";
import { historyKind } from "../../match/kinds/history.ts";
import { matchKey, matchKind, type Stored } from "../../match/kinds/matches.ts";
import { matchIdFrom } from "../../match/model/id.ts";
import { isOpen } from "../../match/model/match.ts";
import { playerKey, playerKind } from "../../player/kinds/players.ts";
import { secretKind } from "../../player/kinds/secret.ts";
import type { Key, Table } from "../../store/database.ts";
import { LOST, untilSaved } from "../../store/items.ts";
import { idsOf, ownerOf } from "../../store/kind.ts";
import { DAY } from "../../system/time.ts";
import { erasedSince, readErasures, withoutErased } from "./erased.ts";
import { getRaw, isOfKind, keyIn, queryRaw, type RawItem, savedAs, scan } from "./raw.ts";

/** Puts items out of memory, and gives the way to get them back. */
export type Spool = (items: RawItem[]) => Promise<Spooled>;
type Spooled = () => Promise<RawItem[]>;

/** An item to read again. It is read once for each `why`, so the reading comes to an end. */
interface Lead {
  readonly key: Key;
  readonly why?: string;
}

const READS_AT_ONCE = 16;
/** What ended this long before the export is at rest, even if the clocks disagree. */
const SETTLING = DAY;

/** Every item but the page's secret, readable or not. A table at rest comes out as a scan gives it. */
export async function* snapshot(
  table: Table,
  spool: Spool,
  now: number,
): AsyncGenerator<RawItem[]> {
  const erasures = await readErasures(table);
  const followed = new Set<string>();
  const unread: Key[] = [];
  function follow(item: RawItem): void {
    for (const { key, why = "" } of leadsFrom(item, now - SETTLING)) {
      const name = `${nameOf(key)} ${why}`;
      if (!followed.has(name)) unread.push(key);
      followed.add(name);
    }
  }

  const pages: Spooled[] = [];
  for await (const page of scanWithWholePlayers(table)) {
    page.forEach(follow);
    pages.push(await spool(page));
  }

  const latest = new Map<string, Spooled>();
  async function readAgain([name, key]: [string, Key]): Promise<void> {
    const item = await getRaw(table, key);
    if (item) follow(item);
    latest.set(name, await spool(item ? [item] : []));
  }
  while (unread.length > 0) {
    const keys = new Map(unread.splice(0, READS_AT_ONCE).map((key) => [nameOf(key), key]));
    await Promise.all([...keys].map(readAgain));
  }

  // A deletion that went on meanwhile is in some of the copies, so it is applied to all.
  const erased = await erasedSince(table, erasures);
  for (const item of erased.values()) latest.set(nameOf(keyIn(item)), async () => [item]);
  for await (const page of merged(pages, latest)) {
    yield page.map((item) => withoutErased(item, erased, now)).filter((item) => item !== undefined);
  }
}

function nameOf({ pk, sk }: Key): string {
  return `${pk} ${sk}`;
}

/** The pages with the latest copy of each item, and then the items that the scan did not meet. */
async function* merged(pages: Spooled[], latest: Map<string, Spooled>): AsyncGenerator<RawItem[]> {
  for (const page of pages) {
    const items: RawItem[] = [];
    for (const item of await page()) {
      const name = nameOf(keyIn(item));
      items.push(...((await latest.get(name)?.()) ?? [item]));
      latest.delete(name);
    }
    yield items;
  }
  for (const unmet of latest.values()) yield await unmet();
}

/** A scan gives the items under one key together. A player's are read afresh, at the first of them. */
async function* scanWithWholePlayers(table: Table): AsyncGenerator<RawItem[]> {
  let previous = "";
  for await (const page of scan(table)) {
    let parts: (RawItem[] | Promise<RawItem[]>)[] = [];
    let reading = 0;
    for (const item of page) {
      if (isOfKind(secretKind, item)) continue;
      const key = keyIn(item);
      if (key.pk !== playerKey(ownerOf(key)).pk) parts.push([item]);
      else if (key.pk !== previous) {
        parts.push(readWholePlayer(table, ownerOf(key)));
        reading++;
      }
      previous = key.pk;
      if (reading < READS_AT_ONCE) continue;
      yield (await Promise.all(parts)).flat();
      [parts, reading] = [[], 0];
    }
    yield (await Promise.all(parts)).flat();
  }
}

/** All that is theirs, between two of their results. So their history says which have been counted. */
function readWholePlayer(table: Table, user: string): Promise<RawItem[]> {
  const key = playerKey(user);
  const lastCounted = (item?: RawItem): string | undefined =>
    item && savedAs(playerKind, item)?.finished[0];
  return untilSaved<RawItem[]>(table, key, async () => {
    const before = await getRaw(table, key);
    const items: RawItem[] = [];
    for await (const item of queryRaw(table, key.pk)) items.push(item);
    const after = await getRaw(table, key);
    if (lastCounted(before) !== lastCounted(after)) return LOST;
    return items.map((item) => (isOfKind(playerKind, item) && after) || item);
  });
}

/** The items of which this copy may know more than the scan did. */
function leadsFrom(item: RawItem, since: number): Lead[] {
  const toMatches = (ids: string[]): Lead[] => ids.map((id) => ({ key: matchKey(id) }));
  if (isOfKind(historyKind, item)) {
    const [time, ...match] = idsOf(keyIn(item));
    return Number(time) < since ? [] : toMatches(match);
  }
  const stored = savedAs(matchKind, item);
  if (stored)
    return isOpen(stored.match) || stored.match.changedAt >= since ? leadsFromMatch(stored) : [];
  const event = savedAs(eventKind, item)?.event;
  if (event) {
    const isAtRest = event.stage.kind === "over" && event.stage.at < since;
    return [...(isAtRest ? [] : leadsFromEvent(event)), ...leadsToSequel(event)];
  }
  const calendar = savedAs(playerCalendarKind, item);
  if (calendar) return idsIn(calendar).map((id) => ({ key: eventKey(id) }));
  const lobby = savedAs(lobbyKind, item);
  if (lobby) return toMatches(lobby.waiting.map(({ idSource }) => matchIdFrom(idSource)));
  return toMatches(savedAs(playerKind, item)?.open.map(({ id }) => id) ?? []);
}

function leadsFromMatch({ match, ledger }: Stored): Lead[] {
  const leads: Lead[] = [{ key: matchKey(match.id) }];
  if (match.kind === "challenge") return leads;
  const { id, origin, ending, rematch } = match;
  if (ledger.counted) leads.push({ key: finishedKind.at(id).key });
  const related = [
    origin.kind === "solo" && origin.from?.match,
    ending?.next,
    rematch?.state === "accepted" && rematch.id,
  ];
  for (const other of related) if (other) leads.push({ key: matchKey(other), why: id });
  if ("event" in origin) leads.push({ key: eventKey(origin.event.id), why: origin.kind });
  return leads;
}

/** An event that says its series has gone on will never open the next again. */
function leadsToSequel({ id, series }: Event): Lead[] {
  return series?.next?.kind === "opened" ? [{ key: eventKey(series.next.id), why: id }] : [];
}

function leadsFromEvent(event: Event): Lead[] {
  const games = gamesOf(event).map((pairing) => ({
    key: matchKey(gameIdOf(event, pairing)),
    why: `${event.stage.kind} ${pairing.result}`,
  }));
  return [{ key: eventKey(event.id) }, ...games];
}
