import type { Person } from "../../player/model/person.ts";
import type { Act } from "../../system/act.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import {
  amend,
  type Entrant,
  type Event,
  entrantIndex,
  isIn,
  isOver,
  isUser,
  type Member,
} from "./event.ts";
import { bracketOf, isKnockedOut } from "./knockout.ts";

export type JoinRefusal = "event-over" | "event-begun" | "event-full" | "event-barred";

export function join(event: Event, person: Person, act: Act): Event | Refused<JoinRefusal> {
  if (isOver(event)) return refuse("event-over");
  if (event.stage.kind === "playing") return refuse("event-begun");
  if (entrantIndex(event, person.id) !== undefined) return event;
  if (event.barred.includes(person.id)) return refuse("event-barred");
  if (event.entrants.length >= EVENT_LIMITS.players[event.format]) return refuse("event-full");
  return amend(event, act, { entrants: [...event.entrants, { who: person, status: "in" }] });
}

/** After the start they keep their results, and the worker ends their live games. */
export function withdraw(
  event: Event,
  user: string,
  status: "left" | "removed",
  act: Act,
): Event | Refused<"event-over" | "not-entered"> {
  if (isOver(event)) return refuse("event-over");
  const index = entrantIndex(event, user);
  if (index === undefined || !isIn(event, index)) return refuse("not-entered");
  if (event.stage.kind === "playing") {
    const entrants = event.entrants.map((one, n) => (n === index ? { ...one, status } : one));
    return amend(event, act, { entrants });
  }
  const barred = status === "removed" ? [...event.barred, user] : event.barred;
  return amend(event, act, {
    entrants: event.entrants.toSpliced(index, 1),
    barred: barred.slice(-EVENT_LIMITS.players.swiss),
  });
}

/** Whether the event takes up one of this user's places. */
export function isPlaying(event: Event, user: string): boolean {
  const index = entrantIndex(event, user);
  if (index === undefined || isOver(event) || !isIn(event, index)) return false;
  return event.format !== "knockout" || !isKnockedOut(bracketOf(event), index);
}

/** Takes a user's name and id out. Their results stay, since others' places rest on them. */
export function forget(event: Event, user: string): Event {
  const forgotten = (member: Member): Member =>
    isUser(member, user) ? { kind: "departed" } : member;
  const { series } = event;
  return {
    ...event,
    ...(series && { series: { ...series, lastWinners: series.lastWinners.map(forgotten) } }),
    organiser: forgotten(event.organiser),
    entrants: event.entrants.map((one): Entrant => ({ ...one, who: forgotten(one.who) })),
    barred: event.barred.filter((id) => id !== user),
  };
}
