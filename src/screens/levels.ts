import { type Button, button, buttons } from "../discord/components.ts";
import { lines } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import type { Seat } from "../game/frame.ts";
import { LEVELS } from "../game/rules.ts";
import { nextLevel } from "../match/levels.ts";
import type { StartedMatch } from "../match/match.ts";
import type { Player } from "../match/player.ts";
import { customId } from "./custom-id.ts";
import type { Words } from "./words/en.ts";

/** A new board against the computer, with the way to a gentler game under it. */
export function withGentleOffer(words: Words, match: StartedMatch, board: Message): Message {
  const offer = button(customId("first-game", match), words.solo.accept, { style: "blue" });
  return {
    ...board,
    content: lines(`> ${words.solo.offer}`, board.content),
    rows: [...(board.rows ?? []), ...buttons(offer)],
  };
}

export function nextLevelButton(words: Words, match: StartedMatch, seat: Seat): Button | undefined {
  const level = nextLevel(match, seat);
  const label = level && words.ending.nextLevel(words.levels[level]);
  return label ? button(customId("next-level", match), label, { style: "blue" }) : undefined;
}

/** A player's record against each level that they have played. */
export function levelLines(words: Words, { levels }: Player): string[] {
  return LEVELS.flatMap((level) => {
    const tally = levels[level];
    if (!tally) return [];
    const record = words.stats.tally(tally.wins, tally.losses, tally.draws);
    return words.solo.record(words.computer(words.levels[level]), record);
  });
}
