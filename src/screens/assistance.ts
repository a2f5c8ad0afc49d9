/** Help against the computer: its buttons, a hint, and what is left of a game that was taken back. */
import { type Button, button, buttons } from "../discord/components.ts";
import { lines } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import type { Seat } from "../game/frame.ts";
import { keptByTakeBack } from "../match/assistance.ts";
import type { PlayerFacts } from "../match/facts.ts";
import type { StartedMatch } from "../match/match.ts";
import { computerIn } from "../match/occupant.ts";
import { hintFor } from "../strategy/hint.ts";
import { customId } from "./custom-id.ts";
import type { Reader } from "./reader.ts";
import { pickerOf, previewScreen } from "./stops.ts";
import type { Words } from "./words/en.ts";

export function assistanceButtons({ assistance }: Words, facts: PlayerFacts): Button[] {
  if (!computerIn(facts)) return [];
  const { turns, seat } = facts.view;
  const hint = button(customId("hint", facts), assistance.hint);
  const hasMoved = turns.some((turn) => turn.seat === seat);
  return hasMoved ? [hint, button(customId("take-back", facts), assistance.takeBack)] : [hint];
}

/** For a final board. */
export function takeBackButton(
  { assistance }: Words,
  match: StartedMatch,
  seat: Seat,
): Button | false {
  const isOffered = keptByTakeBack(match, seat) !== undefined;
  return isOffered && button(customId("take-back", match), assistance.takeBack);
}

export function hintScreen(facts: PlayerFacts, reader: Reader): Message {
  const { words } = reader;
  const { stop, why } = hintFor(facts.view);
  const preview = previewScreen(
    words,
    pickerOf(facts, reader),
    stop.move,
    words.assistance.notPlayed,
  );
  return {
    ...preview,
    content: lines(words.assistance.title(words.assistance.reasons[why]), preview.content),
  };
}

/** It shows no face: the game that goes on has the same two. */
export function takenBackScreen({ assistance }: Words, next: string): Message {
  return {
    content: assistance.wentOn,
    rows: buttons(
      button(customId("open", { id: next, version: 0 }), assistance.goOn, { style: "blue" }),
    ),
  };
}
