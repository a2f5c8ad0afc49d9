/** An event from its making to its end. `rounds.ts` has the pairing in between. */
import { isDeepStrictEqual } from "node:util";
import type { Identity } from "../../match/model/id.ts";
import type { Ending, StartedMatch } from "../../match/model/match.ts";
import { UNRATED } from "../../player/model/rating.ts";
import type { Act } from "../../system/act.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import {
  amend,
  type Event,
  type GamePairing,
  isIn,
  isOver,
  keyOf,
  liveGamesOf,
  type Result,
} from "./event.ts";

export type EventSetup = Pick<
  Event,
  "name" | "format" | "terms" | "rounds" | "organiser" | "place" | "lacks" | "startsAt" | "series"
>;

export function newEvent(identity: Identity, setup: EventSetup, act: Act): Event {
  const blank = { card: null, entrants: [], barred: [], pairings: [], otherIds: {} };
  return {
    ...identity,
    ...setup,
    ...blank,
    stage: { kind: "joining" },
    acts: act.id ? [act.id] : [],
  };
}

/** Closes the list and sorts it by rating. Among equal ratings, whoever joined first is higher. */
export function begin(event: Event, ratings: ReadonlyMap<string, number>, act: Act): Event {
  if (event.stage.kind !== "joining") return event;
  if (event.entrants.length < 2) return callOff(event, "too-few", act);
  const ratingOf = ({ who }: Event["entrants"][number]): number =>
    (who.kind === "person" && ratings.get(who.id)) || UNRATED.rating;
  const entrants = event.entrants.toSorted((one, other) => ratingOf(other) - ratingOf(one));
  return amend(event, act, { stage: { kind: "playing" }, startsAt: act.at, entrants });
}

export function callOff(event: Event, reason: "too-few" | "not-served", act: Act): Event {
  if (event.stage.kind !== "joining") return event;
  return amend(event, act, { stage: { kind: "over", reason, at: act.at } });
}

export type Edit = Partial<Pick<Event, "name" | "startsAt">>;

export function edit(
  event: Event,
  changes: Edit,
  act: Act,
): Event | Refused<"event-over" | "event-begun"> {
  if (isOver(event)) return refuse("event-over");
  if (event.stage.kind === "playing") return refuse("event-begun");
  const { name = event.name, startsAt = event.startsAt } = changes;
  return amend(event, act, { name, startsAt });
}

export function cancel(event: Event, act: Act): Event {
  return amend(event, act, { stage: { kind: "over", reason: "cancelled", at: act.at } });
}

/** What an event learns of one of its games. */
export interface Report {
  /** Its pairing's `keyOf`. */
  readonly key: string;
  readonly result: Exclude<Result, "live">;
  readonly reason: Ending["reason"];
  readonly moves: number;
}

export function reportOf(match: StartedMatch, { winner, reason }: Ending): Report {
  const moves = match.record.moves.length;
  return { key: match.idSource ?? "", result: winner ?? "draw", reason, moves };
}

/** Only a live game takes a result, so each counts once. */
export function takeResult(event: Event, { key, result, reason, moves }: Report): Event {
  const pairing = liveGamesOf(event).find((one) => keyOf(event, one) === key);
  if (!pairing) return event;
  const loser = result === "front" ? pairing.back : pairing.front;
  const hasLoserMoved = moves >= (result === "front" ? 2 : 1);
  const isNoShow = !hasLoserMoved && ["timeout", "unreachable"].includes(reason);
  // Someone who resigns and stays in the event has come to the board.
  const isWalkover = result !== "draw" && (isNoShow || (!hasLoserMoved && !isIn(event, loser)));
  const decided: GamePairing = {
    ...pairing,
    result,
    ...(isWalkover && { walkover: moves > 0 ? 1 : 0 }),
  };
  // A round robin has no later round to be withdrawn from.
  const isAbsent = isNoShow && event.format !== "round-robin";
  return {
    ...event,
    pairings: event.pairings.map((one) => (one === pairing ? decided : one)),
    entrants: event.entrants.map((one, index) =>
      isAbsent && index === loser && one.status === "in" ? { ...one, status: "absent" } : one,
    ),
  };
}

/** Whether one copy of an event has all that another has settled: for an import. */
export function isLaterState(later: Event, earlier: Event): boolean {
  if (isOver(earlier) && !isDeepStrictEqual(later.stage, earlier.stage)) return false;
  if (earlier.series?.next && !isDeepStrictEqual(later.series?.next, earlier.series.next))
    return false;
  if (later.stage.kind === "joining") return earlier.stage.kind === "joining";
  return earlier.pairings.every((was, n) => {
    const is = later.pairings[n];
    const isOpen = was.kind === "game" && was.result === "live";
    if (!isOpen || is?.kind !== "game") return isDeepStrictEqual(is, was);
    return keyOf(later, is) === keyOf(earlier, was);
  });
}
