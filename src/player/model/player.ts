import * as z from "zod/mini";
import { LEVELS, type Level } from "../../game/rules.ts";
import { LIMITS } from "../../system/limits.ts";
import { type Refused, refuse } from "../../system/refusal.ts";
import { HOUR } from "../../system/time.ts";
import { causeSchema, type Person, postedSchema } from "./person.ts";
import { NO_PROGRESS, progressSchema } from "./puzzles.ts";
import { type Rating, rate, ratingChangeSchema, ratingSchema, rested, UNRATED } from "./rating.ts";

export const tallySchema = z.object({ wins: z.number(), losses: z.number(), draws: z.number() });
export type Tally = z.infer<typeof tallySchema>;
export const NO_GAMES: Tally = { wins: 0, losses: 0, draws: 0 };

const testOutcomeSchema = z.union([z.literal("delivered"), causeSchema]);
export type TestOutcome = z.infer<typeof testOutcomeSchema>;

/** Every list here is bounded, so the item stays small however much its player plays. */
export const playerSchema = z.object({
  id: z.string(),
  /** For the leaderboard. It is empty until they have finished a game. */
  name: z.string(),
  /** Their games and challenges. An id goes in before its match is written, so it may lead nowhere. */
  open: z.array(z.object({ id: z.string(), at: z.number() })),
  invited: z.array(z.string()),
  /** Their latest day of challenges. `whom` is a digest, so that it names nobody who has left. */
  challenged: z.array(z.object({ whom: z.string(), match: z.string(), at: z.number() })),
  /** Their latest finished games, newest first. The rest are rows of their history. */
  finished: z.array(z.string()),
  started: z.object({ since: z.number(), count: z.number() }),
  settings: z.object({
    language: z.nullable(z.string()),
    animation: z.boolean(),
    dms: z.boolean(),
    warnings: z.boolean(),
    preview: z.boolean(),
  }),
  dmChannel: z.nullable(z.string()),
  blocked: z.array(z.string()),
  /** Their latest absence, and how many days they have used in the year when they booked it. */
  away: z.object({ from: z.number(), until: z.number(), year: z.number(), used: z.number() }),
  /** When they were last spared a loss on time, because no reminder could reach them. */
  sparedAt: z.nullable(z.number()),
  tally: tallySchema,
  /** Their record against each of the computer's levels. */
  levels: z.partialRecord(z.enum(LEVELS), tallySchema),
  rating: ratingSchema,
  ratedAt: z.nullable(z.number()),
  /** What their latest rated games did, newest first. */
  ratingChanges: z.array(z.extend(ratingChangeSchema, { match: z.string() })),
  servers: z.array(z.string()),
  /** For the leaderboards of those servers. */
  nicknames: z.optional(z.record(z.string(), z.string())),
  /** Where only some servers may play: the one in which they last started something. */
  playedIn: z.nullable(z.string()),
  /** The latest test DM that they asked for. It has no outcome until the worker has tried. */
  testDm: z.nullable(
    z.object({ id: z.string(), at: z.number(), outcome: z.optional(testOutcomeSchema) }),
  ),
  puzzles: progressSchema,
  /** What they shared before each shared post had a row. It goes with their data. */
  shared: z.array(postedSchema),
  /** They have asked for their data to be deleted, and the worker is at it. */
  erasing: z.boolean(),
});

export type Player = z.infer<typeof playerSchema>;

export function newPlayer(id: string): Player {
  return {
    id,
    name: "",
    open: [],
    invited: [],
    challenged: [],
    finished: [],
    started: { since: 0, count: 0 },
    settings: { language: null, animation: true, dms: true, warnings: true, preview: true },
    dmChannel: null,
    blocked: [],
    away: { from: 0, until: 0, year: 0, used: 0 },
    sparedAt: null,
    tally: NO_GAMES,
    levels: {},
    rating: UNRATED,
    ratedAt: null,
    ratingChanges: [],
    servers: [],
    playedIn: null,
    testDm: null,
    puzzles: NO_PROGRESS,
    shared: [],
    erasing: false,
  };
}

export type SeatRefusal = "too-many-games" | "too-fast" | "erasing";

export function holds(player: Player, match: string): boolean {
  return player.open.some(({ id }) => id === match);
}

/** Puts a match on the player's list. `spent` ids are on it, but no longer take a place. */
export function reserve(
  player: Player,
  id: string,
  now: number,
  spent: readonly string[] = [],
): Player | Refused<SeatRefusal> {
  if (player.erasing) return refuse("erasing");
  if (player.finished.includes(id)) return player;
  const others = player.open.filter((entry) => entry.id !== id);
  const open = [...others, { id, at: now }];
  if (holds(player, id)) return { ...player, open };
  const taken = others.filter((entry) => !spent.includes(entry.id));
  if (taken.length >= LIMITS.open) return refuse("too-many-games");
  const { since, count } =
    now < player.started.since + HOUR ? player.started : { since: now, count: 0 };
  if (count >= LIMITS.gamesAnHour) return refuse("too-fast");
  return { ...player, open, started: { since, count: count + 1 } };
}

/** Puts an event's game on the player's list, which no limit may stop. */
export function hold(player: Player, id: string, now: number): Player {
  if (player.finished.includes(id)) return player;
  return { ...player, open: [...player.open.filter((entry) => entry.id !== id), { id, at: now }] };
}

/** Even for someone who is deleting their data, since this is how the deletion finds the challenge. */
export function invite(player: Player, id: string): Player {
  if (player.invited.includes(id)) return player;
  return { ...player, invited: [id, ...player.invited].slice(0, LIMITS.open) };
}

export function release(player: Player, ids: readonly string[]): Player {
  const open = player.open.filter(({ id }) => !ids.includes(id));
  return { ...player, open, invited: player.invited.filter((id) => !ids.includes(id)) };
}

export function tallied({ wins, losses, draws }: Tally, points: number): Tally {
  if (points === 0.5) return { wins, losses, draws: draws + 1 };
  return { wins: wins + points, losses: losses + 1 - points, draws };
}

export function ratingOf({ rating, ratedAt }: Player, now: number): Rating {
  return rested(rating, now - (ratedAt ?? now));
}

export interface FinishedGame {
  readonly id: string;
  readonly at: number;
  readonly name: string;
  readonly nickname?: string | undefined;
  readonly server: string | null;
  /** Undefined if the game has no result. */
  readonly points: number | undefined;
  /** The computer's, if it was the opponent. */
  readonly level?: Level;
  /** The opponent's rating when it ended, if it was rated. */
  readonly opponent: Rating | undefined;
}

const LATEST = 10;

/** Applies a finished game. Its id leaves the list in the same change, so it counts once. */
export function count(player: Player, game: FinishedGame): Player {
  const { id, at, server, points, level, opponent } = game;
  if (!holds(player, id)) return player;
  const finished = [id, ...player.finished].slice(0, LATEST);
  const done = { ...release(player, [id]), name: player.name || game.name, finished };
  if (points === undefined) return done;
  if (level) {
    const record = tallied(player.levels[level] ?? NO_GAMES, points);
    return { ...done, levels: { ...player.levels, [level]: record } };
  }
  const tally = tallied(player.tally, points);
  if (!opponent) return { ...done, tally };
  const servers = [...new Set([...(server ? [server] : []), ...player.servers])].slice(
    0,
    LIMITS.servers,
  );
  // Where they are ranked already, their nickname is kept current, and the game's may be older.
  const nicknames =
    server && !player.servers.includes(server)
      ? withNickname({ ...player, servers }, server, game.nickname)
      : player.nicknames;
  const rating = rate(ratingOf(player, at), [{ opponent, points }]);
  const change = {
    match: id,
    from: Math.round(player.rating.rating),
    to: Math.round(rating.rating),
  };
  return {
    ...done,
    tally,
    rating,
    ratedAt: at,
    ratingChanges: [change, ...player.ratingChanges].slice(0, LATEST),
    servers,
    nicknames,
  };
}

function withNickname(
  { servers, nicknames }: Player,
  server: string,
  nickname: string | undefined,
): Player["nicknames"] {
  const kept = servers.flatMap((one) => {
    const name = one === server ? nickname : nicknames?.[one];
    return name ? [[one, name]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Gives back the same player if the leaderboards have their names right, as seen in this server. */
export function renamed(player: Player, { name, nickname }: Person, server: string | null): Player {
  if (player.name === "" || player.erasing) return player;
  const named = player.name === name ? player : { ...player, name };
  if (!server || !player.servers.includes(server)) return named;
  if (player.nicknames?.[server] === nickname?.name) return named;
  return { ...named, nicknames: withNickname(player, server, nickname?.name) };
}

export function block(player: Player, user: string): Player | Refused<"too-many-blocked"> {
  if (player.blocked.includes(user)) return player;
  if (player.blocked.length >= LIMITS.blocked) return refuse("too-many-blocked");
  return { ...player, blocked: [...player.blocked, user] };
}

export function unblock(player: Player, user: string): Player {
  if (!player.blocked.includes(user)) return player;
  return { ...player, blocked: player.blocked.filter((one) => one !== user) };
}
