import { type Button, button, buttons } from "../../discord/components.ts";
import { details, lines, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { question } from "../../discord/question.ts";
import { otherSeat, WHEELS } from "../../game/frame.ts";
import type { SeenTurn, View } from "../../game/view.ts";
import type { Reader } from "../../player/request.ts";
import type { Words } from "../../words/en.ts";
import { isOfferedDraw } from "../model/draw.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { computerIn } from "../model/occupant.ts";
import { account } from "./account.ts";
import {
  ACCEPT_DRAW,
  BACK,
  CONFIRM_RESIGN,
  DECLINE_DRAW,
  KEEP_PLAYING,
  MOVES,
  OFFER_DRAW,
  RESIGN,
} from "./controls.ts";
import { finalBoard, nextGameButton } from "./ending.ts";
import { withSeatLink } from "./links.ts";
import { footer, nameOf } from "./names.ts";
import { isEarlyInGame } from "./phrases.ts";
import { facePicture } from "./pictures.ts";
import { assistanceButtons } from "./solo.ts";
import { pickerOf, turnRows } from "./stops.ts";
import { dangerIn, exceptionLine, exposureLine, freedomLine } from "./warnings.ts";

export interface Showing {
  /** Said first: why the player is seeing this board. */
  readonly note?: string;
  /** Plays the turns that are news to the player, unless they have chosen stills. */
  readonly animated?: boolean;
}

/** A player's board: their own face while the game is on, and both once it is over. */
export function boardOf(facts: PlayerFacts, reader: Reader, showing: Showing = {}): Message {
  const board = facts.ending
    ? finalBoard(facts, reader)
    : withSeatLink(liveBoard(facts, reader, showing), facts, reader);
  return { ...board, content: lines(showing.note && `> ${showing.note}`, board.content) };
}

function liveBoard(facts: PlayerFacts, reader: Reader, { animated }: Showing): Message {
  const { words, player } = reader;
  const { view } = facts;
  const news = newsOf(facts);
  const isTheirs = news.some((turn) => turn.seat !== view.seat);
  const playing = animated && player.settings.animation && isTheirs ? news.length : 0;
  const picker = pickerOf(facts, reader);
  const move = words.terms.move({ move: view.turns.length + 1 });
  const isUnmoved = !view.turns.some((turn) => turn.seat === view.seat);
  return {
    content: lines(
      headline(words, facts),
      facts.isRematch && isUnmoved && words.board.seatsChanged[view.seat],
      ...news.flatMap((turn) => [
        account(words, facts, view.seat, turn),
        exceptionLine(words, view, view.turns.indexOf(turn)),
      ]),
      news.length === 0 && words.board[facts.toMove === view.seat ? "start" : "startSecond"],
      exposureLine(words, picker),
      ...barLines(words, view),
      freedomLine(words, view),
      ...remarks(facts, reader),
      footer(words, facts, view.seat, move, { withTerms: isEarlyInGame(view) }),
    ),
    rows: [
      ...(facts.toMove === view.seat ? turnRows(picker) : waitingButtons(facts, reader)),
      ...gameButtons(facts, reader),
    ],
    files: [facePicture(words, view, playing, dangerIn(picker))],
  };
}

/** The opponent's turns since the player's last, or else that last one. The computer's come with it. */
function newsOf(facts: PlayerFacts): readonly SeenTurn[] {
  const { view } = facts;
  const own = view.turns.findLastIndex((turn) => turn.seat === view.seat);
  const withOwn = computerIn(facts) || own === view.turns.length - 1;
  return view.turns.slice(Math.max(0, withOwn ? own : own + 1));
}

function headline(words: Words, facts: PlayerFacts): string {
  const { board } = words;
  const { view, toMove, deadline, isReminded } = facts;
  const opponent = nameOf(words, facts, otherSeat(view.seat));
  const own = isReminded ? board.reminder : board.yourMove;
  const title = toMove === view.seat ? own({ opponent }) : board.waiting({ opponent });
  return details(title, deadline !== null && board.due({ when: timestamp(deadline) }));
}

/** The picture shows which wheel is barred. Why is said at first, and when the reason is a rare one. */
function barLines(words: Words, view: View): string[] {
  return WHEELS.flatMap((wheel) => {
    const bar = view.bars[wheel];
    const isNews = bar === "repeat-limit" || isEarlyInGame(view);
    return bar && isNews ? words.board.bars[bar]({ wheel }) : [];
  });
}

function remarks(facts: PlayerFacts, { words, now }: Reader): (string | false | null)[] {
  const { board } = words;
  const { view, toMove, awayUntil, drawOffer, trouble } = facts;
  const opponent = nameOf(words, facts, otherSeat(view.seat));
  const until = awayUntil !== null && awayUntil > now && timestamp(awayUntil, "f");
  const offer =
    drawOffer?.by === view.seat ? board.youOfferedDraw : board.drawOffered({ opponent });
  return [
    view.penalised && board.penalised,
    view.turns.at(-1)?.seat === toMove &&
      (toMove === view.seat ? board.missed({ opponent }) : board.youMissed),
    until && (toMove === view.seat ? board.youAreAway({ until }) : board.away({ opponent, until })),
    drawOffer && (drawOffer.declined ? board.drawDeclined : offer),
    trouble && `-# ${board.trouble[trouble]}`,
  ];
}

function waitingButtons(facts: PlayerFacts, reader: Reader): Row[] {
  const refresh = button(BACK.id({ on: facts }), reader.words.board.refresh);
  return buttons(nextGameButton(facts, reader), refresh);
}

/** At most four, of the five that a row holds. */
function gameButtons(facts: PlayerFacts, reader: Reader): Row[] {
  const { board, moves } = reader.words;
  const { view, drawOffer, mayOfferDraw } = facts;
  const isOffered = isOfferedDraw(drawOffer, view.seat);
  const answers: Button[] = [
    button(ACCEPT_DRAW.id({ on: facts }), board.acceptDraw, { style: "blue" }),
    button(DECLINE_DRAW.id({ on: facts }), board.declineDraw),
  ];
  return buttons(
    view.turns.length > 0 && button(MOVES.id({ on: facts, cursor: "" }), moves.button),
    ...(isOffered
      ? answers
      : [mayOfferDraw && button(OFFER_DRAW.id({ on: facts }), board.offerDraw)]),
    ...assistanceButtons(reader.words, facts),
    button(RESIGN.id({ on: facts }), board.resign),
  );
}

export function resignQuestion(words: Words, facts: PlayerFacts): Message {
  const say = words.resign;
  const { seat } = facts.view;
  const onlyToCallOff = facts.moves.length < 2;
  const askEarly = facts.event ? say.askEarlyInEvent : say.askEarly;
  const opponent = nameOf(words, facts, otherSeat(seat));
  const asked = (onlyToCallOff ? askEarly : say.ask)({ opponent });
  return question(lines(asked, footer(words, facts, seat)), {
    yes: { id: CONFIRM_RESIGN.id({ on: facts, onlyToCallOff }), label: say.confirm },
    no: { id: KEEP_PLAYING.id({ on: facts }), label: say.cancel },
  });
}
