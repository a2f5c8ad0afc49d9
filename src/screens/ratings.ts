import { details } from "../discord/markup.ts";
import { SEATS } from "../game/frame.ts";
import type { PublicFacts } from "../match/facts.ts";
import { nameOf } from "./names.ts";
import type { Words } from "./words/en.ts";

/** What a game did to each rating. It is known once the worker has counted the result. */
export function ratingLine(words: Words, facts: PublicFacts): string | false {
  const changes = SEATS.flatMap((seat) => {
    const change = facts.ratingChanges[seat];
    if (!change) return [];
    const { from, to } = change;
    return `${nameOf(words, facts, seat)} ${to} (${to < from ? "−" : "+"}${Math.abs(to - from)})`;
  });
  return changes.length > 0 && words.terms.ratings(details(...changes));
}
