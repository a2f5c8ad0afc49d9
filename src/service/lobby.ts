/** Finding an opponent in a lobby, and what a lobby shows. */

import { closureOf, newChallenge } from "../match/challenge.ts";
import {
  ACT_LIFE,
  choiceOf,
  choose,
  type Entry,
  eachOnceFirst,
  type Seeker,
  type Wish,
  withEntry,
  withoutChoice,
  withoutEntry,
} from "../match/lobby.ts";
import {
  type Act,
  belongsTo,
  type Challenge,
  lobbyChannelOf,
  type Match,
  placeOf,
  stateOf,
} from "../match/match.ts";
import type { Person } from "../match/occupant.ts";
import type { Place } from "../match/origin.ts";
import type { Player, SeatRefusal } from "../match/player.ts";
import { lobbyPlace } from "../match/server.ts";
import { DEFAULT_CLOCK } from "../match/timer.ts";
import { putListing, readListings } from "../store/listings.ts";
import { changeLobby, readLobby } from "../store/lobbies.ts";
import type { Stored } from "../store/matches.ts";
import { readServer } from "../store/servers.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { acceptChallenge } from "./challenges.ts";
import { readListed } from "./games.ts";
import { openMatch, reserveSeat } from "./opening.ts";
import type { Service } from "./service.ts";

/** The lobby of someone who is `here`, and the one that was set up if that is out of use. */
async function lobbyFrom(
  { table }: Service,
  here: Place,
): Promise<{ place: Place; lost?: string }> {
  const server = here.server ? await readServer(table, here.server) : undefined;
  if (!server?.channel) return { place: here };
  const place = lobbyPlace(server, here);
  return { place, lost: place.channel === server.channel ? undefined : server.channel };
}

export interface Sought extends Stored {
  /** They have taken another's challenge, posted their own, or were waiting already. */
  readonly how: "taken" | "posted" | "waiting";
}

/** Starts a game with the oldest open challenge that fits, or else posts one. */
export async function seekGame(
  service: Service,
  { player, person, here, wish }: { player: Player; person: Person; here: Place; wish: Wish },
  act: Required<Act>,
): Promise<Sought | Refused<SeatRefusal>> {
  const { place, lost } = await lobbyFrom(service, here);
  const terms = { mode: wish.mode ?? "quick", hours: wish.hours ?? DEFAULT_CLOCK, rated: true };
  const postedByBot = place.channel !== here.channel || undefined;
  const own = { seed: act.id, at: act.at, challenger: person, terms, place, postedByBot };
  const seeker = { wish, own, blocked: player.blocked, here };
  const left = lost && (await seekIn(service, lost, { ...seeker, mayPost: false }, act));
  const sought = left || (await seekIn(service, place.channel, { ...seeker, mayPost: true }, act));
  if (!sought) throw new Error("A lobby gave an act no entry.");
  return sought;
}

/** Undefined if nothing fits and they may not post. */
async function seekIn(
  service: Service,
  channel: string,
  seeker: Omit<Seeker, "passedOver"> & { here: Place },
  act: Required<Act>,
): Promise<Sought | Refused<SeatRefusal> | undefined> {
  const { own } = seeker;
  const change = changeLobby.bind(null, service.table, channel);
  for (const passedOver: string[] = []; ; ) {
    const lobby = await change((current) => choose(current, { ...seeker, passedOver }, act));
    const choice = choiceOf(lobby, act);
    if (!choice) return undefined;
    const { seed, takes } = choice;
    const entry = seed === own.seed ? own : lobby.waiting.find((one) => one.seed === seed);
    const found = await challengeOf(service, seed, entry, act.at);
    if (seed === own.seed) {
      if (!isRefused(found)) return { ...found, how: "posted" };
      await change((current) => withoutEntry(current, seed, act.at));
      return refuse(found.code === "challenge-closed" ? "erasing" : found.code);
    }
    const isOpen = !isRefused(found) && isWaiting(found.match, act.at);
    if (isOpen && !takes) return { ...found, how: "waiting" };
    const game = takes && !isRefused(found) ? await take(service, found, seeker, act) : undefined;
    if (game && !isRefused(game)) return { ...game, how: "taken" };
    if (game && game.code !== "lost") {
      await change((current) => withoutChoice(current, act));
      return refuse(game.code);
    }
    if (!isOpen) await change((current) => withoutEntry(current, seed, act.at));
    passedOver.push(seed);
  }
}

async function take(
  service: Service,
  stored: Stored,
  { own: { challenger: person }, here }: { own: Entry; here: Place },
  act: Required<Act>,
): Promise<Stored | Refused<"lost" | SeatRefusal>> {
  if (stored.match.kind === "started" && belongsTo(stored.match, person.id)) return stored;
  const place = placeOf(stored.match)?.channel === here.channel ? here : undefined;
  const game = await acceptChallenge(service, stored, { person, card: null, place }, act);
  if (!isRefused(game)) return game;
  const { code } = game;
  return refuse(
    code === "too-many-games" || code === "too-fast" || code === "erasing" ? code : "lost",
  );
}

function isWaiting(match: Match, now: number): match is Challenge {
  return match.kind === "challenge" && !closureOf(match, now);
}

/** An entry is written before its challenge, so whoever finds a young one without it writes that. */
export function challengeOf(
  service: Service,
  seed: string,
  entry: Entry | undefined,
  now: number,
): Promise<Stored | Refused<"challenge-closed" | SeatRefusal>> {
  const owner = entry?.challenger.id ?? "";
  return openMatch<"challenge-closed" | SeatRefusal>(service, { seed, owner }, async (identity) => {
    if (!entry || now > entry.at + ACT_LIFE) return refuse("challenge-closed");
    const { at, challenger, terms, place, postedByBot } = entry;
    const offer = {
      challenger,
      terms,
      place,
      postedByBot,
      invited: null,
      first: "random",
    } as const;
    const full = await reserveSeat(service, owner, identity.id, at);
    return full ?? newChallenge(identity, offer, { id: seed, at });
  });
}

/** Queues a challenge to anyone in the channel where it was made. */
export async function queueChallenge({ table }: Service, match: Match): Promise<void> {
  if (match.kind !== "challenge" || match.invited || match.closed || !match.seed) return;
  const { seed, startedAt: at, challenger, terms, place } = match;
  await changeLobby(table, place.channel, (lobby) =>
    withEntry(lobby, { seed, at, challenger, terms, place }),
  );
}

/** Moves a match that has started or ended to its place in its channel's lobby. */
export async function listInLobby({ table }: Service, match: Match, now: number): Promise<void> {
  const channel = lobbyChannelOf(match);
  if (!channel) return;
  await changeLobby(table, channel, (lobby) => withoutEntry(lobby, match.seed, now));
  if (match.kind === "challenge") return;
  const { id, startedAt, ending } = match;
  const shelf = ending ? (ending.aborted ? "none" : "over") : "live";
  await putListing(table, id, { channel, shelf, at: ending?.at ?? startedAt });
}

export interface LobbyView {
  readonly channel: string;
  readonly waiting: readonly Challenge[];
  readonly live: readonly Stored[];
  readonly over: readonly Stored[];
}

const SHOWN = 5;

export async function viewLobby(service: Service, here: Place, now: number): Promise<LobbyView> {
  const { table } = service;
  const { channel } = (await lobbyFrom(service, here)).place;
  const [lobby, ...shelves] = await Promise.all([
    readLobby(table, channel),
    readListings(table, { channel, shelf: "live" }, SHOWN),
    readListings(table, { channel, shelf: "over" }, SHOWN),
  ]);
  const [{ matches }, ...queued] = await Promise.all([
    readListed(service, shelves.flat()),
    ...eachOnceFirst(lobby.waiting)
      .slice(0, 2 * SHOWN)
      .map(({ seed }) => challengeOf(service, seed, undefined, now)),
  ]);
  return {
    channel,
    waiting: queued.flatMap((one) =>
      !isRefused(one) && isWaiting(one.match, now) ? one.match : [],
    ),
    live: matches.filter(({ match }) => stateOf(match) === "live"),
    over: matches.filter(
      ({ match }) => match.kind === "started" && match.ending?.aborted === false,
    ),
  };
}
