/** Events as lines, menu options and autocomplete choices. */

import { type Choice, menu } from "../../discord/components.ts";
import { details, lines, plain, timestamp } from "../../discord/markup.ts";
import { LONGEST_CONTENT, type Message, type Row } from "../../discord/message.ts";
import type { Words } from "../../words/en.ts";
import type { Event } from "../model/event.ts";
import { OPEN_EVENT } from "./controls.ts";
import { firstOf, heading, progressOf } from "./phrases.ts";

function eventLine(words: Words, event: Event): string {
  return heading(
    event,
    words.formats[event.format],
    words.event.players({ players: event.entrants.length }),
    progressOf(words, event),
    event.stage.kind === "joining" && timestamp(event.startsAt),
  );
}

export function eventChoice(words: Words, event: Event): Choice {
  return { name: details(event.id, plain(event.name), progressOf(words, event)), value: event.id };
}

function eventsMenu(words: Words, events: readonly Event[]): Row[] {
  const options = events.map((event) => ({
    label: plain(event.name),
    description: details(words.formats[event.format], progressOf(words, event)),
    value: event.id,
  }));
  return menu(OPEN_EVENT.menuId(), words.event.pickEvent, options);
}

/** Adds events to a message: a menu of them all, and as many lines as there is room for. */
export function withEvents(words: Words, message: Message, events: readonly Event[]): Message {
  if (events.length === 0) return message;
  const all = events.map((event) => `${eventLine(words, event)} · \`${event.id}\``);
  const showing = (most: number): string =>
    lines(message.content, words.event.list, ...firstOf(words, most, all));
  const most = all.findLastIndex((_, n) => showing(n + 1).length <= LONGEST_CONTENT) + 1;
  return {
    content: most > 0 ? showing(most) : message.content,
    rows: [...eventsMenu(words, events), ...(message.rows ?? [])],
  };
}

export function eventsScreen(words: Words, events: readonly Event[]): Message {
  return withEvents(words, { content: events.length > 0 ? "" : words.event.none }, events);
}
