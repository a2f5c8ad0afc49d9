import * as z from "zod/mini";
import { privately } from "../../discord/answer.ts";
import { plain } from "../../discord/markup.ts";
import { integer, oneOf, optional, text, yesOrNo } from "../../discord/options.ts";
import { canPostWithout } from "../../discord/permissions.ts";
import { modeOption } from "../../match/commands/challenge.ts";
import { CLOCKS } from "../../match/model/timer.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { command, type Reply } from "../../player/command.ts";
import { personOf, type Request } from "../../player/request.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { HOUR } from "../../system/time.ts";
import { holdEvent, keepEventCard } from "../actions/organising.ts";
import { readEvent } from "../kinds/events.ts";
import { DEFAULTS, FORMATS } from "../model/event.ts";
import type { EventSetup } from "../model/life.ts";
import { eventCard, postOf } from "../screens/posts.ts";
import { askerOf, onEvent } from "./meant-event.ts";

export const createEvent = command({
  name: "downfall-event create",
  options: {
    // Its length is checked below, where the refusal can say what is wrong.
    name: { ...text(EVENT_LIMITS.name), schema: z.string() },
    format: oneOf(FORMATS, (words, one) => `${words.formats[one]} · ${words.formatHints[one]}`),
    mode: { ...modeOption, description: (words) => words.event.hints.mode },
    clock: {
      ...optional(oneOf(CLOCKS, (words, hours) => words.duration(hours))),
      description: (words) => words.event.hints.clock,
    },
    rounds: optional(integer(1, EVENT_LIMITS.rounds)),
    starts: optional(integer(1, EVENT_LIMITS.hoursToStart)),
    rated: optional(yesOrNo),
  },

  async run(request, { name: typed, format, rounds, ...given }) {
    const name = typed.trim();
    if (!plain(name) || [...name].length > EVENT_LIMITS.name) return refuse("event-name");
    if (rounds !== undefined && format !== "swiss") return refuse("event-rounds");
    const { mode = DEFAULTS.mode, clock: hours = DEFAULTS.hours, rated = DEFAULTS.rated } = given;
    const design = { name, format, rounds, terms: { mode, hours, rated } };
    return hold(request, request.act.id, design, given.starts);
  },

  controls: {
    "event-again": onEvent((request, { event: { id, name, format, rounds, terms } }) =>
      hold(request, `again ${id} in ${request.interaction.channel}`, {
        name,
        format,
        rounds,
        terms,
      }),
    ),
  },
});

async function hold(
  request: Request,
  seed: string,
  design: Pick<EventSetup, "name" | "format" | "rounds" | "terms">,
  hoursToStart: number = DEFAULTS.hoursToStart,
): Promise<Reply> {
  const { interaction, words, act, now } = request;
  const { server, channel, locale } = interaction;
  if (!server?.hasBot) return refuse("event-outside-server");
  const { missing } = server.channel;
  if (!canPostWithout(missing)) {
    const lack = words.permissions.missing(permissionNames(words, missing));
    return privately(`${words.refusals["event-outside-server"]} ${lack}`);
  }

  const place = { channel, server: server.id, locale: server.locale ?? locale };
  const startsAt = now + hoursToStart * HOUR;
  const setup = { ...design, organiser: personOf(request), place, startsAt };
  const event = await holdEvent(request, { seed, setup, by: askerOf(request) }, act);
  if (isRefused(event)) return event;
  // Someone has run it again already.
  if (!event.acts.includes(act.id)) return privately(eventCard(words, event));
  return {
    kind: "public",
    message: postOf(event, "card"),
    receipt: words.event.posted,
    async onPosted(service, card) {
      const stored = await readEvent(service.table, event.id);
      if (stored) await keepEventCard(service, stored, card, now);
    },
  };
}
