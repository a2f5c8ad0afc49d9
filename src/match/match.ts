import * as z from "zod/mini";
import { type PerSeat, perSeat, SEATS, type Seat } from "../game/frame.ts";
import type { Game } from "../game/game.ts";
import { type GameRecord, recordSchema, replay } from "../game/record.ts";
import { LEVELS, MODES } from "../game/rules.ts";

export const seatSchema = z.enum(SEATS);

export function perSeatSchema<T extends z.ZodMiniType>(
  each: T,
): z.ZodMiniObject<{ front: T; back: T }> {
  return z.object({ front: each, back: each });
}

const personSchema = z.object({ id: z.string(), name: z.string(), locale: z.string() });

/** Where the challenge was made, and so where the game's public card is. */
const placeSchema = z.object({
  channel: z.string(),
  server: z.nullable(z.string()),
  locale: z.string(),
  /** False where the app is installed only to a user. */
  canPost: z.boolean(),
});

const termsSchema = z.object({
  mode: z.enum(MODES),
  /** Hours a move. Games against the computer have no clock. */
  hours: z.nullable(z.number()),
  rated: z.boolean(),
});

const common = {
  id: z.string(),
  /** Goes up with every change, and is the condition of every write. */
  version: z.number(),
  changedAt: z.number(),
  /** The last few interactions that changed it, so that one handled twice acts once. */
  acts: z.array(z.string()),
  startedAt: z.number(),
  terms: termsSchema,
  place: placeSchema,
  /** The challenge's public message. We learn which it is when someone answers there. */
  card: z.nullable(z.string()),
};

export const FIRSTS = ["me", "opponent", "random"] as const;

const challengeSchema = z.object({
  ...common,
  kind: z.literal("challenge"),
  challenger: personSchema,
  /** Null if anyone may accept. */
  invited: z.nullable(z.string()),
  first: z.enum(FIRSTS),
  closed: z.nullable(z.enum(["declined", "withdrawn", "lapsed"])),
});

const endingSchema = z.object({
  reason: z.enum([
    "finished",
    "out-of-order",
    "turn-limit",
    "resigned",
    "timeout",
    "agreed",
    "unreachable",
    "stopped",
  ]),
  winner: z.nullable(seatSchema),
  /** No result: it counts for nobody. */
  aborted: z.boolean(),
  at: z.number(),
  /** Who resigned, ran out of time, or could not be reached. */
  by: z.optional(seatSchema),
  /** Why an admin stopped it. */
  note: z.optional(z.string()),
});

const startedSchema = z.object({
  ...common,
  kind: z.literal("contest"),
  /** Null for the computer, and for a player who has deleted their data. */
  players: perSeatSchema(z.nullable(personSchema)),
  computer: z.nullable(z.object({ seat: seatSchema, level: z.enum(LEVELS) })),
  record: recordSchema,
  /** For each move, the interaction that played it. Its id also tells when. */
  playedBy: z.array(z.string()),
  /** The version and time at which the present turn began. */
  turn: z.object({ version: z.number(), since: z.number() }),
  /** The version that each player must be notified of; 0 once they have acted themselves. */
  alerts: perSeatSchema(z.number()),
  draw: z.object({
    offer: z.nullable(z.object({ by: seatSchema, declined: z.boolean() })),
    /** How many moves must have been played before each player may offer. */
    allowedFrom: perSeatSchema(z.number()),
  }),
  /** Points from the earlier games of a run of rematches. */
  score: perSeatSchema(z.number()),
  rematch: z.nullable(
    z.object({ by: seatSchema, state: z.enum(["offered", "declined", "accepted"]) }),
  ),
  ending: z.nullable(endingSchema),
});

/** A match begins as a challenge, and becomes a match when it is accepted. */
export const matchSchema = z.discriminatedUnion("kind", [challengeSchema, startedSchema]);

export type Person = z.infer<typeof personSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Terms = z.infer<typeof termsSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type StartedMatch = z.infer<typeof startedSchema>;
export type Match = Challenge | StartedMatch;

/** What changes a match: an interaction, or with no id the worker. */
export interface Act {
  readonly id?: string;
  readonly at: number;
}

export const STATES = ["challenge", "live", "over", "closed"] as const;
export type State = (typeof STATES)[number];

export function stateOf(match: Match): State {
  if (match.kind === "challenge") return match.closed ? "closed" : "challenge";
  return match.ending ? "over" : "live";
}

export function isOpen(match: Match): boolean {
  return ["challenge", "live"].includes(stateOf(match));
}

export function seatOf({ players }: StartedMatch, user: string): Seat | undefined {
  return SEATS.find((seat) => players[seat]?.id === user);
}

/** Whether the match takes up one of this user's places. Being challenged does not. */
export function belongsTo(match: Match, user: string): boolean {
  return match.kind === "challenge" ? match.challenger.id === user : !!seatOf(match, user);
}

export function hasActed(match: Match, act: string): boolean {
  return match.acts.includes(act) || (match.kind === "contest" && match.playedBy.includes(act));
}

export function revise<M extends Match>(match: M, act: Act, changes: Partial<M>): M {
  const acts = act.id ? [...match.acts, act.id].slice(-4) : match.acts;
  return { ...match, ...changes, version: match.version + 1, changedAt: act.at, acts };
}

/** The alerts after a change that these players must hear of, and that its actor has seen. */
export function alerting(
  match: StartedMatch,
  told: readonly Seat[],
  actor: Seat | undefined,
): PerSeat<number> {
  return perSeat((seat) => {
    if (seat === actor) return 0;
    return told.includes(seat) ? match.version + 1 : match.alerts[seat];
  });
}

const positions = new WeakMap<GameRecord, Game>();

/** Notes the position that a record leads to, which saves replaying it. */
export function remember(record: GameRecord, game: Game): GameRecord {
  positions.set(record, game);
  return record;
}

/** The position is never stored: it is replayed from the record, once for each copy loaded. */
export function gameOf({ id, record }: StartedMatch): Game {
  const known = positions.get(record);
  if (known) return known;
  const replayed = replay(record);
  if (replayed.kind !== "played") throw new Error(`The record of match ${id} does not replay.`);
  remember(record, replayed.game);
  return replayed.game;
}

/** Whose move it is. A game can end with moves still to play, as when a player resigns. */
export function toMove(match: StartedMatch): Seat | null {
  return match.ending ? null : gameOf(match).toMove;
}
