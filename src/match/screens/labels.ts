/**
 * A stop as a line of a menu. Its label is signs, the same in every language: `2 ↻ 6 · 🔴4 → 2️⃣`.
 * Its description says the same in a few words, for a newcomer and for a screen reader.
 */

import { clip, details } from "../../discord/markup.ts";
import { type Counter, type Fall, pocketNotch } from "../../game/face.ts";
import { wrap } from "../../game/frame.ts";
import { type Move, mirrored, shorten } from "../../game/move.ts";
import { preview, type View } from "../../game/view.ts";
import type { Stop } from "../../strategy/stops.ts";
import type { Words } from "../../words/en.ts";
import {
  type Arrival,
  arrivalsOf,
  counterName,
  dangerNames,
  isSameCounter,
  type Place,
  placeOf,
} from "./phrases.ts";
import type { Outlook } from "./warnings.ts";

/** What a phone shows of a label without wrapping it. */
const LONGEST_LABEL = 32;

export const SIGNS = {
  drops: "→",
  waits: "⏳",
  exposes: "❗",
  harms: "⚠️",
  finishes: "🏁",
} as const;

const COLOURS = { R: "🔴", Y: "🟡", G: "🟢", B: "🔵" } as const;
const TRAY = "📥";
/** After a digit, it makes a tag like a wheel's in the picture. */
const KEYCAP = "\ufe0f\u20e3";
const EMPTY_POCKET = "◯";

interface Line {
  readonly label: string;
  readonly description: string;
}

export function stopLine(words: Words, { view, warnings = true }: Outlook, stop: Stop): Line {
  const say = words.stop;
  const loses = stop.fate === "out-of-order";
  const finishes = stop.fate === "finished";
  const costs = view.bars[stop.move.wheel] === "penalty";
  const danger = warnings && stop.danger;
  const marks = [
    (loses || costs) && SIGNS.harms,
    finishes && !costs && SIGNS.finishes,
    danger && SIGNS.exposes,
  ].filter(Boolean);
  return {
    label: labelOf(`${shorthand(shorten(stop.move))} ${marks.join("") || "·"} `, stop),
    description: details(
      loses && words.frame.loses,
      costs && say.costsTurn,
      finishes && say.finishes,
      danger && words.danger.could(dangerNames(words, danger)),
      ...briefFalls(words, stop.falls),
      briefWait(words, stop),
      stop.falls.length === 0 && !stop.waits && say.passes,
    ),
  };
}

/** For a list of all a wheel's stops, where two can differ only in which empty pocket waits. */
export function fullStopLine(words: Words, outlook: Outlook, stop: Stop): Line {
  const { label, description } = stopLine(words, outlook, stop);
  return { label, description: details(description, riding(words, outlook.view, stop)) };
}

export function shorthand({ wheel, notches }: Move): string {
  return `${wheel} ${notches > 0 ? "↻" : "↺"} ${Math.abs(notches)}`;
}

/** A label that is too long loses its spaces and keycaps, and then counts the counters that it would name. */
function labelOf(start: string, stop: Stop): string {
  const named = ({ counters }: Arrival): string => counters.map(counterSign).join("");
  const counted = (arrival: Arrival): string =>
    arrival.counters.length > 1 ? `${arrival.counters.length}×` : named(arrival);
  const roomy = (events: string[][]): string => events.map((signs) => signs.join(" ")).join(", ");
  const tight = (events: string[][]): string =>
    events.map((signs) => signs.join("").replaceAll(KEYCAP, "")).join(" ");
  const events = eventsOf(stop, named);
  const labels = [roomy(events) || "–", tight(events)].map((effect) => start + effect);
  const fitting = labels.find(({ length }) => length <= LONGEST_LABEL);
  return fitting ?? clip(start + tight(eventsOf(stop, counted)), LONGEST_LABEL);
}

/** Each fall and the wait, as signs. A counter that falls and then waits is named once. */
function eventsOf({ falls, waits }: Stop, who: (arrival: Arrival) => string): string[][] {
  const arrivals = arrivalsOf(falls);
  const drops = arrivals.map((arrival) => [who(arrival), SIGNS.drops, placeSign(arrival.into)]);
  if (!waits) return drops;
  const { counter } = waits;
  const wait = [SIGNS.waits, placeSign(awaited(waits))];
  const [last, another] = arrivals.at(-1)?.counters ?? [];
  return counter && last && !another && isSameCounter(counter, last)
    ? [...drops.slice(0, -1), [...drops.slice(-1).flat(), ...wait]]
    : [...drops, [counter ? counterSign(counter) : EMPTY_POCKET, ...wait]];
}

/** No stop leads to a chute, or leaves an empty pocket under one that could fill it. */
function placeSign(place: Place): string {
  return typeof place === "number" ? `${place}${KEYCAP}` : TRAY;
}

function counterSign({ colour, number }: Counter): string {
  return `${COLOURS[colour]}${number}`;
}

/** The other end of the opening: below a counter, and above an empty pocket. */
function awaited({ counter, opening }: NonNullable<Stop["waits"]>): Place {
  return placeOf(counter ? opening.to : opening.from);
}

export function briefFalls(words: Words, falls: readonly Fall[]): string[] {
  return arrivalsOf(falls).map(({ counters, into }) => {
    const names = counters.map((counter) => counterName(words, counter));
    const list = names.reduce((list, next) => words.list.more({ list, next }));
    return words.stop.drops({ counters: list, into });
  });
}

function briefWait(words: Words, { waits }: Stop): string | undefined {
  if (!waits) return undefined;
  const wheel = awaited(waits);
  return waits.counter
    ? words.stop.waits({ counter: counterName(words, waits.counter), wheel })
    : words.stop.pocketWaits({ wheel });
}

/** Which empty pocket waits is told by where that leaves the wheel's counters. */
function riding(words: Words, view: View, { move, waits }: Stop): string | undefined {
  if (!waits || waits.counter) return undefined;
  const { face, rotation } = preview(view, move);
  const pocket = face.wheels[move.wheel].findIndex(Boolean);
  const counter = face.wheels[move.wheel][pocket];
  if (!counter) return undefined;
  const notch = wrap(mirrored(pocketNotch(face, rotation, move.wheel, pocket), view.seat));
  const hour = Math.round(notch / 2) || 12;
  return words.stop.rests({ counter: counterName(words, counter), hour });
}
