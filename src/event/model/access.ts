import { type Event, entrantIndex, isUser } from "./event.ts";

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
