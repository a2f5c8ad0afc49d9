import { type Button, button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Seat } from "../../game/frame.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts } from "../model/facts.ts";
import type { StartedMatch } from "../model/match.ts";
import { computerIn } from "../model/occupant.ts";
import { keptByTakeBack, nextLevel } from "../model/solo.ts";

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

/** It shows no face: the game that goes on has the same two. */
export function takenBackScreen({ assistance }: Words, next: string): Message {
  return {
    content: assistance.wentOn,
    rows: buttons(
      button(customId("open", { id: next, version: 0 }), assistance.goOn, { style: "blue" }),
    ),
  };
}
