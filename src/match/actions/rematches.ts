import { otherSeat } from "../../game/frame.ts";
import { readPlayer } from "../../player/kinds/players.ts";
import type { Player, SeatRefusal } from "../../player/model/player.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { type Changed, changeGame, type Seated, seatedAt } from "../kinds/games.ts";
import { readMatch } from "../kinds/matches.ts";
import { type BlockRefusal, barToInviting, openMatch, reserveSeat } from "../kinds/reservations.ts";
import type { Identity } from "../model/id.ts";
import { hasActed, type StartedMatch } from "../model/match.ts";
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

type RematchRefusal = "no-rematch" | "opponent-busy" | BlockRefusal | SeatRefusal;

export interface Rematched extends Changed<"no-rematch"> {
  /** The new game, once both have agreed to it. */
  readonly rematch?: Seated;
}

/** Offers a rematch, accepts one that is on offer, or finds one that has begun. */
export async function wantRematch(
  service: Service,
  player: Player,
  found: Seated,
  act: Required<Act>,
): Promise<Rematched | Refused<RematchRefusal>> {
  const { match, seat } = found;
  const isAgreed = match.rematch?.state === "accepted" || isOfferedRematch(match, seat);
  if (isAgreed || match.origin.kind === "solo") return begin(service, player, found, act);

  const opponent = personAt(match, otherSeat(seat));
  const isNew = opponent && !hasActed(match, act.id);
  const bar = isNew && (await barToInviting(service, player, opponent.id));
  if (bar) return bar;
  const { game, refused } = await changeGame(service, found, act, (current) =>
    offerRematch(current, seat, act),
  );
  // Offers that cross are an agreement.
  if (isOfferedRematch(game.match, seat)) return begin(service, player, game, act);
  return { game, refused: game.match.rematch?.state === "offered" ? undefined : refused };
}

export function turnDownRematch(
  service: Service,
  game: Seated,
  act: Act,
): Promise<Changed<"no-offer">> {
  return changeGame(service, game, act, (match) => declineRematch(match, game.seat, act));
}

/** The new match comes first, and its id follows from the old: a second try only finds it. */
async function begin(
  service: Service,
  player: Player,
  before: Seated,
  act: Act,
): Promise<Rematched | Refused<RematchRefusal>> {
  const { id, rematch: agreed } = before.match;
  const stored =
    agreed?.state === "accepted"
      ? await readMatch(service.table, agreed.id)
      : await openMatch(service, { seed: `rematch of ${id}`, owner: player.id }, (identity) =>
          prepare(service, player, before, identity, act),
        );
  if (isRefused(stored)) return stored;
  const rematch = stored && seatedAt(stored, player.id);
  if (!rematch) return refuse("no-rematch");
  const { game } = await changeGame(service, before, act, (match) =>
    linkRematch(match, before.seat, rematch.match.id, act),
  );
  return { game, rematch };
}

async function prepare(
  service: Service,
  player: Player,
  { match: before, seat }: Seated,
  identity: Identity,
  act: Act,
): Promise<StartedMatch | Refused<RematchRefusal>> {
  const { table, random } = service;
  if (!canRematch(before, seat, act.at)) return refuse("no-rematch");
  const person = personAt(before, otherSeat(seat));
  const opponent = person && (await readPlayer(table, person.id));
  if (opponent?.blocked.includes(player.id)) return refuse("blocked");
  const full = await reserveSeat(service, player.id, identity.id, act.at);
  if (full) return full;

  const match = startRematch(identity, { before, accepter: seat }, act, random);
  if (!opponent) return withComputersMoves(match, act, computerOf(random));
  const isBusy = await reserveSeat(service, opponent.id, identity.id, act.at);
  return isBusy ? refuse("opponent-busy") : match;
}
