/** Names the players and the terms of a match. */

import { type Button, button } from "../../discord/components.ts";
import { bold, clip, details, lines, literal, plain, timestamp } from "../../discord/markup.ts";
import { otherSeat, type Seat } from "../../game/frame.ts";
import { shownName } from "../../player/model/person.ts";
import { durationOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { MatchFacts, PublicFacts } from "../model/facts.ts";
import type { Terms } from "../model/match.ts";
import type { Seating } from "../model/occupant.ts";
import { STANDINGS } from "./controls.ts";

/** For labels and alt text, where markdown does nothing. */
export function plainName(words: Words, { players }: Seating, seat: Seat): string {
  const occupant = players[seat];
  if (occupant.kind === "computer") return words.computer({ level: words.levels[occupant.level] });
  return occupant.kind === "person" ? plain(shownName(occupant, words.readIn)) : words.formerPlayer;
}

export function nameOf(words: Words, facts: Seating, seat: Seat): string {
  return bold(plainName(words, facts, seat));
}

export function termsOf(words: Words, { mode, hours, rated }: Terms): string {
  const { terms } = words;
  if (hours === undefined) return words.modes[mode];
  const clock = terms.clock({ duration: durationOf(words, hours) });
  return details(words.modes[mode], clock, rated ? terms.rated : terms.unrated);
}

/** The small print under a board or a card. The score is from one seat's side. */
export function footer(
  words: Words,
  facts: PublicFacts,
  seat: Seat,
  progress?: string,
  { withTerms = true } = {},
): string {
  const { score, id } = facts;
  const isSeries = score.front + score.back > (facts.ending && !facts.ending.aborted ? 1 : 0);
  const print = details(
    withTerms && termsOf(words, facts.terms),
    progress,
    facts.isHelped && words.assistance.mark,
    isSeries && words.terms.score({ own: score[seat], other: score[otherSeat(seat)] }),
    words.terms.game({ id: `\`${id}\`` }),
  );
  return lines(fixtureLine(words, facts), `-# ${print}`);
}

function fixtureLine({ event: say }: Words, { event, ending }: PublicFacts): string | undefined {
  if (!event) return undefined;
  const end = !ending && say.endsBy({ date: timestamp(event.endsAt, "f") });
  return `-# ${details(`🏆 ${literal(event.name)}`, say.round({ round: event.round }), end)}`;
}

/** For a list, in which ten whole names might not fit. */
export function fixtureTag(words: Words, facts: MatchFacts): string | undefined {
  const event = facts.kind === "game" ? facts.event : undefined;
  return event && `${clip(literal(event.name), 36)}, ${words.event.round({ round: event.round })}`;
}

export function standingsButton(words: Words, { event }: PublicFacts): Button | undefined {
  return event && button(STANDINGS.id({ event: event.id, cursor: "" }), words.event.standings);
}
