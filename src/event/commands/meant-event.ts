/** Which event a command or a control is about. Every way to one goes through `maySee`. */
import { type Choice, matching } from "../../discord/components.ts";
import type { Control } from "../../discord/controls.ts";
import { optional, text } from "../../discord/options.ts";
import { type Command, command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { findEvent, visibleEvents } from "../actions/finding.ts";
import { keepEventCard } from "../actions/organising.ts";
import type { StoredEvent } from "../kinds/events.ts";
import type { Asker } from "../model/access.ts";
import { type Event, isOver } from "../model/event.ts";
import { eventChoice } from "../screens/list.ts";

export function askerOf({ operators, interaction }: Request): Asker {
  const { user, channel, server } = interaction;
  const manages = (id: string): boolean =>
    operators.includes(user.id) || (server?.id === id && server.managedByUser);
  return { user: user.id, channel, manages };
}

export function eventsFor(request: Request): Promise<StoredEvent[]> {
  return visibleEvents(request, askerOf(request), request.interaction.server?.id);
}

export const eventOption = optional(text(100, true));

/** Whether a command makes sense for an event. */
export type Fit = (event: Event, asker: Asker) => boolean;

/**
 * With none named it is the only open one that fits, here or else anywhere. If none does, the
 * nearest is taken, so that a refusal can say why, and `standings` can show the last one played.
 */
export async function meantEvent(
  request: Request,
  given: string | undefined,
  fits: Fit,
): Promise<StoredEvent | Refusal> {
  const asker = askerOf(request);
  // Discord may send a suggestion's label instead of its value, and that begins with the id.
  const id = given?.split(" · ")[0]?.replace(/[\s`]/g, "").toLowerCase();
  const found = id === undefined ? undefined : await findEvent(request, id, asker);
  if (found && !isRefused(found)) return found;

  const visible = await eventsFor(request);
  const all = visible.filter(({ event }) => !given || event.name === given.trim());
  const acted = all.find(({ event }) => event.acts.includes(request.act.id));
  const fitting = all.filter(({ event }) => !isOver(event) && fits(event, asker));
  const isHere = ({ event }: StoredEvent): boolean => event.place.channel === asker.channel;
  const [first, second] = fitting.some(isHere) ? fitting.filter(isHere) : fitting;
  if (second && !acted) return refuse("which-event");
  return acted ?? first ?? all.find(isHere) ?? all[0] ?? refuse("no-such-event");
}

export function completeEvent(fits: Fit): (request: Request, typed: string) => Promise<Choice[]> {
  return async (request, typed) => {
    const events = (await eventsFor(request)).filter(({ event }) => fits(event, askerOf(request)));
    return matching(
      events.map(({ event }) => eventChoice(request.words, event)),
      typed,
    );
  };
}

type Doing = (request: Request, stored: StoredEvent) => Promise<Reply> | Reply;

/** A command whose one option is the event. */
export function eventCommand(
  spec: Pick<Command, "name" | "controls"> & { fits: Fit; run: Doing },
): Command {
  const { fits, run, ...rest } = spec;
  return command({
    ...rest,
    options: { event: eventOption },
    complete: { event: completeEvent(fits) },
    async run(request, { event }) {
      const stored = await meantEvent(request, event, fits);
      return isRefused(stored) ? stored : run(request, stored);
    },
  });
}

/** A control whose detail is an event's id, and then whatever else it needs. */
export function onEvent(
  act: (request: Request, stored: StoredEvent, more: string[]) => Promise<Reply> | Reply,
): (request: Request, control: Control) => Promise<Reply> {
  return async (request, { name, detail }) => {
    const { message, channel } = request.interaction;
    const [id = "", ...more] = detail.split("/");
    const stored = await findEvent(request, id, askerOf(request));
    if (isRefused(stored)) return stored;
    // Should we have missed the card's id as it was posted, its first press tells us.
    const isInChannel = message?.seen === "publicly" && channel === stored.event.place.channel;
    const isCard = isInChannel && more.length === 0 && name !== "event-again";
    const known = isCard ? await keepEventCard(request, stored, message.id, request.now) : stored;
    return act(request, known, more);
  };
}
