/** A game so far, as one player has seen it. */

import { buttons, pageButtons } from "../../discord/components.ts";
import { bold, details, lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import { mirrored } from "../../game/move.ts";
import type { SeenTurn } from "../../game/view.ts";
import { pageOf } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { MOVES } from "./controls.ts";
import { briefFalls, shorthand } from "./labels.ts";
import { footer, nameOf } from "./names.ts";

const MOVES_A_PAGE = 12;

/** The first page has the latest moves, and each page reads from the top down. */
export function movesScreen(words: Words, facts: PlayerFacts, cursor: string): Message {
  const say = words.moves;
  const { seat, turns } = facts.view;
  const lineOf = (turn: SeenTurn): string =>
    details(
      `${turns.indexOf(turn) + 1}. ${turn.seat === seat ? say.you : bold(say.them)}`,
      shorthand({ wheel: turn.move.wheel, notches: mirrored(turn.notches, seat) }),
      ...briefFalls(words, turn.falls),
    );
  const page = pageOf(turns.toReversed(), MOVES_A_PAGE, cursor);
  const labels = { previous: say.later, next: say.earlier };
  return {
    content: lines(
      say.title({ opponent: nameOf(words, facts, otherSeat(seat)) }),
      ...page.items.toReversed().map(lineOf),
      footer(words, facts, seat, words.terms.moves({ moves: turns.length })),
    ),
    rows: buttons(
      ...pageButtons(page, (to) => MOVES.id({ on: facts, cursor: to }), labels).toReversed(),
    ),
  };
}
