/** What an organiser or a manager can do. */

import { privately } from "../../discord/answer.ts";
import { bold, lines, mention } from "../../discord/markup.ts";
import { user } from "../../discord/options.ts";
import { command } from "../../player/command.ts";
import { isRefused } from "../../system/refusal.ts";
import { removeEntrant } from "../actions/entering.ts";
import { cancelEvent, startEvent } from "../actions/organising.ts";
import { mayRun } from "../model/access.ts";
import { isOver } from "../model/event.ts";
import { heading } from "../screens/phrases.ts";
import {
  askerOf,
  completeEvent,
  eventCommand,
  eventOption,
  type Fit,
  meantEvent,
} from "./meant-event.ts";

const isTheirs: Fit = (event, asker) => !isOver(event) && mayRun(event, asker);

export const start = eventCommand({
  name: "downfall-event start",
  fits: (event, asker) => event.stage.kind === "joining" && mayRun(event, asker),
  async run(request, stored) {
    const outcome = await startEvent(request, stored, askerOf(request), request.act);
    if (isRefused(outcome)) return outcome;
    return privately(request.words.event.started(bold(outcome.event.name)));
  },
});

export const cancel = eventCommand({
  name: "downfall-event cancel",
  fits: isTheirs,
  async run(request, stored) {
    const outcome = await cancelEvent(request, stored, askerOf(request), request.act);
    if (isRefused(outcome)) return outcome;
    return privately(lines(heading(outcome.event), request.words.event.closings.cancelled));
  },
});

export const remove = command({
  name: "downfall-event remove",
  options: { player: user, event: eventOption },
  complete: { event: completeEvent(isTheirs) },
  async run(request, { player, event }) {
    const stored = await meantEvent(request, event, isTheirs);
    if (isRefused(stored)) return stored;
    const who = { by: askerOf(request), user: player };
    const outcome = await removeEntrant(request, stored, who, request.act);
    if (isRefused(outcome)) return outcome;
    return privately(request.words.event.removed(mention(player), bold(outcome.event.name)));
  },
});
