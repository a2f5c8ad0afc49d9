/** What a match does to its players' records when it ends. Doing any of it twice does it once. */

import { otherSeat, type PerSeat, perSeat, type Seat } from "../../game/frame.ts";
import { changeKnownPlayer, readPlayer } from "../../player/kinds/players.ts";
import { count, hold, holds, ratingOf, release } from "../../player/model/player.ts";
import { type Rating, type RatingChange, UNRATED } from "../../player/model/rating.ts";
import type { Service } from "../../store/service.ts";
import { addToHistory, isInHistory } from "../kinds/history.ts";
import type { Stored } from "../kinds/matches.ts";
import { addTrace } from "../kinds/traces.ts";
import { pointsFor } from "../model/ending.ts";
import type { Ledger } from "../model/ledger.ts";
import {
  type Ending,
  type Match,
  placeOf,
  type StartedMatch,
  usersIn,
  wasTakenBack,
} from "../model/match.ts";
import { computerIn, personAt } from "../model/occupant.ts";
import { type Listeners, tellAll } from "./listeners.ts";

/** The service, and those who listen for a match's news. */
export interface WithListeners extends Service {
  readonly listeners: Listeners;
}

export async function readRatings(
  service: WithListeners,
  match: StartedMatch,
  at: number,
): Promise<PerSeat<Rating>> {
  const ratingAt = async (seat: Seat): Promise<Rating> => {
    const person = personAt(match, seat);
    return person ? ratingOf(await readPlayer(service.table, person.id), at) : UNRATED;
  };
  try {
    const [front, back] = await Promise.all([ratingAt("front"), ratingAt("back")]);
    return { front, back };
  } catch (error) {
    // The count waits for these, but an event needs no ratings.
    await tellOfEnd(service, match, at);
    throw error;
  }
}

/** A rated game needs the ledger's frozen ratings. */
export async function countResult(
  service: WithListeners,
  { match, ledger }: Stored,
  now: number,
): Promise<Ledger["ratingChanges"]> {
  try {
    if (match.kind === "started" && match.ending) {
      const front = await countFor(service, { match, ledger }, match.ending, "front");
      const back = await countFor(service, { match, ledger }, match.ending, "back");
      return { front, back };
    }
    for (const user of usersIn(match)) await takeOffLists(service, user, match.id);
    return perSeat(() => null);
  } finally {
    // Neither the players nor an event must wait because the other's write has failed.
    await tellOfEnd(service, match, now);
  }
}

/** For a match that goes into no history. It names them for a day yet, so it leaves a trace. */
async function takeOffLists({ table }: Service, user: string, match: string): Promise<void> {
  const player = await readPlayer(table, user);
  if (!holds(player, match) && !player.invited.includes(match)) return;
  await addTrace(table, user, match);
  await changeKnownPlayer(table, user, (known) => release(known, [match]));
}

function tellOfEnd(service: WithListeners, match: Match, now: number): Promise<void> {
  return tellAll(service.listeners, (one) => one.ended?.(service, match, now));
}

/** An event starts a game even if a player's item is unreadable, so it may have yet to be listed. */
async function isToBeCounted(
  { table }: Service,
  { id, origin }: StartedMatch,
  user: string,
  at: number,
): Promise<boolean> {
  if (holds(await readPlayer(table, user), id)) return true;
  if (origin.kind !== "event" || (await isInHistory(table, user, { id, at }))) return false;
  const player = await changeKnownPlayer(table, user, (known) =>
    known.erasing ? known : hold(known, id, at),
  );
  return holds(player, id);
}

async function countFor(
  service: WithListeners,
  { match, ledger }: Stored<StartedMatch>,
  ending: Ending,
  seat: Seat,
): Promise<RatingChange | null> {
  const { table, listeners } = service;
  const person = personAt(match, seat);
  if (!person) return null;
  const [{ id }, { at }] = [match, ending];
  if (wasTakenBack(match)) {
    await takeOffLists(service, person.id, id);
    return null;
  }
  const points = ending.aborted || match.helped ? undefined : pointsFor(ending, seat);
  const opponent = ledger.ratings?.[otherSeat(seat)];
  const server = placeOf(match)?.server ?? null;

  // The rows come first: while the id is on the player's list, a second try will write them again.
  if (await isToBeCounted(service, match, person.id, at)) {
    await addToHistory(table, person.id, { id, at });
    const score = points !== undefined && {
      match,
      player: person.id,
      opponent: personAt(match, otherSeat(seat))?.id,
      game: { id, at, points },
      ratedIn: (opponent && server) ?? undefined,
    };
    if (score) await tellAll(listeners, (one) => one.scored?.(service, score));
  }
  const level = computerIn(match)?.level;
  const game = {
    id,
    at,
    name: person.name,
    nickname: person.nickname?.name,
    server,
    points,
    level,
    opponent,
  };
  const player = await changeKnownPlayer(table, person.id, (known) => count(known, game));
  if (opponent && !player.erasing) await tellAll(listeners, (one) => one.rated?.(service, player));
  const change = player.ratingChanges.find((one) => one.match === id);
  return change ? { from: change.from, to: change.to } : null;
}
