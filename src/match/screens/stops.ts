/** The screens between a board and a move: a wheel's stops, and a turn's preview. */

import { type Button, button, buttons, MOST_CHOICES, menu } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { lines } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { NOTCHES, otherSeat, type Wheel } from "../../game/frame.ts";
import { LONGEST_TURN, type Move, shorten, writeMove } from "../../game/move.ts";
import { preview, type View } from "../../game/view.ts";
import type { Reader } from "../../player/request.ts";
import { menuStops } from "../../strategy/menu.ts";
import { asStop, type Stop, stopsFor } from "../../strategy/stops.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { nameOf } from "./names.ts";
import { sentences, shortening, stopLabel, stopPhrases } from "./phrases.ts";
import { facePicture, previewPicture } from "./pictures.ts";
import { dangerIn, forecast, freedomLine, type Outlook } from "./warnings.ts";

/** A position to pick a turn in, and the ids of the controls that lead on from it. */
export interface Picker extends Outlook {
  /** Says which game this is. */
  readonly caption?: string;
  readonly link: (to: "preview" | "play" | "back", detail?: string) => string;
}

export function pickerOf(facts: PlayerFacts, { words, player }: Reader): Picker {
  const { view, id } = facts;
  const opponent = nameOf(words, facts, otherSeat(view.seat));
  return {
    view,
    warnings: player.settings.warnings,
    caption: `-# ${words.preview.which(opponent, words.terms.game(`\`${id}\``))}`,
    link: (to, detail) => customId(to, facts, detail),
  };
}

function menuOf(
  words: Words,
  { view, link, warnings }: Picker,
  stops: readonly Stop[],
  { key, placeholder }: { key: string; placeholder: string },
): Row[] {
  const options = stops.map((stop) => ({
    value: writeMove(stop.move),
    ...stopLabel(words, view, stop, warnings),
  }));
  return menu(link("preview", key), placeholder, options);
}

export function stopsMenu(words: Words, picker: Picker, placeholder = words.board.pickStop): Row[] {
  return menuOf(words, picker, menuStops(picker.view), { key: "stops", placeholder });
}

export function wheelScreen(words: Words, picker: Picker, wheel: Wheel): Message {
  const { view, link } = picker;
  const stops = stopsFor(view).filter(({ move }) => move.wheel === wheel);
  // Two menus a direction fill the four rows that are free.
  const menus = (["clockwise", "anticlockwise"] as const).flatMap((way) => {
    const own = stops.filter(({ move }) => move.notches > 0 === (way === "clockwise"));
    return [own.slice(0, MOST_CHOICES), own.slice(MOST_CHOICES)].flatMap((part, n) =>
      menuOf(words, picker, part, { key: `${way}-${n}`, placeholder: words.wheel[way] }),
    );
  });
  const nudge = (notches: number): string => link("preview", writeMove({ wheel, notches }));
  return {
    content: lines(
      words.wheel.title(wheel),
      view.bars[wheel] && words.board.bars[view.bars[wheel]](wheel),
      wheel === 5 && freedomLine(words, view),
      picker.caption,
    ),
    rows: [
      ...menus,
      ...buttons(
        button(nudge(1), words.wheel.oneClockwise),
        button(nudge(-1), words.wheel.oneAnticlockwise),
        button(link("back"), words.preview.back),
      ),
    ],
    files: [facePicture(words, view, 0, dangerIn(picker))],
  };
}

/** Whether a turn does its own player harm that they can foresee. */
export function isRash(view: View, move: Move): boolean {
  return view.bars[move.wheel] === "penalty" || preview(view, move).fate === "out-of-order";
}

export function previewScreen(
  words: Words,
  picker: Picker,
  asked: Move,
  footnote = words.preview.notPlayed,
): Message {
  const { view, link, warnings = true } = picker;
  const say = words.preview;
  const move = shorten(asked);
  const stop = asStop(view, move);
  const way = Math.sign(move.notches);
  const length = Math.abs(move.notches);
  const adjust = (label: string, wanted: number, towards = way): Button => {
    const id = link("preview", writeMove({ ...move, notches: towards * wanted }));
    return button(id, label, { disabled: wanted < 1 || wanted > LONGEST_TURN });
  };
  const style = stop.fate === "out-of-order" ? "red" : "green";
  const play = isRash(view, move) ? say.playAnyway : say.play;
  return {
    content: lines(
      say.title(words.frame.turn(move.wheel, move.notches)),
      sentences(stopPhrases(words, stop)),
      forecast(words, picker, stop),
      move.wheel === 5 && freedomLine(words, view),
      view.bars[move.wheel] === "penalty" && say.penalty,
      shortening(words, asked),
      `-# ${footnote}`,
      picker.caption,
    ),
    rows: [
      ...buttons(
        button(link("play", writeMove(move)), play, { style }),
        button(link("back"), say.back),
      ),
      ...buttons(
        adjust(say.less, length - 1),
        adjust(say.more, length + 1),
        adjust(say.revolution, length + NOTCHES),
        adjust(say.reverse, length, -way),
      ),
      ...stopsMenu(words, picker, words.board.pickAnother),
    ],
    files: [previewPicture(words, view, move, warnings ? stop.danger : undefined)],
  };
}
