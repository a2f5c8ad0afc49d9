import * as z from "zod/mini";
import { MODES, type Mode } from "../../game/rules.ts";
import { matchIdFrom } from "../../match/model/id.ts";
import { personSchema, placeSchema } from "../../player/model/person.ts";
import type { Act } from "../../system/act.ts";
import { HOUR } from "../../system/time.ts";

export const FORMATS = ["round-robin", "swiss", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

export const REPEATS = ["weekly", "monthly"] as const;
export type Repeat = (typeof REPEATS)[number];

export const DEFAULTS = { mode: "quick", hours: 24, rated: true, hoursToStart: 48 } as const;

/** Both players' moves together: the median of simulated games. */
const TYPICAL_MOVES: Readonly<Record<Mode, number>> = {
  classic: 65,
  short: 37,
  quick: 23,
  reversed: 78,
  manual: 66,
};

const memberSchema = z.discriminatedUnion("kind", [
  personSchema,
  z.object({ kind: z.literal("departed") }),
]);

const entrantSchema = z.object({
  who: memberSchema,
  /** `absent`: they ran out of time without having moved. Nobody comes back `in`. */
  status: z.enum(["in", "left", "removed", "absent"]),
});

export const RESULTS = ["live", "front", "back", "draw"] as const;

/** Players are named by their index among the entrants: 0 had the best rating at the start. */
const pairingSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("game"),
    round: z.number(),
    front: z.number(),
    back: z.number(),
    result: z.enum(RESULTS),
    /** Its loser never came to the board. Its winner had made this many moves: none, or one. */
    walkover: z.optional(z.literal([0, 1])),
  }),
  z.object({ kind: z.literal("bye"), round: z.number(), player: z.number() }),
]);

const stageSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("joining") }),
  z.object({ kind: z.literal("playing") }),
  z.object({
    kind: z.literal("over"),
    reason: z.enum(["played", "no-pairing", "too-few", "not-served", "cancelled"]),
    at: z.number(),
    /** It ended when every entrant took a place, and only games counted for Buchholz. */
    hasOldScoring: z.optional(z.literal(true)),
  }),
]);

/** What one event holds of the series that it belongs to. */
const seriesSchema = z.object({
  repeat: z.enum(REPEATS),
  /** Its first event, from whose date all the others follow. */
  first: z.object({ id: z.string(), date: z.number() }),
  /** How long before its date a card opens. */
  notice: z.number(),
  /** Anyone else holds it only while they manage the server, or have its organisers' role. */
  isByOperator: z.boolean(),
  /** This event's, even if its start has been moved. */
  date: z.number(),
  /** The latest date after it that has been missed. */
  missedDate: z.optional(z.number()),
  /** How many in a row, before this event, had too few entrants. */
  misses: z.number(),
  lastWinners: z.array(memberSchema),
  /** What came after this event, once that is settled. */
  next: z.optional(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("opened"), id: z.string() }),
      z.object({
        kind: z.literal("stopped"),
        reason: z.enum(["cancelled", "too-few", "organiser", "not-served"]),
      }),
    ]),
  ),
});

export const eventSchema = z.object({
  id: z.string(),
  /** What its id follows from. */
  idSource: z.string(),
  name: z.string(),
  format: z.enum(FORMATS),
  terms: z.object({ mode: z.enum(MODES), hours: z.number(), rated: z.boolean() }),
  /** How many rounds of a Swiss its organiser asked for. */
  rounds: z.optional(z.number()),
  organiser: memberSchema,
  place: z.object({ channel: z.string(), server: z.string(), locale: z.string() }),
  /** Its public message, once we have learnt which that is. */
  card: z.nullable(z.string()),
  /** What the bot lacked in its channel, when its card was posted or last pressed. */
  lacks: placeSchema.shape.lacks,
  startsAt: z.number(),
  series: z.optional(seriesSchema),
  stage: stageSchema,
  /** In the order of joining, and from the start in the order of their ratings. */
  entrants: z.array(entrantSchema),
  /** Users who were removed before the start. */
  barred: z.array(z.string()),
  /** In the order in which they were decided. None is ever taken back. */
  pairings: z.array(pairingSchema),
  /** By `keyOf`, the few games whose first id turned out to be another game's. */
  otherIds: z.record(z.string(), z.string()),
  /** The last few acts that changed it, so that one handled twice acts once. */
  acts: z.array(z.string()),
});

export type Event = z.infer<typeof eventSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type Member = z.infer<typeof memberSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
export type GamePairing = Extract<Pairing, { kind: "game" }>;
export type Bye = Extract<Pairing, { kind: "bye" }>;
export type Result = GamePairing["result"];

export function isOver({ stage }: Event): boolean {
  return stage.kind === "over";
}

/** Whether it was played out, and so has winners. */
export function isDecided({ stage }: Event): boolean {
  return stage.kind === "over" && ["played", "no-pairing"].includes(stage.reason);
}

export function isUser(member: Member, user: string): boolean {
  return member.kind === "person" && member.id === user;
}

export function usersAmong(members: readonly Member[]): string[] {
  return members.flatMap((member) => (member.kind === "person" ? member.id : []));
}

export function entrantIndex({ entrants }: Event, user: string): number | undefined {
  const index = entrants.findIndex(({ who }) => isUser(who, user));
  return index < 0 ? undefined : index;
}

export function memberAt({ entrants }: Event, index: number): Member {
  return entrants[index]?.who ?? { kind: "departed" };
}

export function isIn({ entrants }: Event, index: number): boolean {
  return entrants[index]?.status === "in";
}

export function isRemoved({ entrants }: Event, index: number): boolean {
  return entrants[index]?.status === "removed";
}

export function gamesOf({ pairings }: Event): GamePairing[] {
  return pairings.filter((pairing) => pairing.kind === "game");
}

export function liveGamesOf(event: Event): GamePairing[] {
  return gamesOf(event).filter(({ result }) => result === "live");
}

export function playersOf(pairing: Pairing): number[] {
  return pairing.kind === "bye" ? [pairing.player] : [pairing.front, pairing.back];
}

/** The byes of those who have had no pairing since, and are waiting for their next. */
export function presentByesOf(event: Event): Bye[] {
  if (event.stage.kind !== "playing") return [];
  const latest = new Map<number, Pairing>();
  for (const pairing of event.pairings) {
    for (const index of playersOf(pairing)) latest.set(index, pairing);
  }
  const byes = [...latest.values()].filter((pairing) => pairing.kind === "bye");
  return byes.filter(({ player }) => isIn(event, player));
}

/** The latest round that has been paired, or 0. */
export function latestRound({ pairings }: Event): number {
  return pairings.reduce((latest, { round }) => Math.max(latest, round), 0);
}

/** A replay swaps the seats, so no two games of any events share this. */
export function keyOf({ id }: Event, { round, front, back }: GamePairing): string {
  return [id, round, front, back].join("/");
}

/** It follows from the pairing, so a game that is made twice is made once. */
export function gameIdOf(event: Event, pairing: GamePairing): string {
  const key = keyOf(event, pairing);
  return event.otherIds[key] ?? matchIdFrom(key);
}

/** Before the start, this is for the entrants so far. */
export function roundsOf({ format, rounds, entrants }: Event): number {
  const field = Math.max(2, entrants.length);
  const halvings = Math.ceil(Math.log2(field));
  if (format === "swiss") return Math.min(rounds ?? halvings, Math.ceil(field / 2));
  return format === "knockout" ? halvings : 1;
}

/** The smallest field that can play so many rounds of a Swiss. */
export function fieldFor(rounds: number): number {
  return 2 * rounds - 1;
}

/** How long one game may last. */
export function gameLengthOf({ terms }: Event): number {
  return terms.hours * HOUR * TYPICAL_MOVES[terms.mode];
}

/** A knockout's every round may need a replay. */
export function longestOf(event: Event): number {
  const rounds = (event.stage.kind === "joining" && event.rounds) || roundsOf(event);
  return rounds * gameLengthOf(event) * (event.format === "knockout" ? 2 : 1);
}

export function amend(event: Event, act: Act, changes: Partial<Event>): Event {
  const acts = act.id ? [...event.acts, act.id].slice(-16) : event.acts;
  return { ...event, ...changes, acts };
}
