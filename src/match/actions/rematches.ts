import { otherSeat } from "../../game/frame.ts";
import { readPlayer } from "../../player/kinds/players.ts";
import type { Caller } from "../../player/request.ts";
import { readBan } from "../../server/kinds.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import {
  changeGame,
  changeOwnGame,
  factsAt,
  findOwnGame,
  outcomeFrom,
  type Seated,
  seatedAt,
} from "../kinds/games.ts";
import { readMatch } from "../kinds/matches.ts";
import { type BlockRefusal, barToInviting, openMatch, reserveSeat } from "../kinds/reservations.ts";
import type { GameOutcome, PlayerFacts } from "../model/facts.ts";
import type { Identity } from "../model/id.ts";
import { hasActed, placeOf, type StartedMatch } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";
import {
  canRematch,
  declineRematch,
  isOfferedRematch,
  linkRematch,
  offerRematch,
  startRematch,
} from "../model/rematch.ts";
import { computerOf, withComputersMoves } from "../model/turn.ts";
import { admit, type EntryRefusal } from "./admission.ts";

type RematchRefusal = "no-rematch" | "opponent-busy" | BlockRefusal | EntryRefusal;

/** Both have agreed to it. */
export interface Rematch {
  readonly kind: "rematch";
  readonly before: PlayerFacts;
  readonly game: PlayerFacts;
}

/** Offers a rematch, accepts one that is on offer, or finds one that has begun. */
export async function wantRematch(
  caller: Caller,
  id: string,
): Promise<GameOutcome<RematchRefusal> | Rematch> {
  const { player, act } = caller;
  const found = await findOwnGame(caller, id);
  if (isRefused(found)) return found;
  const { match, seat } = found;
  if (match.rematch?.state === "accepted") return begin(caller, found);
  // A rematch is played where the game was, wherever it is asked for.
  const server = placeOf(match)?.server;
  const unserved = await admit(caller, server);
  if (unserved) return unserved;
  const opponent = personAt(match, otherSeat(seat));
  if (server && opponent && (await readBan(caller.table, server, opponent.id))) {
    return refuse("no-rematch");
  }
  if (isOfferedRematch(match, seat) || match.origin.kind === "solo") return begin(caller, found);

  const isNew = opponent && !hasActed(match, act.id);
  const bar = isNew && (await barToInviting(caller, player, opponent.id));
  if (bar) return bar;
  const offered = await changeGame(caller, found, act, (current) =>
    offerRematch(current, seat, act),
  );
  const { game } = offered;
  // Offers that cross are an agreement.
  if (isOfferedRematch(game.match, seat)) return begin(caller, game);
  return game.match.rematch?.state === "offered" ? factsAt(game) : outcomeFrom(offered);
}

export function turnDownRematch(caller: Caller, id: string): Promise<GameOutcome<"no-offer">> {
  return changeOwnGame(caller, id, (match, seat) => declineRematch(match, seat, caller.act));
}

/** The new match comes first, and its id follows from the old: a second try only finds it. */
async function begin(caller: Caller, before: Seated): Promise<Rematch | Refused<RematchRefusal>> {
  const { table, player, act } = caller;
  const { id, rematch: agreed } = before.match;
  const stored =
    agreed?.state === "accepted"
      ? await readMatch(table, agreed.id)
      : await openMatch(caller, { idSource: `rematch of ${id}`, owner: player.id }, (identity) =>
          prepare(caller, before, identity),
        );
  if (isRefused(stored)) return stored;
  const rematch = stored && seatedAt(stored, player.id);
  if (!rematch) return refuse("no-rematch");
  // The answer is a new message, so the worker must not wait for it to redraw the old board.
  const linked = await changeGame(caller, before, { id: act.id, at: act.at }, (match) =>
    linkRematch(match, before.seat, rematch.match.id, act),
  );
  return { kind: "rematch", before: factsAt(linked.game), game: factsAt(rematch) };
}

async function prepare(
  caller: Caller,
  { match: before, seat }: Seated,
  identity: Identity,
): Promise<StartedMatch | Refused<RematchRefusal>> {
  const { table, random, player, here, act } = caller;
  if (!canRematch(before, seat, act.at)) return refuse("no-rematch");
  const person = personAt(before, otherSeat(seat));
  const opponent = person && (await readPlayer(table, person.id));
  if (opponent?.blocked.includes(player.id)) return refuse("blocked");
  const full = await reserveSeat(caller, player.id, identity.id, act.at);
  if (full) return full;

  const match = startRematch(identity, { before, accepter: seat, here }, act, random);
  if (!opponent) return withComputersMoves(match, act, computerOf(random));
  const isBusy = await reserveSeat(caller, opponent.id, identity.id, act.at);
  return isBusy ? refuse("opponent-busy") : match;
}
