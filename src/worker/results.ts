import { otherSeat, perSeat, SEATS, type Seat } from "../game/frame.ts";
import { pointsFor } from "../match/ending.ts";
import type { Ending, StartedMatch } from "../match/match.ts";
import { count, holds, ratingOf, release } from "../match/player.ts";
import { UNRATED } from "../match/rating.ts";
import { keepLedger } from "../store/lease.ts";
import { changeKnownPlayer, readPlayer } from "../store/players.ts";
import { addToHistory, countVersus, putRanks } from "../store/results.ts";
import type { Visit } from "./visit.ts";

/** Takes a match that has ended off its players' lists, and applies its result once. */
export async function countResult(visit: Visit): Promise<void> {
  const { table, match, ledger } = visit;
  if (match.kind === "challenge") {
    for (const user of [match.challenger.id, match.invited]) {
      if (user) await changeKnownPlayer(table, user, (player) => release(player, [match.id]));
    }
  } else if (match.ending) {
    const started = { ...visit, match };
    if (match.terms.rated && !match.ending.aborted) await freezeRatings(started, match.ending);
    for (const seat of SEATS) await countFor(started, match.ending, seat);
  }
  ledger.counted = true;
  // They have done their job, and must not outlive a player who deletes their data.
  ledger.ratings = null;
}

/** Saved before either is changed, so that a second try rates against the same figures. */
async function freezeRatings(visit: Visit<StartedMatch>, { at }: Ending): Promise<void> {
  const { table, match, ledger, lease } = visit;
  if (ledger.ratings) return;
  const players = await Promise.all(
    SEATS.map((seat) => match.players[seat] && readPlayer(table, match.players[seat].id)),
  );
  const ratings = perSeat((seat) => {
    const player = players[SEATS.indexOf(seat)];
    return player ? ratingOf(player, at) : UNRATED;
  });
  if (!(await keepLedger(table, lease, { ...ledger, ratings })))
    throw new Error("The lease ran out.");
  ledger.ratings = ratings;
}

async function countFor(visit: Visit<StartedMatch>, ending: Ending, seat: Seat): Promise<void> {
  const { table, match, ledger } = visit;
  const { id, players, place } = match;
  const [person, rival] = [players[seat], players[otherSeat(seat)]];
  if (!person) return;
  const { at } = ending;
  const points = ending.aborted || match.computer ? undefined : pointsFor(ending, seat);
  const opponent = ledger.ratings?.[otherSeat(seat)];

  // The rows come first: while the id is on the player's list, a second try will write them again.
  if (holds(await readPlayer(table, person.id), id)) {
    await addToHistory(table, person.id, { id, at });
    if (rival && points !== undefined)
      await countVersus(table, [person.id, rival.id], { id, points });
  }
  const outcome = { id, at, name: person.name, server: place.server, points, opponent };
  const player = await changeKnownPlayer(table, person.id, (known) => count(known, outcome));
  if (opponent && !player.erasing) await putRanks(table, player);
}
