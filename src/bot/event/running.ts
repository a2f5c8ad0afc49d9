/** What an organiser or a manager can do. */
import { lines, mention } from "../../discord/markup.ts";
import { mayRun } from "../../event/access.ts";
import { isOver } from "../../event/event.ts";
import { heading } from "../../screens/event/phrases.ts";
import { bold } from "../../screens/names.ts";
import { removeEntrant } from "../../service/event/entering.ts";
import { cancelEvent, startEvent } from "../../service/event/organising.ts";
import { isRefused } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { user } from "../options.ts";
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
