import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { question } from "../../discord/question.ts";
import type { PlayerFacts } from "../../match/model/facts.ts";
import { boardOf } from "../../match/screens/board.ts";
import { BACK, GAME_TURN } from "../../match/screens/controls.ts";
import { footer } from "../../match/screens/names.ts";
import { pickerOf, previewScreen } from "../../match/screens/stops.ts";
import type { Reader } from "../../player/request.ts";
import { hintFor } from "../../strategy/hint.ts";
import { CONFIRM_HINT, CONFIRM_TAKE_BACK } from "./controls.ts";

export function hintQuestion(facts: PlayerFacts, { words }: Reader): Message {
  const say = words.assistance;
  return question(lines(say.ask, footer(words, facts, facts.view.seat)), {
    yes: { id: CONFIRM_HINT.id({ on: facts }), label: say.confirm },
    no: { id: BACK.id({ on: facts }), label: say.decline },
  });
}

export function takeBackQuestion(facts: PlayerFacts, { words }: Reader): Message {
  const say = words.assistance;
  return question(lines(say.askTakeBack, footer(words, facts, facts.view.seat)), {
    yes: { id: CONFIRM_TAKE_BACK.id({ on: facts }), label: say.takeBack },
    no: { id: BACK.id({ on: facts }), label: say.decline },
  });
}

export function hintScreen(facts: PlayerFacts, reader: Reader): Message {
  const { words } = reader;
  const { stop, why } = hintFor(facts.view);
  const preview = previewScreen(
    { ...pickerOf(facts, reader), footnote: words.assistance.notPlayed },
    stop.move,
  );
  return {
    ...preview,
    content: lines(
      words.assistance.title({ reason: words.assistance.reasons[why] }),
      preview.content,
    ),
  };
}

/** A second try's first board. After a review it offers the better turn, which the menu may lack. */
export function secondTryScreen(
  facts: PlayerFacts,
  reader: Reader,
  { moves, isReviewed }: { moves: number; isReviewed: boolean },
): Message {
  const say = reader.words.assistance;
  const board = boardOf(facts, reader, { note: say.again({ move: moves + 1 }) });
  if (!isReviewed || facts.toMove !== facts.view.seat) return board;
  const { move } = hintFor(facts.view).stop;
  const better = button(GAME_TURN.preview.id({ on: facts, move }), say.betterTurn, {
    style: "blue",
  });
  return { ...board, rows: [...buttons(better), ...(board.rows ?? [])] };
}
