/** What a game's screens say of its event. */
import { type Button, button } from "../../discord/components.ts";
import { clip, details, literal, timestamp } from "../../discord/markup.ts";
import type { PublicFacts } from "../../match/facts.ts";
import { fixtureOf } from "../../match/in-event.ts";
import type { Match } from "../../match/match.ts";
import { customId } from "../custom-id.ts";
import type { Words } from "../words/en.ts";

export function fixtureLine(
  { event: say }: Words,
  { event, ending }: PublicFacts,
): string | undefined {
  if (!event) return undefined;
  const end = !ending && say.endsBy(timestamp(event.endsAt, "f"));
  return `-# ${details(`🏆 ${literal(event.name)}`, say.round(event.round), end)}`;
}

/** For a list, in which ten whole names might not fit. */
export function fixtureTag(words: Words, match: Match): string | undefined {
  const event = fixtureOf(match);
  return event && `${clip(literal(event.name), 36)}, ${words.event.round(event.round)}`;
}

export function standingsButton(words: Words, { event }: PublicFacts): Button | undefined {
  return event && button(customId("event-standings", undefined, event.id), words.event.standings);
}
