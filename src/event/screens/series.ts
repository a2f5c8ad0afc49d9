/** What an event's posts say of its series. */

import { bold, clip, timestamp } from "../../discord/markup.ts";
import type { Words } from "../../words/en.ts";
import type { Event } from "../model/event.ts";
import { comesBack, nextDate, stopOf } from "../model/series.ts";
import { firstOf, plainMember } from "./phrases.ts";

/** When the next one starts, or why none will. */
export function seriesLine({ event: say }: Words, event: Event): string | false {
  const reason = stopOf(event);
  if (reason) return say.series.stopped[reason];
  return comesBack(event) && say.series.next({ date: timestamp(nextDate(event), "f") });
}

export function lastWinnersLine(words: Words, { series }: Event): string | false {
  const names = (series?.lastWinners ?? []).map((who) => bold(clip(plainMember(words, who), 28)));
  const shown = firstOf(words, 4, names).join(", ");
  return (
    names.length > 0 && words.event.series.lastWinners({ winners: names.length, names: shown })
  );
}
