import { type Refused, refuse } from "../../system/refusal.ts";
import { type Event, entrantIndex, isOver, isUser } from "./event.ts";

/** Who is asking, and where. */
export interface Asker {
  readonly user: string;
  readonly channel: string;
  readonly manages: (server: string) => boolean;
}

export function mayRun(event: Event, { user, manages }: Asker): boolean {
  return isUser(event.organiser, user) || manages(event.place.server);
}

/** We cannot know who may see a channel, so to outsiders an event exists only in its own. */
export function maySee(event: Event, asker: Asker): boolean {
  const isEntrant = entrantIndex(event, asker.user) !== undefined;
  return asker.channel === event.place.channel || isEntrant || mayRun(event, asker);
}

/** They could decide their own place. Leaving does not change that, since their results stand. */
export function hasStake(event: Event, user: string): boolean {
  return event.stage.kind === "playing" && entrantIndex(event, user) !== undefined;
}

export type RunningRefusal = "not-organiser" | "own-event" | "event-over";

/** Why this user cannot cancel the event, or take players out of it. */
export function barToRunning(event: Event, asker: Asker): Refused<RunningRefusal> | undefined {
  if (!mayRun(event, asker)) return refuse("not-organiser");
  if (isOver(event)) return refuse("event-over");
  return hasStake(event, asker.user) ? refuse("own-event") : undefined;
}
