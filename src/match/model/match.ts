import * as z from "zod/mini";
import { type PerSeat, perSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import { type GameRecord, recordSchema, replay } from "../../game/record.ts";
import { MODES } from "../../game/rules.ts";
import { isMuted, personSchema } from "../../player/model/person.ts";
import type { Act } from "../../system/act.ts";
import { occupantSchema, peopleIn, seatOf } from "./occupant.ts";
import { type MatchPlace, matchPlaceSchema, originSchema } from "./origin.ts";

const seatSchema = z.enum(SEATS);

export function perSeatSchema<T extends z.ZodMiniType>(
  each: T,
): z.ZodMiniObject<{ front: T; back: T }> {
  return z.object({ front: each, back: each });
}

export const termsSchema = z.object({
  mode: z.enum(MODES),
  /** Hours a move. Games against the computer have no clock. */
  hours: z.optional(z.number()),
  rated: z.boolean(),
});

const common = {
  id: z.string(),
  /** What its id follows from. A match from format 1 has none. */
  idSource: z.optional(z.string()),
  /** Goes up with every change, and is the condition of every write. */
  version: z.number(),
  changedAt: z.number(),
  /** The last few acts that changed it, so that one handled twice acts once. */
  acts: z.array(z.string()),
  startedAt: z.number(),
  terms: termsSchema,
};

export const FIRSTS = ["me", "opponent", "random"] as const;

const challengeSchema = z.object({
  ...common,
  kind: z.literal("challenge"),
  place: matchPlaceSchema,
  /** Its public message, once we have learnt which that is. */
  card: z.nullable(z.string()),
  /** It was made in another channel, so its card is no answer to a command. */
  postedByBot: z.optional(z.boolean()),
  /** Discord did not say whether its card arrived, so the worker must look. */
  isCardInDoubt: z.optional(z.boolean()),
  challenger: personSchema,
  /** Null if anyone may accept. */
  invited: z.nullable(z.string()),
  invitedName: z.optional(z.string()),
  invitedNickname: personSchema.shape.nickname,
  first: z.enum(FIRSTS),
  closed: z.nullable(z.enum(["declined", "withdrawn", "lapsed", "erased"])),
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
    "removed",
    "too-long",
    "taken-back",
  ]),
  winner: z.nullable(seatSchema),
  /** No result: it counts for nobody. */
  aborted: z.boolean(),
  at: z.number(),
  /** Who resigned, ran out of time, or could not be reached. */
  by: z.optional(seatSchema),
  /** Why an admin stopped it. */
  note: z.optional(z.string()),
  /** The game in which it goes on, if it was taken back. */
  next: z.optional(z.string()),
});

/** A time in which a player's clock waits. */
const absenceSchema = z.object({ from: z.number(), until: z.number() });

const startedSchema = z.object({
  ...common,
  kind: z.literal("started"),
  origin: originSchema,
  players: perSeatSchema(occupantSchema),
  record: recordSchema,
  /** When each move was played. */
  playedAt: z.array(z.number()),
  /** When each player made their latest move, if that was on the page, and otherwise 0. */
  onPageAt: z.optional(perSeatSchema(z.number())),
  /** Copied from the players, so that a turn knows the true deadline without reading them. */
  absences: perSeatSchema(z.array(absenceSchema)),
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
    z.discriminatedUnion("state", [
      z.object({ by: seatSchema, state: z.enum(["offered", "declined"]) }),
      z.object({ by: seatSchema, state: z.literal("accepted"), id: z.string() }),
    ]),
  ),
  ending: z.nullable(endingSchema),
  /** The channels to which its player has posted a game against the computer. */
  sharedIn: z.optional(z.array(z.string())),
  /** Its player had a hint, or went back. It counts for no record. */
  helped: z.optional(z.boolean()),
});

/** A match begins as a challenge, and starts when that is accepted. Some start with no challenge. */
export const matchSchema = z.discriminatedUnion("kind", [challengeSchema, startedSchema]);

export type Absence = z.infer<typeof absenceSchema>;
export type Terms = z.infer<typeof termsSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type StartedMatch = z.infer<typeof startedSchema>;
export type Match = Challenge | StartedMatch;

export const STATES = ["challenge", "live", "over", "closed"] as const;
export type State = (typeof STATES)[number];

export function stateOf(match: Match): State {
  if (match.kind === "challenge") return match.closed ? "closed" : "challenge";
  return match.ending ? "over" : "live";
}

export function isOpen(match: Match): boolean {
  return ["challenge", "live"].includes(stateOf(match));
}

/** Such a game goes on as another, so it is on nobody's lists and is not kept. */
export function wasTakenBack(match: Match): boolean {
  return match.kind === "started" && match.ending?.reason === "taken-back";
}

/** Whether its faces are no secret. Those of a game taken back are in play in another. */
export function isRevealed({ ending }: Pick<StartedMatch, "ending">): boolean {
  return !!ending && ending.reason !== "taken-back";
}

export function placeOf(match: Match): MatchPlace | undefined {
  if (match.kind === "challenge") return match.place;
  return match.origin.kind === "solo" ? undefined : match.origin.place;
}

/** The channel whose lobby shows it. An event's games are followed from its standings. */
export function lobbyChannelOf(match: Match): string | undefined {
  const isEvents = match.kind === "started" && match.origin.kind === "event";
  return isEvents ? undefined : placeOf(match)?.channel;
}

/** Whether anyone in a channel may follow it. We cannot know who else may see where it was posted. */
export function isPostedIn(match: StartedMatch, channel: string): boolean {
  return placeOf(match)?.channel === channel || !!match.sharedIn?.includes(channel);
}

/** Whether its players were told, as it began, that notices might not arrive. */
export function beganWithWarning(match: Match): boolean {
  const place = placeOf(match);
  return !!place && isMuted(place);
}

/** The message in which its challenge was made. */
export function challengeCardOf(match: Match): string | null {
  if (match.kind === "challenge") return match.card;
  return match.origin.kind === "challenge" ? match.origin.card : null;
}

/** Whether the match takes up one of this user's places. Being challenged does not. */
export function belongsTo(match: Match, user: string): boolean {
  return match.kind === "challenge" ? match.challenger.id === user : !!seatOf(match, user);
}

/** Everyone whom it names. */
export function usersIn(match: Match): string[] {
  if (match.kind === "started") return peopleIn(match).map(({ id }) => id);
  return [match.challenger.id, match.invited].flatMap((user) => user || []);
}

export function hasActed(match: Match, act: string): boolean {
  return match.acts.includes(act);
}

const ACTS_KEPT = 12;

export function revise<M extends Match>(match: M, act: Act, changes: Partial<M>): M {
  const acts = act.id ? [...match.acts, act.id].slice(-ACTS_KEPT) : match.acts;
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
export function gameOf({ id, record }: Pick<StartedMatch, "id" | "record">): Game {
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
