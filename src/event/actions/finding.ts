/** Looking at events. An event holds nothing secret from those who may see it, so it is its own facts. */

import { findMatch } from "../../match/kinds/games.ts";
import { factsOf, type PublicFacts } from "../../match/model/facts.ts";
import { pairingEventOf } from "../../match/model/in-event.ts";
import type { Caller } from "../../player/request.ts";
import type { Service } from "../../store/service.ts";
import { folded } from "../../system/folding.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { playerCalendarKind, readEntries, serverCalendarKind } from "../kinds/calendars.ts";
import { askerOf, eventsIn, findEvent, readListedEvents } from "../kinds/finding.ts";
import { type Asker, maySee } from "../model/access.ts";
import { type Event, isOver, isUser } from "../model/event.ts";

export async function viewEvent(
  caller: Caller,
  id: string,
): Promise<Event | Refused<"no-such-event">> {
  const stored = await findEvent(caller, id);
  return isRefused(stored) ? stored : stored.event;
}

/** Whether a command makes sense for an event. */
export type Fit = (event: Event, asker: Asker) => boolean;

/** The latest that the caller may see: their own, and those of the server where they are. */
export async function listEvents(caller: Caller, fits: Fit = () => true): Promise<Event[]> {
  const { server } = caller.here;
  const own = playerCalendarKind.at(caller.player.id);
  const events = await eventsIn(caller, server ? [serverCalendarKind.at(server), own] : [own]);
  return events.filter((event) => fits(event, askerOf(caller)));
}

/**
 * With none named it is the only open one that fits, here or else anywhere. If none does, the
 * nearest is taken, so that a refusal can say why, and `standings` can show the last one played.
 */
export async function meantEvent(
  caller: Caller,
  given: string | undefined,
  fits: Fit,
  isOpen = (event: Event): boolean => !isOver(event),
): Promise<Event | Refused<"which-event" | "no-such-event">> {
  // Discord may send a suggestion's label instead of its value, and that begins with the id.
  const id = given?.split(" · ")[0]?.replace(/[\s`]/g, "").toLowerCase();
  const found = id === undefined ? undefined : await viewEvent(caller, id);
  if (found && !isRefused(found)) return found;

  const typed = given?.trim();
  const alike = await listEvents(caller, ({ name }) => !typed || folded(name) === folded(typed));
  const exact = alike.filter((event) => event.name === typed && isOpen(event));
  const all = exact.length > 0 ? exact : alike;
  const acted = all.find(({ acts }) => acts.includes(caller.act.id));
  const fitting = all.filter((event) => isOpen(event) && fits(event, askerOf(caller)));
  const isHere = ({ place }: Event): boolean => place.channel === caller.here.channel;
  const [first, second] = fitting.some(isHere) ? fitting.filter(isHere) : fitting;
  if (second && !acted) return refuse("which-event");
  return acted ?? first ?? all.find(isHere) ?? all[0] ?? refuse("no-such-event");
}

/** Whether a command that named no event would act on one in another channel. It must ask first. */
export function isPresumed(caller: Caller, event: Event, fits: Fit): boolean {
  return event.place.channel !== caller.here.channel && fits(event, askerOf(caller));
}

/** Those of a lobby's channel, which the caller may not be in. */
export async function openEventsIn(caller: Caller, channel: string): Promise<Event[]> {
  const { server } = caller.here;
  const events = server ? await eventsIn(caller, [serverCalendarKind.at(server)]) : [];
  return events.filter((event) => event.place.channel === channel && !isOver(event));
}

/** Whether the caller may see this event, and so follow its games. */
export async function isFollowed(caller: Caller, id: string | undefined): Promise<boolean> {
  const events = id ? await readListedEvents(caller, [id]) : [];
  return events.some((event) => maySee(event, askerOf(caller)));
}

export async function watchEventGame(
  caller: Caller,
  { event, game }: { event: string; game: string },
): Promise<PublicFacts | Refused<"no-such-event" | "game-not-made">> {
  const found = await findEvent(caller, event);
  if (isRefused(found)) return found;
  const stored = await findMatch(caller, game);
  const isItsGame = stored?.match.kind === "started" && pairingEventOf(stored.match) === event;
  const facts = isItsGame && factsOf(stored);
  return facts && facts.kind === "game" ? facts : refuse("game-not-made");
}

export async function countEventsWon({ table }: Service, user: string): Promise<number> {
  return (await readEntries(table, user)).filter(({ won }) => won).length;
}

/** What each event that names the caller holds of them. Their games are in their history. */
export async function ownEntries(caller: Caller): Promise<object[]> {
  const user = caller.player.id;
  const entries = await readEntries(caller.table, user);
  const found = await readListedEvents(
    caller,
    entries.map(({ event }) => event),
  );
  return entries.map(({ event: id, server, won }) => {
    const event = found.find((one) => one.id === id);
    if (!event) return { id, server, won };
    const own = event.entrants.find(({ who }) => isUser(who, user));
    const held = isUser(event.organiser, user);
    const entrant = own && { ...own.who, status: own.status };
    const barred = event.barred.includes(user);
    const lastWinner = event.series?.lastWinners.find((who) => isUser(who, user));
    return { id, server, name: event.name, held, entrant, barred, won, lastWinner };
  });
}
