/** What only a game against the computer has on its boards. */

import { type Button, button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts, PublicFacts } from "../model/facts.ts";
import { computerIn } from "../model/occupant.ts";
import { nextLevel } from "../model/solo.ts";
import { FIRST_GAME, HINT, NEXT_LEVEL, OPEN, TAKE_BACK } from "./controls.ts";

export function assistanceButtons({ assistance }: Words, facts: PlayerFacts): (Button | false)[] {
  return [
    !!computerIn(facts) && !facts.ending && button(HINT.id({ on: facts }), assistance.hint),
    facts.mayTakeBack && button(TAKE_BACK.id({ on: facts }), assistance.takeBack),
  ];
}

/** It shows no face: the game that goes on has the same two. */
export function takenBackScreen({ assistance }: Words, next: string): Message {
  const open = OPEN.id({ on: { id: next, version: 0 } });
  return {
    content: assistance.wentOn,
    rows: buttons(button(open, assistance.goOn, { style: "blue" })),
  };
}

/** A new board against the computer, with the way to a gentler game under it. */
export function withGentleOffer(words: Words, facts: PublicFacts, board: Message): Message {
  const offer = button(FIRST_GAME.id({ on: facts }), words.solo.accept, { style: "blue" });
  return {
    ...board,
    content: lines(`> ${words.solo.offer}`, board.content),
    rows: [...(board.rows ?? []), ...buttons(offer)],
  };
}

export function nextLevelButton(words: Words, facts: PlayerFacts): Button | undefined {
  const level = nextLevel(facts, facts.view.seat);
  const label = level && words.ending.nextLevel({ level: words.levels[level] });
  return label ? button(NEXT_LEVEL.id({ on: facts }), label, { style: "blue" }) : undefined;
}
