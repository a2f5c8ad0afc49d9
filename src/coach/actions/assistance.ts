/** Hints, taking back, and trying again. */

import { type EntryRefusal, takeSeat } from "../../match/actions/admission.ts";
import { viewGame } from "../../match/actions/games.ts";
import {
  changeGame,
  changeOwnGame,
  factsAt,
  findOwnGame,
  type Seated,
  seatedAt,
} from "../../match/kinds/games.ts";
import { openMatch } from "../../match/kinds/reservations.ts";
import type { GameOutcome, PlayerFacts } from "../../match/model/facts.ts";
import type { Identity } from "../../match/model/id.ts";
import { gameOf, hasActed, isRevealed, type StartedMatch } from "../../match/model/match.ts";
import { keptByTakeBack } from "../../match/model/solo.ts";
import { computerOf, withComputersMoves } from "../../match/model/turn.ts";
import type { Caller } from "../../player/request.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import {
  barToHelp,
  closeTakenBack,
  type HelpRefusal,
  isPlayable,
  markHelped,
  startBranch,
} from "../model/assistance.ts";

interface HelpRequest {
  /** The version of the board on which it was asked for. */
  readonly seen: number;
  /** The player has agreed to the game being marked as helped. */
  readonly mayMark: boolean;
}

/** A hint may be shown only once the game is saved as helped, which takes the player's consent. */
export function allowHint(
  caller: Caller,
  id: string,
  { seen, mayMark }: HelpRequest,
): Promise<GameOutcome<HelpRefusal>> {
  return changeOwnGame<HelpRefusal>(caller, id, (match) => {
    if (match.ending) return refuse("game-over");
    return barToHelp(match, seen) ?? (mayMark ? markHelped(match, caller.act) : match);
  });
}

type TakeBackRefusal = HelpRefusal | "nothing-to-take-back" | EntryRefusal;

/** The game that goes on from before the last turn. */
export interface TakenBack {
  readonly kind: "taken-back";
  readonly game: PlayerFacts;
  /** The original was over, and stays as it was. A live one has closed. */
  readonly wasFinished: boolean;
}

/** Taking back would mark this game as helped, and its player has not agreed to that. */
interface NeedsConsent {
  readonly kind: "needs-consent";
  readonly game: PlayerFacts;
}

export async function takeBack(
  caller: Caller,
  id: string,
  { seen, mayMark }: HelpRequest,
): Promise<TakenBack | NeedsConsent | Exclude<GameOutcome<TakeBackRefusal>, PlayerFacts>> {
  const { act } = caller;
  const original = await findOwnGame(caller, id);
  if (isRefused(original)) return original;
  const { match, seat } = original;
  const refused = (
    why: Refused<TakeBackRefusal>,
  ): Refused<TakeBackRefusal> & { game: PlayerFacts } => ({
    ...why,
    game: factsAt(original),
  });
  // Pressed again, the button leads to where the game went on.
  if (match.ending?.next) {
    const game = await viewGame(caller, match.ending.next);
    if (isRefused(game)) return refused(refuse("game-over"));
    return { kind: "taken-back", game, wasFinished: false };
  }
  const moves = keptByTakeBack(match, seat);
  const bar = barToHelp(match, seen);
  if (bar || moves === undefined) return refused(bar ?? refuse("nothing-to-take-back"));
  if (!mayMark && !match.helped && !match.ending) {
    return { kind: "needs-consent", game: factsAt(original) };
  }

  const game = await openBranch(caller, original, moves);
  if (isRefused(game)) return game;
  // A move that came meanwhile has been confirmed, so its game stays.
  await changeGame(caller, original, act, (current) =>
    current.turn.version === match.turn.version ? closeTakenBack(current, game.id, act) : current,
  );
  return { kind: "taken-back", game, wasFinished: isRevealed(match) };
}

/** Starts a game against the computer from a position of a finished one. */
export async function tryAgain(
  caller: Caller,
  id: string,
  moves: number,
): Promise<GameOutcome<EntryRefusal | "still-live" | "nothing-to-try">> {
  const original = await findOwnGame(caller, id);
  if (isRefused(original)) return original;
  if (!isRevealed(original.match)) return refuse("still-live");
  if (!isPlayable(gameOf(original.match), moves)) return refuse("nothing-to-try");
  return openBranch(caller, original, moves);
}

/** Its id follows from the position, so a double click makes one game. One that has gone on is passed. */
async function openBranch(
  caller: Caller,
  original: Seated,
  moves: number,
): Promise<PlayerFacts | Refused<EntryRefusal>> {
  const { person, act, random } = caller;
  const { match: from, seat } = original;
  const { at } = act;

  async function prepare(identity: Identity): Promise<StartedMatch | Refused<EntryRefusal>> {
    const refused = await takeSeat(caller, identity.id, { leaving: [from.id] });
    if (refused) return refused;
    // Ending the new game would show the original's faces. The act's id is kept for closing it.
    await changeGame(caller, original, { at }, (current) => markHelped(current, { at }));
    const match = startBranch(identity, { from, moves, seat, person }, act);
    return withComputersMoves(match, act, computerOf(random));
  }

  for (let attempt = 1; ; attempt++) {
    const idSource = `attempt ${attempt} by the ${seat} of ${from.id} after ${moves} moves`;
    const stored = await openMatch(caller, { idSource, owner: person.id }, prepare);
    if (isRefused(stored)) return stored;
    const game = seatedAt(stored, person.id);
    if (game && (isUntouched(game, moves) || hasActed(game.match, act.id))) return factsAt(game);
  }
}

function isUntouched({ match, seat }: Seated, moves: number): boolean {
  const since = gameOf(match).turns.slice(moves);
  return !match.ending && !since.some((turn) => turn.seat === seat);
}
