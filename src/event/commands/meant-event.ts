/** Which event a command or a control is about. */

import { privately } from "../../discord/answer.ts";
import { type Choice, matching } from "../../discord/components.ts";
import type { Control } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import { optional, text } from "../../discord/options.ts";
import { type Command, command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Words } from "../../words/en.ts";
import { type Fit, isPresumed, listEvents, meantEvent, viewEvent } from "../actions/finding.ts";
import { keepEventCard } from "../actions/organising.ts";
import type { Event } from "../model/event.ts";
import { eventChoice } from "../screens/list.ts";

export const eventOption = optional(text(100, true));

export function completeEvent(fits: Fit): (request: Request, typed: string) => Promise<Choice[]> {
  return async (request, typed) => {
    const choices = (await listEvents(request, fits)).map((one) => eventChoice(request.words, one));
    return matching(choices, typed);
  };
}

/** A command whose one option is the event. It will `ask` before it acts on another channel's, unnamed. */
export function eventCommand(
  name: Command["name"],
  fits: Fit,
  run: (request: Request, event: Event) => Promise<Reply> | Reply,
  ask?: (words: Words, event: Event) => Message,
): Command {
  return command({
    name,
    options: { event: eventOption },
    complete: { event: completeEvent(fits) },
    async run(request, given) {
      const event = await meantEvent(request, given.event, fits);
      if (isRefused(event)) return event;
      const mustAsk = ask && !given.event?.trim() && isPresumed(request, event, fits);
      return mustAsk ? privately(ask(request.words, event)) : run(request, event);
    },
  });
}

/** For a control of an event. `isCards` says whether, on a public message, that is the card. */
export function onEvent<V extends { readonly event: string }>(
  button: Control<V>,
  run: (request: Request, event: Event, values: V) => Promise<Reply> | Reply,
  isCards: (values: V) => boolean = () => false,
): Handler {
  return on(button, async (request, values) => {
    const { message } = request.interaction;
    const event = await viewEvent(request, values.event);
    if (isRefused(event)) return event;
    // Should we have missed the card's id as it was posted, its first press tells us.
    if (message?.seen === "publicly" && isCards(values)) {
      await keepEventCard(request, event.id, message.id);
    }
    return run(request, event, values);
  });
}
