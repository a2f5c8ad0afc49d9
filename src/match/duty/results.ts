/** What a match does to its players' records when it ends. Doing any of it twice does it once. */

import { reportResult } from "../../event/duty/games.ts";
import { otherSeat, type PerSeat, perSeat, type Seat } from "../../game/frame.ts";
import { listInLobby } from "../../lobby/duty.ts";
import { changeKnownPlayer, readPlayer } from "../../player/kinds/players.ts";
import { count, holds, ratingOf, release } from "../../player/model/player.ts";
import { type Rating, type RatingChange, UNRATED } from "../../player/model/rating.ts";
import { countMonth, countVersus, putRanks } from "../../ranking/kinds.ts";
import type { Service } from "../../store/service.ts";
import { addToHistory } from "../kinds/history.ts";
import type { Stored } from "../kinds/matches.ts";
import { pointsFor } from "../model/ending.ts";
import type { Ledger } from "../model/ledger.ts";
import { type Ending, placeOf, type StartedMatch, wasTakenBack } from "../model/match.ts";
import { computerIn, personAt } from "../model/occupant.ts";

export async function readRatings(
  service: Service,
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
    await reportResult(service, match);
    throw error;
  }
}

/** A rated game needs the ledger's frozen ratings. */
export async function countResult(
  service: Service,
  { match, ledger }: Stored,
  now: number,
): Promise<Ledger["ratingChanges"]> {
  if (match.kind === "started" && match.ending) {
    try {
      const front = await countFor(service, { match, ledger }, match.ending, "front");
      const back = await countFor(service, { match, ledger }, match.ending, "back");
      await listInLobby(service, match, now);
      return { front, back };
    } finally {
      // Neither the players nor the event must wait because the other's write has failed.
      await reportResult(service, match);
    }
  }
  for (const user of match.kind === "challenge" ? [match.challenger.id, match.invited] : []) {
    if (user) await changeKnownPlayer(service.table, user, (player) => release(player, [match.id]));
  }
  await listInLobby(service, match, now);
  return perSeat(() => null);
}

async function countFor(
  { table }: Service,
  { match, ledger }: Stored<StartedMatch>,
  ending: Ending,
  seat: Seat,
): Promise<RatingChange | null> {
  const [person, rival] = [personAt(match, seat), personAt(match, otherSeat(seat))];
  if (!person) return null;
  const [{ id }, { at }] = [match, ending];
  if (wasTakenBack(match)) {
    await changeKnownPlayer(table, person.id, (known) => release(known, [id]));
    return null;
  }
  const points = ending.aborted || match.helped ? undefined : pointsFor(ending, seat);
  const opponent = ledger.ratings?.[otherSeat(seat)];
  const server = placeOf(match)?.server ?? null;

  // The rows come first: while the id is on the player's list, a second try will write them again.
  if (holds(await readPlayer(table, person.id), id)) {
    await addToHistory(table, person.id, { id, at });
    if (rival && points !== undefined)
      await countVersus(table, [person.id, rival.id], { id, points });
    if (server && opponent && points !== undefined)
      await countMonth(table, { player: person.id, server }, { id, at, points });
  }
  const game = {
    id,
    at,
    name: person.name,
    server,
    points,
    level: computerIn(match)?.level,
    opponent,
  };
  const player = await changeKnownPlayer(table, person.id, (known) => count(known, game));
  if (opponent && !player.erasing) await putRanks(table, player);
  const change = player.ratingChanges.find((one) => one.match === id);
  return change ? { from: change.from, to: change.to } : null;
}
