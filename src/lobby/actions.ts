/** Finding an opponent in a lobby, and what a lobby shows. */

import { openEventsIn } from "../event/actions/finding.ts";
import type { Event } from "../event/model/event.ts";
import { admit, type EntryRefusal } from "../match/actions/admission.ts";
import { acceptChallenge } from "../match/actions/challenges.ts";
import { factsAt, readListed, seatedAt } from "../match/kinds/games.ts";
import type { Stored } from "../match/kinds/matches.ts";
import { closureOf } from "../match/model/challenge.ts";
import {
  type ChallengeFacts,
  challengeFactsOf,
  factsOf,
  type MatchFacts,
  type PlayerFacts,
  type PublicFacts,
} from "../match/model/facts.ts";
import type { Challenge, Match } from "../match/model/match.ts";
import { DEFAULT_CLOCK } from "../match/model/timer.ts";
import type { Place } from "../player/model/person.ts";
import type { SeatRefusal } from "../player/model/player.ts";
import type { Caller } from "../player/request.ts";
import { readServer } from "../server/kinds.ts";
import { lobbyPlace } from "../server/model.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { challengeOf, changeLobby, readListings, readLobby } from "./kinds.ts";
import {
  choiceOf,
  choose,
  eachOnceFirst,
  type Seeker,
  type Wish,
  withEntry,
  withoutChoice,
  withoutEntry,
} from "./model.ts";

/** The caller's lobby, and the one that was set up if that is out of use. */
async function lobbyOf({ table, here, act }: Caller): Promise<{ place: Place; lost?: string }> {
  const server = here.server ? await readServer(table, here.server) : undefined;
  if (!server?.channel) return { place: here };
  const place = lobbyPlace(server, here, act.at);
  return { place, lost: place.channel === server.channel ? undefined : server.channel };
}

/**
 * They have taken another's challenge, posted their own, or were waiting already. Whoever posted
 * gets no board, even if the game has begun: their first answer may have been public.
 */
export type Sought =
  | { readonly how: "taken"; readonly facts: PlayerFacts }
  | { readonly how: "posted" | "waiting"; readonly facts: MatchFacts };

/** Starts a game with the oldest open challenge that fits, or else posts one. */
export async function seekGame(
  caller: Caller,
  wish: Wish,
): Promise<Sought | Refused<EntryRefusal>> {
  const { player, person, here, act } = caller;
  const unserved = await admit(caller);
  if (unserved) return unserved;
  const { place, lost } = await lobbyOf(caller);
  const terms = { mode: wish.mode ?? "quick", hours: wish.hours ?? DEFAULT_CLOCK, rated: true };
  const postedByBot = place.channel !== here.channel || undefined;
  const own = { seed: act.id, at: act.at, challenger: person, terms, place, postedByBot };
  const seeker = { wish, own, blocked: player.blocked };
  const left = lost && (await seekIn(caller, lost, { ...seeker, mayPost: false }));
  const sought = left || (await seekIn(caller, place.channel, { ...seeker, mayPost: true }));
  if (!sought) throw new Error("A lobby gave an act no entry.");
  return sought;
}

/** Undefined if nothing fits and they may not post. */
async function seekIn(
  caller: Caller,
  channel: string,
  seeker: Omit<Seeker, "passedOver">,
): Promise<Sought | Refused<SeatRefusal> | undefined> {
  const { table, act } = caller;
  const { own } = seeker;
  const change = changeLobby.bind(null, table, channel);
  for (const passedOver: string[] = []; ; ) {
    const lobby = await change((current) => choose(current, { ...seeker, passedOver }, act));
    const choice = choiceOf(lobby, act);
    if (!choice) return undefined;
    const { seed, takes } = choice;
    const entry = seed === own.seed ? own : lobby.waiting.find((one) => one.seed === seed);
    const found = await challengeOf(caller, seed, entry, act.at);
    if (seed === own.seed) {
      if (!isRefused(found)) return { how: "posted", facts: factsOf(found) };
      await change((current) => withoutEntry(current, seed, act.at));
      return refuse(found.code === "challenge-closed" ? "erasing" : found.code);
    }
    const isOpen = !isRefused(found) && isOnOffer(found.match, act.at);
    if (isOpen && !takes) return { how: "waiting", facts: factsOf(found) };
    const game = takes && !isRefused(found) ? await take(caller, found) : undefined;
    if (game && !isRefused(game)) return { how: "taken", facts: game };
    if (game) {
      await change((current) => withoutChoice(current, act));
      return game;
    }
    if (!isOpen) await change((current) => withoutEntry(current, seed, act.at));
    passedOver.push(seed);
  }
}

/** Undefined if this challenge is not to be had, though another might be. */
async function take(
  caller: Caller,
  stored: Stored,
): Promise<PlayerFacts | Refused<SeatRefusal> | undefined> {
  const user = caller.player.id;
  const accepted = seatedAt(stored, user) ?? (await acceptChallenge(caller, stored, null));
  if (isRefused(accepted)) {
    const { code } = accepted;
    const isTheirOwn = code === "too-many-games" || code === "too-fast" || code === "erasing";
    return isTheirOwn ? refuse(code) : undefined;
  }
  const game = seatedAt(accepted, user);
  return game && factsAt(game);
}

function isOnOffer(match: Match, now: number): match is Challenge {
  return match.kind === "challenge" && !closureOf(match, now);
}

/** Queues a challenge to anyone, which this act has made, in the channel where it was made. */
export async function queueChallenge({ table, act }: Caller, facts: ChallengeFacts): Promise<void> {
  if (facts.invited || facts.closed) return;
  const { startedAt: at, challenger, terms, place } = facts;
  await changeLobby(table, place.channel, (lobby) =>
    withEntry(lobby, { seed: act.id, at, challenger, terms, place }),
  );
}

export interface LobbyView {
  readonly channel: string;
  readonly waiting: readonly ChallengeFacts[];
  readonly live: readonly PublicFacts[];
  readonly over: readonly PublicFacts[];
  readonly events: readonly Event[];
}

const SHOWN = 5;

export async function viewLobby(caller: Caller): Promise<LobbyView> {
  const { table, act } = caller;
  const { channel } = (await lobbyOf(caller)).place;
  const [lobby, events, ...shelves] = await Promise.all([
    readLobby(table, channel),
    openEventsIn(caller, channel),
    readListings(table, { channel, shelf: "live" }, SHOWN),
    readListings(table, { channel, shelf: "over" }, SHOWN),
  ]);
  const [{ matches }, ...queued] = await Promise.all([
    readListed(caller, shelves.flat()),
    ...eachOnceFirst(lobby.waiting)
      .slice(0, 2 * SHOWN)
      .map(({ seed }) => challengeOf(caller, seed, undefined, act.at)),
  ]);
  const games = matches.map(factsOf).filter((facts) => facts.kind === "game");
  return {
    channel,
    events,
    waiting: queued.flatMap((one) =>
      !isRefused(one) && isOnOffer(one.match, act.at) ? challengeFactsOf(one.match) : [],
    ),
    live: games.filter(({ ending }) => !ending),
    over: games.filter(({ ending }) => ending?.aborted === false),
  };
}
