/** Finding an opponent in a lobby, and what a lobby shows. */

import { acceptChallenge } from "../match/actions/challenges.ts";
import { readListed } from "../match/kinds/games.ts";
import type { Stored } from "../match/kinds/matches.ts";
import { closureOf } from "../match/model/challenge.ts";
import { belongsTo, type Challenge, type Match, placeOf, stateOf } from "../match/model/match.ts";
import { DEFAULT_CLOCK } from "../match/model/timer.ts";
import type { Person, Place } from "../player/model/person.ts";
import type { Player, SeatRefusal } from "../player/model/player.ts";
import { readServer } from "../server/kinds.ts";
import { lobbyPlace } from "../server/model.ts";
import type { Service } from "../store/service.ts";
import type { Act } from "../system/act.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { challengeOf, changeLobby, readListings, readLobby } from "./kinds.ts";
import {
  choiceOf,
  choose,
  eachOnceFirst,
  type QueueEntry,
  type Seeker,
  type Wish,
  withEntry,
  withoutChoice,
  withoutEntry,
} from "./model.ts";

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
  { own: { challenger: person }, here }: { own: QueueEntry; here: Place },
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

/** Queues a challenge to anyone in the channel where it was made. */
export async function queueChallenge({ table }: Service, match: Match): Promise<void> {
  if (match.kind !== "challenge" || match.invited || match.closed || !match.seed) return;
  const { seed, startedAt: at, challenger, terms, place } = match;
  await changeLobby(table, place.channel, (lobby) =>
    withEntry(lobby, { seed, at, challenger, terms, place }),
  );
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
