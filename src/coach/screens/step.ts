/** One step of a replay: a move, what it did to both faces, and one of them at full size. */

import { type Button, button, buttons } from "../../discord/components.ts";
import { clip, details, lines } from "../../discord/markup.ts";
import type { File, Message, Row } from "../../discord/message.ts";
import { otherSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import { mirrored } from "../../game/move.ts";
import { rewind } from "../../game/record.ts";
import { viewOf } from "../../game/view.ts";
import { gameOf } from "../../match/model/match.ts";
import type { Seating } from "../../match/model/occupant.ts";
import { resultLine } from "../../match/screens/ending.ts";
import { footer, nameOf, plainName } from "../../match/screens/names.ts";
import { dangerNames, fallPhrases, sentences } from "../../match/screens/phrases.ts";
import { faceText } from "../../match/screens/pictures.ts";
import { dangerIn } from "../../match/screens/warnings.ts";
import { drawBoard } from "../../picture/pictures.ts";
import type { Reader } from "../../player/request.ts";
import type { Danger } from "../../strategy/danger.ts";
import { exceptionAt } from "../../strategy/last-wheel.ts";
import { momentsOf } from "../../strategy/moments.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { Finished } from "../actions/following.ts";
import { isPlayable } from "../model/assistance.ts";
import {
  momentsMenu,
  reviewButton,
  type Step,
  stepId,
  tryAgainButton,
  winnerByPlay,
} from "./controls.ts";

/** What a phone shows of a button. */
const LONGEST_LABEL = 32;

export function stepScreen(finished: Finished, { words, player }: Reader, step: Step): Message {
  const { ending, seat } = finished;
  const { face, moves } = step;
  const game = gameOf(finished);
  const isLast = moves === game.turns.length;
  const then = isLast ? game : rewind(game, moves);
  const dangerOn = (side: Seat): Danger | undefined =>
    dangerIn({ view: viewOf(then, side), warnings: player.settings.warnings });
  const moments = momentsOf(game, winnerByPlay(ending));
  const room = LONGEST_LABEL - words.replay.otherFace({ name: "" }).length;
  const other = words.replay.otherFace({
    name: clip(plainName(words, finished, otherSeat(face)), room),
  });
  return {
    content: lines(
      details(
        words.replay.title({ move: moves, moves: game.turns.length }),
        turnLine(words, finished, then, face),
      ),
      ...(moves > 0 ? SEATS : []).map((side) =>
        faceLine(words, finished, then, side, dangerOn(side)),
      ),
      exceptionLine(words, finished, then),
      isLast && resultLine(words, finished, ending),
      `-# ${words.replay.showing({ name: nameOf(words, finished, face) })}`,
      footer(words, finished, seat ?? "front"),
    ),
    rows: [
      ...arrows(words, finished, step),
      ...momentsMenu(words, finished, moments, { face, key: "moments" }),
      ...buttons(
        button(stepId(finished, { face: otherSeat(face), moves }, "face"), other),
        reviewButton(words, finished),
        seat && isPlayable(game, moves) && tryAgainButton(words, finished, moves),
      ),
    ],
    files: [picture(words, finished, then, face, dangerOn(face), isLast ? ending.winner : null)],
  };
}

/** The turn goes the way that it does in the picture. */
function turnLine(words: Words, seating: Seating, { turns }: Game, face: Seat): string {
  const turn = turns.at(-1);
  if (!turn) return words.replay.start;
  const how = turnOf(turn.move.wheel, mirrored(turn.notches, face));
  return words.board.theyTurned({ opponent: nameOf(words, seating, turn.seat), ...how });
}

function faceLine(
  words: Words,
  seating: Seating,
  { turns }: Game,
  side: Seat,
  danger: Danger | undefined,
): string {
  const say = words.replay;
  const falls = sentences(fallPhrases(words, turns.at(-1)?.falls[side] ?? [], "dropped"));
  const line = say.onFace({ name: nameOf(words, seating, side), falls: falls || say.nothingFell });
  return danger
    ? `${line} ${say.exposed({ danger: words.danger.could(dangerNames(words, danger)) })}`
    : line;
}

/** The result says so itself, if the last move needed the exception. */
function exceptionLine(words: Words, seating: Seating, then: Game): string | false {
  const mover = then.turns.at(-1)?.seat;
  if (!mover || then.result) return false;
  const isUsed = exceptionAt(viewOf(then, mover), then.turns.length - 1) === "used";
  return isUsed && `🔓 ${words.finale.exception({ mover: nameOf(words, seating, mover) })}`;
}

function arrows({ replay }: Words, finished: Finished, { face, moves }: Step): Row[] {
  const last = finished.moves.length;
  const arrow = (key: keyof typeof replay.arrows, wanted: number): Button => {
    const to = Math.max(0, Math.min(last, wanted));
    const style = key === "forward" ? "blue" : "grey";
    const id = stepId(finished, { face, moves: to }, key);
    return button(id, replay.arrows[key], { style, disabled: to === moves });
  };
  return buttons(
    arrow("first", 0),
    arrow("back", moves - 1),
    arrow("forward", moves + 1),
    arrow("last", last),
  );
}

function picture(
  words: Words,
  seating: Seating,
  then: Game,
  face: Seat,
  danger: Danger | undefined,
  winner: Seat | null,
): File {
  const moves = then.turns.length;
  // Only this move is marked, and with nobody to move no wheel is drawn locked.
  const view = viewOf({ ...then, turns: then.turns.slice(-1), toMove: null }, face);
  const title = [
    words.replay.picture({ name: plainName(words, seating, face) }),
    moves > 0 ? words.story.moment({ move: moves }) : words.replay.start,
    ...(winner === face ? [words.picture.crowned] : []),
  ];
  return {
    name: "step.png",
    bytes: drawBoard(view, { ringed: danger?.early, winner }),
    description: faceText(words, title.join(" "), view, danger),
  };
}
