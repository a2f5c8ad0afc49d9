import type { Words } from "../../words/en.ts";
import type { EventOwing } from "../actions/status.ts";

/** For an operator's `status`. */
export function owingLine(words: Words, { id, owed }: EventOwing): string {
  return words.event.owing(
    id,
    owed ? words.event.owed(owed.games, owed.tries) : words.admin.unreadable,
  );
}
