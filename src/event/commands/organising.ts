/** What an organiser or a manager can do. */

import * as z from "zod/mini";
import { inPlace, privately } from "../../discord/answer.ts";
import { bold, lines, mention, plain, timestamp } from "../../discord/markup.ts";
import { integer, oneOf, optional, text, user, yesOrNo } from "../../discord/options.ts";
import { canPostWithout } from "../../discord/permissions.ts";
import { clockOption, modeOption } from "../../match/commands/challenge.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { command, type Handler, type Reply } from "../../player/handlers.ts";
import { placeIn, type Request } from "../../player/request.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { HOUR } from "../../system/time.ts";
import { listOf } from "../../words/arguments.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import { removeEntrant, withoutEntrant } from "../actions/entering.ts";
import { type Fit, isPresumed, meantEvent } from "../actions/finding.ts";
import {
  barToCancelling,
  cancelEvent,
  editEvent,
  endSeries,
  holdEvent,
  keepEventCard,
  startEvent,
} from "../actions/organising.ts";
import { mayRun } from "../model/access.ts";
import { DEFAULTS, type Event, FORMATS, isOver, REPEATS, type Repeat } from "../model/event.ts";
import type { EventSetup } from "../model/life.ts";
import { comesBack, keepsItsPlace } from "../model/series.ts";
import { AGAIN, CANCEL, END_SERIES, REMOVE, START } from "../screens/controls.ts";
import { heading, shortfallOf } from "../screens/phrases.ts";
import { eventCard, postOf } from "../screens/posts.ts";
import {
  cancelQuestion,
  endSeriesQuestion,
  removeQuestion,
  startQuestion,
} from "../screens/questions.ts";
import { seriesLine } from "../screens/series.ts";
import { completeEvent, eventCommand, eventOption, onEvent } from "./meant-event.ts";

const isTheirs: Fit = (event, asker) => !isOver(event) && mayRun(event, asker);
const isYetToBegin: Fit = (event, asker) => event.stage.kind === "joining" && mayRun(event, asker);
const mayBeEnded: Fit = (event, asker) => keepsItsPlace(event) && mayRun(event, asker);

/** Its length is left to `isName`, whose refusal can say what is wrong. */
const nameOption = { ...text(EVENT_LIMITS.name), schema: z.string().check(z.trim()) };
const startsOption = optional(integer(1, EVENT_LIMITS.hoursToStart));

function isName(name: string): boolean {
  const isVisible = /[^\s\p{Default_Ignorable_Code_Point}]/u.test(plain(name));
  return isVisible && [...name].length <= EVENT_LIMITS.name;
}

export const organisingHandlers: Handler[] = [
  command({
    name: "downfall-event create",
    options: {
      name: nameOption,
      format: oneOf(FORMATS, (words, one) => `${words.formats[one]} · ${words.formatHints[one]}`),
      mode: { ...modeOption, description: (words) => words.event.hints.mode },
      clock: { ...clockOption, description: (words) => words.event.hints.clock },
      rounds: optional(integer(1, EVENT_LIMITS.rounds)),
      starts: startsOption,
      rated: optional(yesOrNo),
      repeat: optional(oneOf(REPEATS, (words, one) => words.event.repeats[one])),
    },
    run(request, { name, format, rounds, ...given }) {
      if (!isName(name)) return refuse("event-name");
      if (rounds !== undefined && format !== "swiss") return refuse("event-rounds");
      const { mode = DEFAULTS.mode, clock: hours = DEFAULTS.hours, rated = DEFAULTS.rated } = given;
      const design = { name, format, rounds, terms: { mode, hours, rated } };
      return hold(request, request.act.id, design, given);
    },
  }),
  onEvent(AGAIN, (request, { id, name, format, rounds, terms }) =>
    hold(request, `again ${id} in ${request.here.channel}`, { name, format, rounds, terms }),
  ),

  command({
    name: "downfall-event edit",
    options: {
      name: optional(nameOption),
      starts: { ...startsOption, description: (words) => words.event.hints.newStart },
      event: eventOption,
    },
    complete: { event: completeEvent(isYetToBegin) },
    async run(request, { name, starts, event: given }) {
      if (name === undefined && starts === undefined) return refuse("event-edit");
      if (name !== undefined && !isName(name)) return refuse("event-name");
      const meant = await meantEvent(request, given, isYetToBegin);
      if (isRefused(meant)) return meant;
      if (!given?.trim() && isPresumed(request, meant, isYetToBegin))
        return refuse("event-elsewhere");
      const startsAt = starts && request.now + starts * HOUR;
      const event = await editEvent(request, meant.id, { name, startsAt });
      if (isRefused(event)) return event;
      const times = { date: timestamp(event.startsAt, "f"), when: timestamp(event.startsAt) };
      const edited = request.words.event.edited({ name: bold(event.name), ...times });
      return privately(lines(edited, seriesLine(request.words, event)));
    },
  }),

  eventCommand("downfall-event start", isYetToBegin, start, startQuestion),
  onEvent(START, start),

  command({
    name: "downfall-event cancel",
    options: { event: eventOption },
    complete: { event: completeEvent(mayBeEnded) },
    async run(request, given) {
      const event = await meantEvent(request, given.event, mayBeEnded, keepsItsPlace);
      if (isRefused(event)) return event;
      const bar = barToCancelling(request, event);
      if (!bar) return privately(cancelQuestion(request.words, event));
      // Ending a series decides nobody's place, and can be done between its events.
      const mayEndSeries = comesBack(event) && bar.code !== "not-organiser";
      return mayEndSeries ? privately(endSeriesQuestion(request.words, event)) : bar;
    },
  }),
  onEvent(CANCEL, async (request, { id }) => {
    const event = await cancelEvent(request, id);
    if (isRefused(event)) return event;
    const { words } = request;
    return inPlace({
      content: lines(heading(event), words.event.closings.cancelled, seriesLine(words, event)),
    });
  }),
  onEvent(END_SERIES, async (request, { id }, { also }) => {
    const event = await endSeries(request, id, { cancels: also === "cancel" });
    if (isRefused(event)) return event;
    const { closings, series } = request.words.event;
    const isCancelled = event.stage.kind === "over" && event.stage.reason === "cancelled";
    return inPlace({
      content: lines(heading(event), isCancelled && closings.cancelled, series.stopped.cancelled),
    });
  }),

  command({
    name: "downfall-event remove",
    options: { player: user, event: eventOption },
    complete: { event: completeEvent(isTheirs) },
    async run(request, { player, event: given }) {
      const meant = await meantEvent(request, given, isTheirs);
      const event = isRefused(meant) ? meant : withoutEntrant(request, meant, player);
      return isRefused(event) ? event : privately(removeQuestion(request.words, event, player));
    },
  }),
  onEvent(REMOVE, async (request, { id }, { player }) => {
    const event = await removeEntrant(request, id, player);
    if (isRefused(event)) return event;
    const names = { player: mention(player), name: bold(event.name) };
    return inPlace({ content: request.words.event.removed(names) });
  }),
];

async function start(request: Request, { id }: Event): Promise<Reply> {
  const { words } = request;
  const event = await startEvent(request, id);
  if (isRefused(event)) return event;
  const started = words.event.started({ name: bold(event.name) });
  return inPlace({ content: lines(started, shortfallOf(words, event)) });
}

async function hold(
  request: Request,
  idSource: string,
  design: Pick<EventSetup, "name" | "format" | "rounds" | "terms">,
  { starts = DEFAULTS.hoursToStart, repeat }: { starts?: number; repeat?: Repeat } = {},
): Promise<Reply> {
  const { interaction, here, words, act, now } = request;
  const { server } = interaction;
  if (!server?.hasBot) return refuse("event-outside-server");
  const { missing } = server.channel;
  if (!canPostWithout(missing)) {
    const lack = words.permissions.missing({
      names: listOf(words, permissionNames(words, missing)),
    });
    return privately(`${words.refusals["event-outside-server"]} ${lack}`);
  }

  // Discord's own locale is kept, since a series can outlast the one that the managers have chosen.
  const place = { channel: here.channel, server: server.id, locale: placeIn(interaction).locale };
  const setup = { ...design, place, lacks: here.lacks, startsAt: now + starts * HOUR };
  const event = await holdEvent(request, idSource, setup, repeat);
  if (isRefused(event)) return event;
  // Someone has run it again already.
  if (!event.acts.includes(act.id)) return privately(eventCard(words, event));
  const card = postOf(event, "card", here.locale);
  const { privateThread } = wordsOfLocale(here.locale).permissions;
  // The worker's first edit takes this off, and it can make one only once it is in the thread.
  const warning = missing.includes("PrivateThread") && `⚠️ ${privateThread}`;
  return {
    kind: "public",
    message: { ...card, content: lines(card.content, warning) },
    receipt: words.event.posted,
    onPosted: (message) => keepEventCard(request, event.id, message),
  };
}
