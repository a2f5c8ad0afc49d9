/** Names the players and the terms of a match. */

import { details, lines, literal, plain } from "../discord/markup.ts";
import { otherSeat, type Seat } from "../game/frame.ts";
import type { PublicFacts } from "../match/facts.ts";
import type { Terms } from "../match/match.ts";
import type { Seating } from "../match/occupant.ts";
import { fixtureLine } from "./event/fixture.ts";
import type { Words } from "./words/en.ts";

/** For labels and alt text, where markdown does nothing. */
export function plainName(words: Words, { players }: Seating, seat: Seat): string {
  const occupant = players[seat];
  if (occupant.kind === "computer") return words.computer(words.levels[occupant.level]);
  return occupant.kind === "person" ? plain(occupant.name) : words.formerPlayer;
}

export function bold(name: string): string {
  return `**${literal(name) || "?"}**`;
}

export function nameOf(words: Words, facts: Seating, seat: Seat): string {
  return bold(plainName(words, facts, seat));
}

export function termsOf(words: Words, { mode, hours, rated }: Terms): string {
  const { terms } = words;
  if (hours === undefined) return words.modes[mode];
  const clock = terms.clock(words.duration(hours));
  return details(words.modes[mode], clock, rated ? terms.rated : terms.unrated);
}

/** The small print under a board or a card. The score is from one seat's side. */
export function footer(words: Words, facts: PublicFacts, seat: Seat, progress?: string): string {
  const { score, id } = facts;
  const isSeries = score.front + score.back > (facts.ending && !facts.ending.aborted ? 1 : 0);
  const print = details(
    termsOf(words, facts.terms),
    progress,
    facts.isHelped && words.assistance.mark,
    isSeries && words.terms.score(score[seat], score[otherSeat(seat)]),
    words.terms.game(`\`${id}\``),
  );
  return lines(fixtureLine(words, facts), `-# ${print}`);
}
