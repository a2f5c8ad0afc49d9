/** Puts counters, falls and stops into sentences. */

import type { Counter, Fall } from "../../game/face.ts";
import type { Opening, Wheel } from "../../game/frame.ts";
import { type Move, shorten } from "../../game/move.ts";
import type { View } from "../../game/view.ts";
import type { Danger } from "../../strategy/danger.ts";
import type { Stop } from "../../strategy/stops.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";

export function counterName(words: Words, counter: Counter): string {
  return words.frame.counter(counter);
}

/** The early counter and the due one, as the sentences about danger take them. */
export function dangerNames(words: Words, { early, due }: Danger): { early: string; due: string } {
  return { early: counterName(words, early), due: counterName(words, due) };
}

export type Place = Wheel | "chute" | "tray";

export function placeOf(end: Opening["from"] | Opening["to"]): Place {
  return end.kind === "wheel" ? end.wheel : end.kind;
}

/** The counters that a turn leaves in one place. */
export interface Arrival {
  readonly counters: readonly Counter[];
  readonly into: Place;
}

/** Of a counter that falls twice, only its last fall is told. */
export function arrivalsOf(falls: readonly Fall[]): Arrival[] {
  const last = falls.filter(
    (fall) => fall === falls.findLast(({ counter }) => isSameCounter(counter, fall.counter)),
  );
  const places = new Set(last.map(({ opening }) => placeOf(opening.to)));
  return [...places].map((into) => ({
    into,
    counters: last.filter(({ opening }) => placeOf(opening.to) === into).map((it) => it.counter),
  }));
}

export function isSameCounter(a: Counter, b: Counter): boolean {
  return a.colour === b.colour && a.number === b.number;
}

/** One sentence for each place where counters end up. */
export function fallPhrases(
  words: Words,
  falls: readonly Fall[],
  tense: "drop" | "dropped",
): string[] {
  return arrivalsOf(falls).map(({ counters, into }) => {
    const names = counters.map((counter) => counterName(words, counter));
    return words.frame[tense]({ counters: listOf(words, names), count: names.length, into });
  });
}

export function stopPhrases(
  words: Words,
  { falls, waits }: Pick<Stop, "falls" | "waits">,
): string[] {
  const phrases = fallPhrases(words, falls, "drop");
  if (waits) {
    const { counter, opening } = waits;
    phrases.push(
      counter
        ? words.frame.waits({ counter: counterName(words, counter), into: placeOf(opening.to) })
        : words.frame.pocketWaits({ from: placeOf(opening.from), into: placeOf(opening.to) }),
    );
  }
  return phrases.length > 0 ? phrases : [words.frame.nothingFalls];
}

/** Says so, if a move is longer than any that needs to be played. */
export function shortening({ board }: Words, move: Move): string | false {
  const [asked, played] = [Math.abs(move.notches), Math.abs(shorten(move).notches)];
  return asked !== played && board.shortened({ asked, played });
}

/** What every turn has in common is said only in each player's first two. */
export function isEarlyInGame({ turns }: View): boolean {
  return turns.length < 4;
}

/** Joins the sentences that are there, on one line. */
export function sentences(wanted: readonly (string | false | undefined)[]): string {
  return wanted.filter(Boolean).join(" ");
}
