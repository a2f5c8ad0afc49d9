/** An event that comes back. Each of a series opens at most one more, and only once its own list has closed. */
import type { Identity } from "../../match/model/id.ts";
import type { Act } from "../../system/act.ts";
import { DAY, MINUTE, WEEK } from "../../system/time.ts";
import {
  type Event,
  isOver,
  type Member,
  memberAt,
  type Repeat,
  type Series,
  usersAmong,
} from "./event.ts";
import { newEvent } from "./life.ts";
import { podiumOf } from "./standings.ts";

export type EventInSeries = Event & { readonly series: Series };
type Next = NonNullable<Series["next"]>;
export type StopReason = Extract<Next, { kind: "stopped" }>["reason"];

const MOST_MISSES = 3;
/** With less time than this left to join, a date is missed. */
const LEAST_NOTICE = 30 * MINUTE;

export interface Repeating {
  readonly repeat: Repeat;
  readonly isByOperator: boolean;
}

/** Makes a new event the first of a series. */
export function startSeries(event: Event, repeating: Repeating, act: Act): Event {
  const { id, startsAt: date } = event;
  const blank = { misses: 0, lastWinners: [] };
  return {
    ...event,
    series: { ...repeating, ...blank, first: { id, date }, date, notice: date - act.at },
  };
}

/** Whether the worker opened it, and not a command. */
export function isSequel({ id, series }: Event): boolean {
  return series !== undefined && series.first.id !== id;
}

/** Whether the next of its series has opened. */
export function isContinued({ series }: Event): boolean {
  return series?.next?.kind === "opened";
}

/** Why its series ends with it, if it does. */
export function stopOf(event: Event): StopReason | undefined {
  const { series, organiser } = event;
  if (!series) return undefined;
  if (series.next) return series.next.kind === "stopped" ? series.next.reason : undefined;
  if (missesAfter(event, series) >= MOST_MISSES) return "too-few";
  return organiser.kind === "departed" ? "organiser" : undefined;
}

/** One that was cancelled says nothing of whether people come. */
function missesAfter({ stage }: Event, { misses }: Series): number {
  if (stage.kind === "joining") return misses;
  const reason = stage.kind === "over" ? stage.reason : "played";
  if (reason === "too-few") return misses + 1;
  return reason === "cancelled" || reason === "not-served" ? misses : 0;
}

/** Whether it is the latest of a series that goes on. */
export function comesBack(event: Event): event is EventInSeries {
  return event.series !== undefined && !event.series.next && !stopOf(event);
}

/** Between two of its events, a series keeps a place among its server's. */
export function keepsItsPlace(event: Event): boolean {
  return !isOver(event) || comesBack(event);
}

/** The first date after a time. Monthly, it is such as the second Friday, in UTC. */
function dateAfter({ repeat, first }: Series, time: number): number {
  const weekOfMonth = (at: number): number => Math.ceil(new Date(at).getUTCDate() / 7);
  const wanted = weekOfMonth(first.date);
  // Not every month has a fifth Friday, so that stands for the last.
  const isInItsWeek = (at: number): boolean =>
    wanted === 5 ? weekOfMonth(at + WEEK) === 1 : weekOfMonth(at) === wanted;
  let date = first.date + WEEK * (Math.floor((time - first.date) / WEEK) + 1);
  while (repeat === "monthly" && !isInItsWeek(date)) date += WEEK;
  return date;
}

/** A date is passed over if this event was put off to within a day of it. */
export function nextDate({ series, startsAt }: EventInSeries): number {
  return dateAfter(series, Math.max(series.missedDate ?? series.date, startsAt + DAY));
}

/** A date that it is too late for is not made up. */
export function withoutMissedDates(event: Event, now: number): Event {
  if (!comesBack(event) || nextDate(event) >= now + LEAST_NOTICE) return event;
  const series = { ...event.series, missedDate: nextDate(event) };
  return withoutMissedDates({ ...event, series }, now);
}

/** When the next card is to open. Infinite if none is to, or not until this list has closed. */
export function nextOpening(event: Event): number {
  if (!comesBack(event) || event.stage.kind === "joining") return Number.POSITIVE_INFINITY;
  const { series, stage } = event;
  // One that was cancelled is skipped, and the next card does not take its place before its date.
  const isSkipped = stage.kind === "over" && stage.reason === "cancelled";
  return Math.max(nextDate(event) - series.notice, isSkipped ? series.date : 0);
}

export function winnersOf(event: Event): Member[] {
  return podiumOf(event).flatMap(({ rank, index }) => (rank === 1 ? memberAt(event, index) : []));
}

export function withWinners(event: Event, lastWinners: Member[]): Event {
  const { series, stage } = event;
  if (!series || stage.kind !== "joining" || lastWinners.length === 0) return event;
  return { ...event, series: { ...series, lastWinners } };
}

export function sequelOf(event: EventInSeries, identity: Identity, act: Act): Event {
  const { name, format, terms, rounds, organiser, place } = event;
  const date = nextDate(event);
  const misses = missesAfter(event, event.series);
  const series = { ...event.series, date, misses, missedDate: undefined };
  const setup = { name, format, terms, rounds, organiser, place, series, startsAt: date };
  return newEvent(identity, setup, act);
}

/** The users whose names the worker has copied into it. */
export function copiedUsers(event: Event): string[] {
  const { organiser, series } = event;
  return series && isSequel(event) ? usersAmong([organiser, ...series.lastWinners]) : [];
}

/** What comes after an event is settled once. */
export function withNext(event: Event, next: Next): Event {
  return comesBack(event) ? { ...event, series: { ...event.series, next } } : event;
}
