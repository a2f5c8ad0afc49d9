/** The screens between a board and a move: a wheel's stops, and a turn's preview. */

import type { APISelectMenuOption as MenuOption } from "discord-api-types/v10";
import { type Button, button, buttons, MOST_CHOICES, menu } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { forbids } from "../../game/bars.ts";
import { NOTCHES, otherSeat, WHEELS, type Wheel } from "../../game/frame.ts";
import { LONGEST_TURN, type Move, shorten, writeMove } from "../../game/move.ts";
import type { Reader } from "../../player/request.ts";
import { menuStops } from "../../strategy/menu.ts";
import { asStop, type Stop, stopsFor } from "../../strategy/stops.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { isRash } from "../model/turn.ts";
import { BACK, GAME_TURN, type TurnLinks, turnLinks } from "./controls.ts";
import { fullStopLine, stopLine } from "./labels.ts";
import { nameOf } from "./names.ts";
import { isEarlyInGame, sentences, shortening, stopPhrases } from "./phrases.ts";
import { facePicture, previewPicture } from "./pictures.ts";
import { dangerIn, forecast, freedomLine, type Outlook } from "./warnings.ts";

/** A position to pick a turn in, with all that sets a game's, a puzzle's or a lesson's apart. */
export interface Picker extends Outlook {
  readonly words: Words;
  readonly links: TurnLinks;
  readonly heading?: string;
  /** Under a preview, in place of the word that it has not been played. */
  readonly footnote?: string | undefined;
  /** Says which game this is. */
  readonly caption?: string | undefined;
  /** The player wants no preview of a stop that they pick. */
  readonly playsAtOnce?: boolean;
}

export function pickerOf(facts: PlayerFacts, { words, player }: Reader): Picker {
  const hasOthers = player.open.some(({ id }) => id !== facts.id);
  return {
    words,
    view: facts.view,
    warnings: player.settings.warnings,
    playsAtOnce: !player.settings.preview,
    caption: hasOthers ? captionOf(words, facts) : undefined,
    links: turnLinks(GAME_TURN, { on: facts }, BACK.id({ on: facts })),
  };
}

export function captionOf(words: Words, facts: PlayerFacts): string {
  const opponent = nameOf(words, facts, otherSeat(facts.view.seat));
  return `-# ${words.preview.which({ opponent, id: `\`${facts.id}\`` })}`;
}

function optionsOf(picker: Picker, stops: readonly Stop[], lineOf = stopLine): MenuOption[] {
  return stops.map((stop) => ({
    value: writeMove(stop.move),
    ...lineOf(picker.words, picker, stop),
  }));
}

export function stopsMenu(picker: Picker, placeholder = picker.words.board.pickStop): Row[] {
  const { words, view, links, playsAtOnce } = picker;
  const options = optionsOf(picker, menuStops(view));
  return menu(links.stops("stops"), playsAtOnce ? words.board.playStop : placeholder, options);
}

/** The menu of stops, and a button for each wheel. */
export function turnRows(picker: Picker): Row[] {
  const { words, view, links } = picker;
  const wheels = WHEELS.map((wheel) => {
    const bar = view.bars[wheel];
    // A sign takes the word's place, or the five would not fit across a phone.
    const label = bar ? `${forbids(bar) ? "🔒" : "⚠️"} ${wheel}` : words.board.wheel({ wheel });
    return button(links.wheel(wheel), label, { disabled: forbids(bar) });
  });
  return [...stopsMenu(picker), ...buttons(...wheels)];
}

export function wheelScreen(picker: Picker, wheel: Wheel): Message {
  const { words, view, links } = picker;
  const stops = stopsFor(view).filter(({ move }) => move.wheel === wheel);
  // Two menus a direction fill the four rows that are free.
  const menus = (["clockwise", "anticlockwise"] as const).flatMap((way) => {
    const own = stops.filter(({ move }) => move.notches > 0 === (way === "clockwise"));
    return [own.slice(0, MOST_CHOICES), own.slice(MOST_CHOICES)].flatMap((part, n) =>
      menu(links.stops(`${way}-${n}`), words.wheel[way], optionsOf(picker, part, fullStopLine)),
    );
  });
  const nudge = (notches: number): string => links.preview({ wheel, notches });
  return {
    content: lines(
      picker.heading,
      words.wheel.title({ wheel }),
      view.bars[wheel] && words.board.bars[view.bars[wheel]]({ wheel }),
      wheel === 5 && freedomLine(words, view),
      picker.caption,
    ),
    rows: [
      ...menus,
      ...buttons(
        button(nudge(1), words.wheel.oneClockwise),
        button(nudge(-1), words.wheel.oneAnticlockwise),
        button(links.back, words.preview.back),
      ),
    ],
    files: [facePicture(words, view, 0, dangerIn(picker))],
  };
}

/** A stop that `isPicked` from a menu has been described there, and is left to the picture. */
export function previewScreen(picker: Picker, asked: Move, { isPicked = false } = {}): Message {
  const { words, view, links, warnings = true } = picker;
  const isEarly = isEarlyInGame(view);
  const footnote = picker.footnote ?? (isEarly && words.preview.notPlayed);
  const say = words.preview;
  const move = shorten(asked);
  const stop = asStop(view, move);
  const way = Math.sign(move.notches);
  const length = Math.abs(move.notches);
  const adjust = (label: string, wanted: number, towards = way): Button => {
    const id = links.preview({ ...move, notches: towards * wanted });
    return button(id, label, { disabled: wanted < 1 || wanted > LONGEST_TURN });
  };
  const style = stop.fate === "out-of-order" ? "red" : "green";
  const play = isRash(view, move) ? say.playAnyway : say.play;
  return {
    content: lines(
      picker.heading,
      say.title(turnOf(move.wheel, move.notches)),
      (isEarly || !isPicked) && sentences(stopPhrases(words, stop)),
      forecast(words, picker, stop),
      move.wheel === 5 && freedomLine(words, view),
      view.bars[move.wheel] === "penalty" && say.penalty,
      shortening(words, asked),
      footnote && `-# ${footnote}`,
      picker.caption,
    ),
    rows: [
      ...buttons(button(links.play(move), play, { style }), button(links.back, say.back)),
      ...buttons(
        adjust(say.less, length - 1),
        adjust(say.more, length + 1),
        adjust(say.revolution, length + NOTCHES),
        adjust(say.reverse, length, -way),
      ),
      ...stopsMenu(picker, words.board.pickAnother),
    ],
    files: [previewPicture(words, view, move, warnings ? stop.danger : undefined)],
  };
}
