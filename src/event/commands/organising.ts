/** What an organiser or a manager can do. */

import * as z from "zod/mini";
import { inPlace, privately } from "../../discord/answer.ts";
import { bold, lines, mention, plain } from "../../discord/markup.ts";
import { integer, oneOf, optional, text, user, yesOrNo } from "../../discord/options.ts";
import { canPostWithout } from "../../discord/permissions.ts";
import { clockOption, modeOption } from "../../match/commands/challenge.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { command, type Handler, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { HOUR } from "../../system/time.ts";
import { listOf } from "../../words/arguments.ts";
import { removeEntrant, withoutEntrant } from "../actions/entering.ts";
import { type Fit, meantEvent } from "../actions/finding.ts";
import {
  barToCancelling,
  cancelEvent,
  holdEvent,
  keepEventCard,
  startEvent,
} from "../actions/organising.ts";
import { mayRun } from "../model/access.ts";
import { DEFAULTS, type Event, FORMATS, isOver } from "../model/event.ts";
import type { EventSetup } from "../model/life.ts";
import { AGAIN, CANCEL, REMOVE, START } from "../screens/controls.ts";
import { heading, shortfallOf } from "../screens/phrases.ts";
import { eventCard, postOf } from "../screens/posts.ts";
import { cancelQuestion, removeQuestion, startQuestion } from "../screens/questions.ts";
import { completeEvent, eventCommand, eventOption, onEvent } from "./meant-event.ts";

const isTheirs: Fit = (event, asker) => !isOver(event) && mayRun(event, asker);

export const organisingHandlers: Handler[] = [
  command({
    name: "downfall-event create",
    options: {
      // Its length is checked below, where the refusal can say what is wrong.
      name: { ...text(EVENT_LIMITS.name), schema: z.string() },
      format: oneOf(FORMATS, (words, one) => `${words.formats[one]} · ${words.formatHints[one]}`),
      mode: { ...modeOption, description: (words) => words.event.hints.mode },
      clock: { ...clockOption, description: (words) => words.event.hints.clock },
      rounds: optional(integer(1, EVENT_LIMITS.rounds)),
      starts: optional(integer(1, EVENT_LIMITS.hoursToStart)),
      rated: optional(yesOrNo),
    },
    run(request, { name: typed, format, rounds, ...given }) {
      const name = typed.trim();
      if (!plain(name) || [...name].length > EVENT_LIMITS.name) return refuse("event-name");
      if (rounds !== undefined && format !== "swiss") return refuse("event-rounds");
      const { mode = DEFAULTS.mode, clock: hours = DEFAULTS.hours, rated = DEFAULTS.rated } = given;
      const design = { name, format, rounds, terms: { mode, hours, rated } };
      return hold(request, request.act.id, design, given.starts);
    },
  }),
  onEvent(AGAIN, (request, { id, name, format, rounds, terms }) =>
    hold(request, `again ${id} in ${request.here.channel}`, { name, format, rounds, terms }),
  ),

  eventCommand(
    "downfall-event start",
    (event, asker) => event.stage.kind === "joining" && mayRun(event, asker),
    start,
    startQuestion,
  ),
  onEvent(START, start),

  eventCommand(
    "downfall-event cancel",
    isTheirs,
    (request, event) =>
      barToCancelling(request, event) ?? privately(cancelQuestion(request.words, event)),
  ),
  onEvent(CANCEL, async (request, { id }) => {
    const event = await cancelEvent(request, id);
    if (isRefused(event)) return event;
    return inPlace({ content: lines(heading(event), request.words.event.closings.cancelled) });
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
  seed: string,
  design: Pick<EventSetup, "name" | "format" | "rounds" | "terms">,
  hoursToStart: number = DEFAULTS.hoursToStart,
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

  const place = { channel: here.channel, server: server.id, locale: here.locale };
  const event = await holdEvent(request, seed, {
    ...design,
    place,
    startsAt: now + hoursToStart * HOUR,
  });
  if (isRefused(event)) return event;
  // Someone has run it again already.
  if (!event.acts.includes(act.id)) return privately(eventCard(words, event));
  return {
    kind: "public",
    message: postOf(event, "card"),
    receipt: words.event.posted,
    onPosted: (card) => keepEventCard(request, event.id, card),
  };
}
