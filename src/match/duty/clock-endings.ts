/** How a game ends when its clock does. */

import type { Seat } from "../../game/frame.ts";
import { changeKnownPlayer } from "../../player/kinds/players.ts";
import { spare } from "../../player/model/away.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { changeMatch, type Stored } from "../kinds/matches.ts";
import { giveUpOn, haveBothMoved, timeOut } from "../model/ending.ts";
import { fixtureOf } from "../model/in-event.ts";
import type { Match, StartedMatch } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";

/**
 * Saves what time has made of a match, unless someone has changed it since it was read. It is the
 * same conditional write as a move's, so a move that races a deadline has one outcome.
 */
export async function saveIfUnchanged(
  { table }: Service,
  read: Stored,
  next: Match | Refused,
  act: Act,
): Promise<Match | Refused> {
  const { stored, refused } = await changeMatch(table, read, act, ({ version }) =>
    version === read.match.version ? next : refuse("overtaken"),
  );
  return refused ?? stored.match;
}

/** Ends the game of a player whom no reminder could reach: with no result, if they can be spared. */
export async function endUnreached(
  service: Service,
  stored: Stored<StartedMatch>,
  seat: Seat,
  act: Act,
): Promise<Match | Refused> {
  const { match, ledger } = stored;
  const person = personAt(match, seat);
  const reachedAt = Math.max(match.startedAt, ledger.deliveries[seat].reachedAt);
  // A game that would have no result anyway, or is an event's, uses up nothing.
  const spared =
    person &&
    haveBothMoved(match) &&
    !fixtureOf(match) &&
    (await changeKnownPlayer(service.table, person.id, (known) => spare(known, reachedAt, act.at)));
  const end = isRefused(spared) ? timeOut : giveUpOn;
  return saveIfUnchanged(service, stored, end(match, seat, act), act);
}
