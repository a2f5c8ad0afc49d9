/** What is asked before an act on an event. Each question names the event and its channel. */

import { button, buttons } from "../../discord/components.ts";
import { bold, lines, mention, mentionChannel } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { question } from "../../discord/question.ts";
import type { Words } from "../../words/en.ts";
import type { Event } from "../model/event.ts";
import { comesBack, isContinued } from "../model/series.ts";
import { CANCEL, END_SERIES, JOIN, KEEP, LEAVE, REMOVE, START } from "./controls.ts";

function named({ name, place }: Event): { name: string; channel: string } {
  return { name: bold(name), channel: mentionChannel(place.channel) };
}

function ask(words: Words, content: string, id: string, label: string): Message {
  return question(content, { yes: { id, label }, no: { id: KEEP.id({}), label: words.event.no } });
}

export function joinQuestion(words: Words, event: Event): Message {
  const say = words.event;
  const content = lines(say.ask.join(named(event)), `-# ${say.consent}`);
  return ask(words, content, JOIN.id({ event: event.id }), say.join);
}

export function leaveQuestion(words: Words, event: Event): Message {
  const say = words.event;
  const yes = (answer: string): string => LEAVE.id({ event: event.id, answer });
  return event.stage.kind === "playing"
    ? ask(words, say.ask.leave(named(event)), yes("yes"), say.yes.leave)
    : ask(words, say.ask.leaveEarly(named(event)), yes(""), say.leave);
}

export function startQuestion(words: Words, event: Event): Message {
  const say = words.event;
  return ask(words, say.ask.start(named(event)), START.id({ event: event.id }), say.yes.start);
}

export function cancelQuestion(words: Words, event: Event): Message {
  const say = words.event;
  const { id } = event;
  const content = say.ask.cancel(named(event));
  if (!comesBack(event)) {
    const whole = lines(content, isContinued(event) && say.series.unaffected);
    return ask(words, whole, CANCEL.id({ event: id }), say.yes.cancel);
  }
  const both = END_SERIES.id({ event: id, also: "cancel" });
  const asked = ask(words, lines(content, say.series.choose), both, say.series.both);
  const halves = buttons(
    button(CANCEL.id({ event: id }), say.series.onlyEvent),
    button(END_SERIES.id({ event: id, also: "" }), say.series.end),
  );
  return { ...asked, rows: [...halves, ...(asked.rows ?? [])] };
}

export function endSeriesQuestion(words: Words, event: Event): Message {
  const { series } = words.event;
  const yes = END_SERIES.id({ event: event.id, also: "" });
  return ask(words, series.ask(named(event)), yes, series.end);
}

export function removeQuestion(words: Words, event: Event, player: string): Message {
  const say = words.event;
  const content = say.ask.remove({ ...named(event), player: mention(player) });
  return ask(words, content, REMOVE.id({ event: event.id, player }), say.yes.remove);
}
