/** Finding an opponent in a lobby, and what a lobby shows. */

import { openEventsIn } from "../event/actions/finding.ts";
import type { Event } from "../event/model/event.ts";
import { admit, type EntryRefusal } from "../match/actions/admission.ts";
import { acceptChallenge, askingFrom } from "../match/actions/challenges.ts";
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
import { isMuted } from "../player/model/person.ts";
import type { SeatRefusal } from "../player/model/player.ts";
import type { Caller } from "../player/request.ts";
import { changeServer, readServer } from "../server/kinds.ts";
import { lobbyPlace, newServer, type Server, withLobbyWorking } from "../server/model/setup.ts";
import { UnreadableItem } from "../store/format.ts";
import { readAll } from "../store/items.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { challengeOf, changeLobby, lobbyKind, readListings, readLobby } from "./kinds.ts";
import {
  choiceOf,
  choose,
  eachOnceFirst,
  isOpenToServer,
  isQueued,
  type Lobby,
  type Seeker,
  type Wish,
  withEntry,
  withoutChoice,
  withoutEntry,
} from "./model.ts";

async function serverOf({ table, here }: Caller): Promise<Server> {
  return here.server ? readServer(table, here.server) : newServer("");
}

/** A command in the lobby itself shows whether the bot can post there again. */
async function recheckLobby({ table, here }: Caller, server: Server): Promise<Server> {
  const isMended = server.channel === here.channel && !isMuted(here);
  if (!isMended || withLobbyWorking(server) === server) return server;
  return changeServer(table, server.id, withLobbyWorking);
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
): Promise<Sought | Refused<EntryRefusal | "lobby-full">> {
  const { player, here, act } = caller;
  const unserved = await admit(caller);
  if (unserved) return unserved;
  const server = await recheckLobby(caller, await serverOf(caller));
  const place = lobbyPlace(server, here, act.at);
  const terms = { mode: wish.mode ?? "quick", hours: wish.hours ?? DEFAULT_CLOCK, rated: true };
  const postedByBot = place.channel !== here.channel || undefined;
  const inLobby = place.channel === server.channel;
  const challenger = askingFrom(caller, place);
  const own = {
    idSource: act.id,
    at: act.at,
    challenger,
    terms,
    place,
    postedByBot,
    inLobby,
    byPlay: true,
  };
  // They may not see the channel of a challenge that was left behind, so their notices stay here.
  const channels = [...new Set([place.channel, here.channel])];
  const visitor = { ...caller, person: { ...caller.person, channels } };
  for (const channel of await queuesFor(caller, server, place.channel)) {
    const isSeen = channels.includes(channel);
    const sought = await seekIn(isSeen ? caller : visitor, channel, {
      wish,
      own,
      blocked: player.blocked,
      mayPost: channel === place.channel,
      mayTake: (entry) => isSeen || channel === server.channel || isOpenToServer(entry, inLobby),
    });
    if (sought) return sought;
  }
  return refuse("lobby-full");
}

/** The lobby is last, since whoever waits elsewhere may have been left there when it moved. */
async function queuesFor(
  { table, here, act }: Caller,
  server: Server,
  lobby: string,
): Promise<string[]> {
  const known = server.queues.map(({ channel }) => channel);
  const others = [...new Set([server.channel ?? lobby, ...known, here.channel])].filter(
    (one) => one !== lobby,
  );
  if (others.length === 0) return [lobby];
  const channels = [...others, lobby];
  const queues = await readAll(
    table,
    channels.map((channel) => lobbyKind.at(channel)),
  );
  const where = (test: (queue: Lobby) => unknown): string[] =>
    channels.filter(
      (_, n) => queues[n] && !(queues[n] instanceof UnreadableItem) && test(queues[n]),
    );
  // An act that is handled twice must go back to the queue that served it.
  const served = where((queue) => choiceOf(queue, act));
  return [...new Set([...served, ...where(({ waiting }) => waiting.length > 0), lobby])];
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
    const { idSource, takes } = choice;
    const entry =
      idSource === own.idSource ? own : lobby.waiting.find((one) => one.idSource === idSource);
    const found = await challengeOf(caller, idSource, entry, act.at);
    if (idSource === own.idSource) {
      if (!isRefused(found)) return { how: "posted", facts: factsOf(found) };
      await change((current) => withoutEntry(current, idSource, act.at));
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
    if (!isOpen) await change((current) => withoutEntry(current, idSource, act.at));
    passedOver.push(idSource);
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

/** Why the lobby will not pair a challenge: its queue has no room, or it was made elsewhere. */
export type Unpaired =
  { readonly why: "no-room" } | { readonly why: "outside"; readonly lobby: string };

/** Queues a challenge to anyone, which this act has made, in the channel where it was made. */
export async function queueChallenge(
  caller: Caller,
  facts: ChallengeFacts,
): Promise<Unpaired | undefined> {
  const { table, act } = caller;
  if (facts.invited || facts.closed) return undefined;
  const { startedAt: at, challenger, terms, place } = facts;
  const server = await serverOf(caller);
  const entry = {
    idSource: act.id,
    at,
    challenger,
    terms,
    place,
    inLobby: place.channel === server.channel,
  };
  const queue = await changeLobby(table, place.channel, (known) => withEntry(known, entry));
  if (!isQueued(queue, act.id)) return { why: "no-room" };
  const lobby = lobbyPlace(server, place, act.at).channel;
  return lobby === place.channel ? undefined : { why: "outside", lobby };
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
  const { table, player, here, act } = caller;
  const { channel } = lobbyPlace(await serverOf(caller), here, act.at);
  const [lobby, events, ...shelves] = await Promise.all([
    readLobby(table, channel),
    openEventsIn(caller, channel),
    readListings(table, { channel, shelf: "live" }, SHOWN),
    readListings(table, { channel, shelf: "over" }, SHOWN),
  ]);
  const [{ matches }, ...queued] = await Promise.all([
    readListed(caller, shelves.flat()),
    ...eachOnceFirst(lobby.waiting)
      .filter(({ challenger }) => !player.blocked.includes(challenger.id))
      .slice(0, 2 * SHOWN)
      .map(({ idSource }) => challengeOf(caller, idSource, undefined, act.at)),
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
