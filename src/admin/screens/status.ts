import { details, lines, literal, mention, timestamp } from "../../discord/markup.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Owed } from "../actions/games.ts";
import type { Status } from "../actions/status.ts";

/** How Discord or a terminal writes the parts of a report. */
export interface Medium {
  /** How many entries of a list there is room for. */
  readonly room: number;
  user(id: string): string;
  date(time: number): string;
  ago(time: number): string;
  entry(id: string, text: string): string;
  list(items: readonly string[]): string;
}

export const IN_DISCORD: Medium = {
  room: 8,
  user: mention,
  date: (time) => timestamp(time, "f"),
  ago: (time) => timestamp(time),
  entry: (id, text) => details(`\`${id}\``, text),
  list: (items) => literal(details(...items)),
};

export function owedLine(words: Words, { debts, since }: Owed, medium = IN_DISCORD): string {
  const { admin } = words;
  const named = debts.map((debt) => admin.debts[debt]);
  return debts.length > 0
    ? admin.owed({ debts: listOf(words, named), since: medium.ago(since) })
    : admin.nothingOwed;
}

export function statusLines(words: Words, status: Status, medium: Medium): string {
  const say = words.admin;
  const { owing, events, leftovers, others, overdue } = status;
  const { room } = medium;
  return lines(
    ...owing
      .slice(0, room)
      .map(({ id, owed }) =>
        medium.entry(id, owed ? owedLine(words, owed, medium) : say.unreadable),
      ),
    ...events.slice(0, room).map(({ id, owed }) =>
      words.event.owing({
        id,
        what: owed ? words.event.owed({ games: owed.games, tries: owed.tries }) : say.unreadable,
      }),
    ),
    leftovers.length > 0 && words.data.leftOver({ items: medium.list(leftovers.slice(0, room)) }),
    others.length > 0 && say.alsoOwed({ items: medium.list(others.slice(0, room)) }),
    owing.length + events.length + leftovers.length + others.length === 0 && say.nothingOwed,
    overdue !== undefined && say.overdue({ when: medium.ago(overdue) }),
  );
}

export function statusText(words: Words, status: Status): string {
  const { owing, isPartial } = status;
  const title = owing.length > 0 && words.admin.owing({ matches: owing.length, more: isPartial });
  return lines(title, statusLines(words, status, IN_DISCORD));
}
