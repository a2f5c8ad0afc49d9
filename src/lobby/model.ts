/** One channel's queue of open challenges. One write to it settles who meets whom. */
import * as z from "zod/mini";
import type { Mode } from "../game/rules.ts";
import { termsSchema } from "../match/model/match.ts";
import { personSchema, placeSchema } from "../player/model/person.ts";
import type { Act } from "../system/act.ts";
import { MINUTE, WEEK } from "../system/time.ts";

/** It holds the whole offer, so that whoever comes first can write the challenge from it. */
const entrySchema = z.object({
  idSource: z.string(),
  at: z.number(),
  challenger: personSchema,
  terms: termsSchema,
  place: placeSchema,
  postedByBot: z.optional(z.boolean()),
  /** Its channel was the server's lobby. */
  inLobby: z.optional(z.boolean()),
  /** Its player asked for any opponent, rather than challenging the channel. */
  byPlay: z.optional(z.boolean()),
});

export const lobbySchema = z.object({
  /** Oldest first. An entry can outlast its challenge by a little. */
  waiting: z.array(entrySchema),
  /** The entry that each recent act was given, so that one handled twice seats its player once. */
  choices: z.array(
    z.object({ act: z.string(), at: z.number(), idSource: z.string(), takes: z.boolean() }),
  ),
  /** The entries that the worker has yet to announce. */
  fresh: z.array(z.string()),
  /** When an entry last left. */
  leftAt: z.number(),
});

export type Lobby = z.infer<typeof lobbySchema>;
export type QueueEntry = z.infer<typeof entrySchema>;
export const EMPTY_LOBBY: Lobby = { waiting: [], choices: [], fresh: [], leftAt: 0 };

const MOST_WAITING = 100;
const MOST_EACH = 5;
const MOST_CHOICES = 200;
/** No act is handled again after this long. */
export const ACT_LIFE = 15 * MINUTE;
/** How long an entry is kept for whoever is accepting it. */
const HOLD = MINUTE;

export interface Wish {
  readonly mode?: Mode;
  readonly hours?: number;
}

const USUAL_MODES: readonly Mode[] = ["quick", "short", "classic"];

function fits({ terms: { mode, hours = 0 } }: QueueEntry, wish: Wish): boolean {
  const isMode = wish.mode ? mode === wish.mode : USUAL_MODES.includes(mode);
  return isMode && (wish.hours ? hours === wish.hours : hours >= 24 && hours <= 72);
}

export interface Seeker {
  readonly wish: Wish;
  /** What to post if nothing fits. Its source is the act's id. */
  readonly own: QueueEntry;
  /** False in any queue but their lobby's, where they may only take what was left waiting. */
  readonly mayPost: boolean;
  readonly mayTake: (entry: QueueEntry) => boolean;
  readonly blocked: readonly string[];
  /** Entries that have turned out to be closed, or closed to them. */
  readonly passedOver: readonly string[];
}

/** Gives an act the oldest entry that fits, or else its player's own, which it adds if there is none. */
export function choose(lobby: Lobby, seeker: Seeker, act: Required<Act>): Lobby {
  const { wish, own, mayPost, mayTake, blocked, passedOver } = seeker;
  const known = choiceOf(lobby, act);
  if (known && !passedOver.includes(known.idSource)) return lobby;
  const choices = lobby.choices.filter((one) => one !== known && one.at > act.at - ACT_LIFE);
  const isOwn = ({ challenger }: QueueEntry): boolean => challenger.id === own.challenger.id;
  const isHeld = (entry: QueueEntry): boolean =>
    choices.some(
      ({ idSource, at, takes }) => takes && idSource === entry.idSource && at > act.at - HOLD,
    );

  const open = lobby.waiting.filter(({ idSource }) => !passedOver.includes(idSource));
  const theirs = open
    .filter(mayTake)
    .find(
      (one) =>
        !isOwn(one) && fits(one, wish) && !blocked.includes(one.challenger.id) && !isHeld(one),
    );
  if (!theirs && !mayPost) return withoutChoice(lobby, act);
  const { idSource } = theirs ?? open.find(isOwn) ?? own;
  if (idSource === own.idSource && !isQueued(withEntry(lobby, own), idSource))
    return withoutChoice(lobby, act);
  const choice = { act: act.id, at: act.at, idSource, takes: !!theirs };
  const chosen = { ...lobby, choices: [...choices, choice].slice(-MOST_CHOICES) };
  return idSource === own.idSource ? withEntry(chosen, own) : chosen;
}

/** Everyone's oldest entry, and then the rest, so that one player's many hide nobody else's. */
export function eachOnceFirst(waiting: readonly QueueEntry[]): QueueEntry[] {
  const isOldest = (entry: QueueEntry): boolean =>
    waiting.find(({ challenger }) => challenger.id === entry.challenger.id) === entry;
  return [...new Set([...waiting.filter(isOldest), ...waiting])];
}

export function choiceOf({ choices }: Lobby, { id }: Act): Lobby["choices"][number] | undefined {
  return choices.find(({ act }) => act === id);
}

/** Lets others have the entry that an act could not take. */
export function withoutChoice(lobby: Lobby, act: Act): Lobby {
  const known = choiceOf(lobby, act);
  return known ? { ...lobby, choices: lobby.choices.filter((one) => one !== known) } : lobby;
}

/** From another channel: only what was meant for the whole server, or would be if it were made now. */
export function isOpenToServer(entry: QueueEntry, hasLobby: boolean): boolean {
  return !!(entry.inLobby || (hasLobby && entry.byPlay));
}

export function isQueued({ waiting }: Lobby, idSource: string): boolean {
  return waiting.some((entry) => entry.idSource === idSource);
}

/** Nobody is pushed out. Half of the queue is kept for those who have no entry yet. */
export function withEntry(lobby: Lobby, entry: QueueEntry): Lobby {
  const { waiting, fresh } = lobby;
  const theirs = waiting.filter(({ challenger }) => challenger.id === entry.challenger.id).length;
  const room = theirs === 0 ? MOST_WAITING : MOST_WAITING / 2;
  if (isQueued(lobby, entry.idSource) || theirs >= MOST_EACH || waiting.length >= room)
    return lobby;
  return {
    ...lobby,
    waiting: [...waiting, entry],
    fresh: [...fresh, entry.idSource].slice(-MOST_WAITING),
  };
}

export function withoutEntry(lobby: Lobby, idSource: string | undefined, now: number): Lobby {
  const waiting = lobby.waiting.filter((entry) => entry.idSource !== idSource);
  return waiting.length < lobby.waiting.length ? { ...lobby, waiting, leftAt: now } : lobby;
}

/** By then its challenge has lapsed. */
export function expiryOf({ at }: QueueEntry): number {
  return at + WEEK;
}

/** When its oldest entry is dropped, or when, being empty, it has no act left to remember. */
export function nextChangeAt({ waiting: [oldest], leftAt }: Lobby): number {
  return oldest ? expiryOf(oldest) : leftAt + ACT_LIFE;
}

export function isIdle(lobby: Lobby, now: number): boolean {
  return lobby.waiting.length === 0 && nextChangeAt(lobby) <= now;
}
