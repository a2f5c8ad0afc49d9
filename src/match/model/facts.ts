/** What may be known of a match. Like a view, facts are built from nothing, and are safe to send. */

import { type PerSeat, perSeat, type Seat } from "../../game/frame.ts";
import type { Move } from "../../game/move.ts";
import type { GameRecord } from "../../game/record.ts";
import { type View, viewOf } from "../../game/view.ts";
import type { Place } from "../../player/model/person.ts";
import type { Refused } from "../../system/refusal.ts";
import { editionOf } from "./debts.ts";
import { barToOffering } from "./draw.ts";
import { fixtureOf } from "./in-event.ts";
import type { Delivery, Ledger } from "./ledger.ts";
import {
  type Challenge,
  type Ending,
  gameOf,
  isRevealed,
  type Match,
  placeOf,
  type StartedMatch,
  type State,
  stateOf,
  type Terms,
  toMove,
} from "./match.ts";
import { type Occupant, personAt } from "./occupant.ts";
import type { Fixture } from "./origin.ts";
import { canRematch, isRematch, scoreOf } from "./rematch.ts";
import { keptByTakeBack } from "./solo.ts";
import { lastMomentOf, timerOf } from "./timer.ts";

interface CommonFacts {
  readonly id: string;
  readonly version: number;
  readonly state: State;
  readonly terms: Terms;
  readonly startedAt: number;
  readonly changedAt: number;
}

export interface ChallengeFacts
  extends CommonFacts,
    Pick<
      Challenge,
      | "kind"
      | "place"
      | "challenger"
      | "invited"
      | "invitedName"
      | "invitedNickname"
      | "first"
      | "closed"
    > {}

/** What anyone may know of a game. */
export interface PublicFacts extends CommonFacts {
  readonly kind: "game";
  /** A game against the computer has none. */
  readonly place: Place | undefined;
  readonly event: Fixture | undefined;
  readonly players: StartedMatch["players"];
  readonly moves: readonly string[];
  /** The same moves, each with its mover. */
  readonly turns: readonly { readonly seat: Seat; readonly move: Move }[];
  readonly playedAt: readonly number[];
  readonly toMove: Seat | null;
  readonly deadline: number | null;
  readonly score: PerSeat<number>;
  readonly ending: Ending | null;
  readonly rematch: StartedMatch["rematch"];
  readonly isHelped: boolean;
  /** The game whose first moves it began with. */
  readonly from: { readonly match: string; readonly moves: number } | undefined;
  /** It holds both faces, so it is there only once they are no secret. */
  readonly record: GameRecord | undefined;
  readonly ratingChanges: Ledger["ratingChanges"];
}

export type MatchFacts = ChallengeFacts | PublicFacts;

export interface FinishedFacts extends PublicFacts {
  readonly ending: Ending;
  readonly record: GameRecord;
}

/** Whether a game may be shown whole. An ending is not enough: a game taken back goes on. */
export function isFinished<F extends PublicFacts>(facts: F): facts is F & FinishedFacts {
  return facts.record !== undefined;
}

function commonFactsOf(match: Match): CommonFacts {
  const { id, version, terms, startedAt, changedAt } = match;
  return { id, version, state: stateOf(match), terms, startedAt, changedAt };
}

/** The channel in which someone asked for a game may be private. */
function withoutChannels<T extends Occupant>(occupant: T): T {
  return "channels" in occupant ? { ...occupant, channels: undefined } : occupant;
}

export function challengeFactsOf(challenge: Challenge): ChallengeFacts {
  const { kind, place, invited, invitedName, invitedNickname, first, closed } = challenge;
  const challenger = withoutChannels(challenge.challenger);
  const common = commonFactsOf(challenge);
  return {
    ...common,
    kind,
    place,
    challenger,
    invited,
    invitedName,
    invitedNickname,
    first,
    closed,
  };
}

export function publicFactsOf(match: StartedMatch, ledger: Ledger): PublicFacts {
  const { origin } = match;
  const fixture = fixtureOf(match);
  const timer = timerOf(match, ledger.timer);
  const isTimed = match.terms.hours !== undefined && !match.ending;
  return {
    ...commonFactsOf(match),
    kind: "game",
    place: placeOf(match),
    event: fixture && { ...fixture, endsAt: lastMomentOf(match, timer) },
    players: perSeat((seat) => withoutChannels(match.players[seat])),
    moves: match.record.moves,
    turns: gameOf(match).turns.map(({ seat, move }) => ({ seat, move })),
    playedAt: match.playedAt,
    toMove: toMove(match),
    deadline: isTimed ? timer.deadline : null,
    score: scoreOf(match),
    ending: match.ending,
    rematch: match.rematch,
    isHelped: match.helped === true,
    from: origin.kind === "solo" ? origin.from : undefined,
    record: isRevealed(match) ? match.record : undefined,
    ratingChanges: perSeat((seat) => (personAt(match, seat) ? ledger.ratingChanges[seat] : null)),
  };
}

export function factsOf({ match, ledger }: { match: Match; ledger: Ledger }): MatchFacts {
  return match.kind === "challenge" ? challengeFactsOf(match) : publicFactsOf(match, ledger);
}

/** What one player may know of their game: all that a board is drawn from. */
export interface PlayerFacts extends PublicFacts {
  readonly view: View;
  /** The version at which the present turn began. A board from before it is outdated. */
  readonly turnVersion: number;
  readonly isRematch: boolean;
  readonly isReminded: boolean;
  /** Until when the player to move is away. */
  readonly awayUntil: number | null;
  readonly drawOffer: StartedMatch["draw"]["offer"];
  readonly mayOfferDraw: boolean;
  /** For a week after its end. */
  readonly mayRematch: boolean;
  readonly mayTakeBack: boolean;
  readonly awaitsRatings: boolean;
  /** The id of their live board in their DMs. */
  readonly dmBoard: string | undefined;
  /** Why notices are not reaching them. */
  readonly trouble: Delivery["trouble"];
  /** Changes whenever their board's content does. */
  readonly edition: string;
  /** The act that last changed the match, and the DM that its answer replaces, if there is one. */
  readonly redraw: { readonly act: string | undefined; readonly message: string } | undefined;
}

export function playerFactsOf(
  match: StartedMatch,
  ledger: Ledger,
  seat: Seat,
  redrawing?: string,
): PlayerFacts {
  const { terms, ending } = match;
  const { stage, awayUntil } = timerOf(match, ledger.timer);
  const { board, trouble } = ledger.deliveries[seat];
  return {
    ...publicFactsOf(match, ledger),
    view: viewOf(gameOf(match), seat),
    turnVersion: match.turn.version,
    isRematch: isRematch(match),
    isReminded: terms.hours !== undefined && stage !== "running",
    awayUntil,
    drawOffer: match.draw.offer,
    mayOfferDraw: !barToOffering(match, seat),
    mayRematch: canRematch(match, seat, ending?.at ?? 0),
    mayTakeBack: keptByTakeBack(match, seat) !== undefined,
    awaitsRatings: terms.rated && ending?.aborted === false && !ledger.counted,
    dmBoard: board?.message,
    trouble,
    edition: editionOf(match, ledger),
    redraw: redrawing ? { act: match.acts.at(-1), message: redrawing } : undefined,
  };
}

/** What an action on a player's game gives. A refusal has the game too, if it is theirs to see. */
export type GameOutcome<Code extends string = never> =
  PlayerFacts | (Refused<Code | "no-such-game" | "not-begun"> & { readonly game?: PlayerFacts });
