/** A day is its puzzle's number: 1 is the first of December 2026, from midnight UTC. */

import { dayAt } from "../../player/model/puzzles.ts";
import { FIRST_DATE } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { DAY, isoDay } from "../../system/time.ts";

export function dawnOf(day: number): number {
  return Date.parse(FIRST_DATE) + (day - 1) * DAY;
}

export function dateOf(day: number): string {
  return isoDay(dawnOf(day));
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return (new Date(dawnOf(day)).getUTCDay() + 6) % 7;
}

export function readDate(text: string): number | Refused<"not-a-date" | "before-first-puzzle"> {
  const date = text.trim();
  const day = dayAt(Date.parse(date));
  // Writing it back catches the 30th of February, which `Date.parse` takes for a day in March.
  if (Number.isNaN(day) || dateOf(day) !== date) return refuse("not-a-date");
  return day < 1 ? refuse("before-first-puzzle") : day;
}
