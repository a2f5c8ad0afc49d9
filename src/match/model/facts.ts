import type { PerSeat, Seat } from "../../game/frame.ts";
import { perSeat } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import type { Move } from "../../game/move.ts";
import { type View, viewOf } from "../../game/view.ts";
import { barToOffering } from "./draw.ts";
import { fixtureOf } from "./in-event.ts";
import type { Delivery, Ledger } from "./ledger.ts";
import { type Ending, gameOf, type StartedMatch, type Terms, toMove } from "./match.ts";
import { personAt } from "./occupant.ts";
import type { Fixture } from "./origin.ts";
import { isRematch, scoreOf } from "./rematch.ts";
import { timerOf } from "./timer.ts";

/** What anyone may know of a match. Like a view, it is built from nothing. */
export interface PublicFacts {
  readonly id: string;
  readonly version: number;
  readonly terms: Terms;
  readonly event: Fixture | undefined;
  readonly players: StartedMatch["players"];
  readonly moves: readonly string[];
  /** The same moves, each with its mover. */
  readonly turns: readonly { readonly seat: Seat; readonly move: Move }[];
  readonly toMove: Seat | null;
  readonly deadline: number | null;
  readonly score: PerSeat<number>;
  readonly ending: Ending | null;
  readonly isHelped: boolean;
  /** The whole game, once it is over. A function, so that a list of games replays none. */
  readonly revealed: () => Game | undefined;
  readonly ratingChanges: Ledger["ratingChanges"];
}

export function publicFactsOf(match: StartedMatch, ledger: Ledger): PublicFacts {
  const isTimed = match.terms.hours !== undefined && !match.ending;
  return {
    id: match.id,
    version: match.version,
    terms: match.terms,
    event: fixtureOf(match),
    players: match.players,
    moves: match.record.moves,
    turns: gameOf(match).turns.map(({ seat, move }) => ({ seat, move })),
    toMove: toMove(match),
    deadline: isTimed ? timerOf(match, ledger.timer).deadline : null,
    score: scoreOf(match),
    ending: match.ending,
    isHelped: match.helped === true,
    revealed: () => (match.ending ? gameOf(match) : undefined),
    ratingChanges: perSeat((seat) => (personAt(match, seat) ? ledger.ratingChanges[seat] : null)),
  };
}

/** What one player may know of a live match: all that a live board is drawn from. */
export interface PlayerFacts extends PublicFacts {
  readonly view: View;
  readonly isRematch: boolean;
  readonly isReminded: boolean;
  /** Until when the player to move is away. */
  readonly awayUntil: number | null;
  readonly drawOffer: StartedMatch["draw"]["offer"];
  readonly mayOfferDraw: boolean;
  /** Why notices are not reaching them. */
  readonly trouble: Delivery["trouble"];
}

export function playerFactsOf(match: StartedMatch, ledger: Ledger, seat: Seat): PlayerFacts {
  const { stage, awayUntil } = timerOf(match, ledger.timer);
  return {
    ...publicFactsOf(match, ledger),
    view: viewOf(gameOf(match), seat),
    isRematch: isRematch(match),
    isReminded: match.terms.hours !== undefined && stage !== "running",
    awayUntil,
    drawOffer: match.draw.offer,
    mayOfferDraw: !barToOffering(match, seat),
    trouble: ledger.deliveries[seat].trouble,
  };
}
