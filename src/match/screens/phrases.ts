/** Puts counters, falls and stops into words. */

import { clip, details } from "../../discord/markup.ts";
import { type Counter, type Fall, pocketNotch } from "../../game/face.ts";
import { type Opening, wrap } from "../../game/frame.ts";
import { type Move, mirrored, shorten } from "../../game/move.ts";
import { preview, type View } from "../../game/view.ts";
import type { Danger } from "../../strategy/danger.ts";
import type { Stop } from "../../strategy/stops.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";

export function counterName(words: Words, { colour, number }: Counter): string {
  return `${words.colours[colour]} ${number}`;
}

/** The early counter and the due one, as the sentences about danger take them. */
export function dangerNames(words: Words, { early, due }: Danger): { early: string; due: string } {
  return { early: counterName(words, early), due: counterName(words, due) };
}

/** A place, as a message takes it: a wheel's number, or "chute" or "tray". */
function placeOf(end: Opening["from"] | Opening["to"]): number | string {
  return end.kind === "wheel" ? end.wheel : end.kind;
}

/** One phrase for each place where counters end up. */
export function fallPhrases(
  words: Words,
  falls: readonly Fall[],
  tense: "drop" | "dropped",
): string[] {
  const ends = new Map<string, number | string>();
  for (const { counter, opening } of falls) {
    ends.delete(counterName(words, counter));
    ends.set(counterName(words, counter), placeOf(opening.to));
  }
  return [...new Set(ends.values())].map((place) => {
    const counters = [...ends].filter(([, end]) => end === place).map(([counter]) => counter);
    return words.frame[tense]({
      counters: listOf(words, counters),
      count: counters.length,
      into: place,
    });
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

function shorthand({ wheel, notches }: Move): string {
  return `${wheel} ${notches > 0 ? "↻" : "↺"} ${Math.abs(notches)}`;
}

/** It leaves a label room for its marks and its move, which is read back if the label is sent. */
const LONGEST_EFFECT = 78;

/** A phone shows few characters of a label, so it starts with the first thing that happens. */
export function stopLabel(
  words: Words,
  view: View,
  stop: Stop,
  warnings = true,
): { label: string; description?: string } {
  const { frame } = words;
  const [first = "", ...rest] = stopPhrases(words, stop);
  const loses = stop.fate === "out-of-order";
  const finishes = stop.fate === "finished";
  const costs = view.bars[stop.move.wheel] === "penalty";
  const danger = warnings && stop.danger;
  const marks = `${loses || costs ? "⚠️ " : finishes ? "🏁 " : ""}${danger ? "❗ " : ""}`;
  const more = details(
    loses && frame.loses,
    costs && frame.costsTurn,
    finishes && frame.finishes,
    danger && words.danger.could(dangerNames(words, danger)),
    ...rest,
    ...riding(words, view, stop),
  );
  return {
    label: `${marks}${clip(capitalised(first), LONGEST_EFFECT)} · ${shorthand(shorten(stop.move))}`,
    description: capitalised(more) || undefined,
  };
}

/** Which empty pocket waits is told by where that leaves the wheel's counters. */
function riding(words: Words, view: View, { move, waits }: Stop): string[] {
  if (!waits || waits.counter) return [];
  const { face, rotation } = preview(view, move);
  const pocket = face.wheels[move.wheel].findIndex(Boolean);
  const counter = face.wheels[move.wheel][pocket];
  if (!counter) return [];
  const notch = wrap(mirrored(pocketNotch(face, rotation, move.wheel, pocket), view.seat));
  return [
    words.frame.rests({ counter: counterName(words, counter), hour: Math.round(notch / 2) || 12 }),
  ];
}

function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function sentences(phrases: readonly string[]): string {
  return phrases.map((phrase) => `${capitalised(phrase)}.`).join(" ");
}
