/** Hints, taking back, and trying again. */

import {
  type Changed,
  changeGame,
  readListed,
  type Seated,
  seatedAt,
} from "../match/kinds/games.ts";
import { openMatch, reserveSeat } from "../match/kinds/reservations.ts";
import type { Identity } from "../match/model/id.ts";
import { gameOf, hasActed, isRevealed, type StartedMatch } from "../match/model/match.ts";
import { keptByTakeBack } from "../match/model/solo.ts";
import { computerOf, withComputersMoves } from "../match/model/turn.ts";
import type { Person } from "../player/model/person.ts";
import type { SeatRefusal } from "../player/model/player.ts";
import type { Service } from "../store/service.ts";
import type { Act } from "../system/act.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import {
  barToHelp,
  closeTakenBack,
  type HelpRefusal,
  isPlayable,
  markHelped,
  startBranch,
} from "./model/assistance.ts";

/** Marks the game, which must be saved before a hint is shown. */
export function allowHint(
  service: Service,
  game: Seated,
  seen: number,
  act: Act,
): Promise<Changed<HelpRefusal>> {
  return changeGame<HelpRefusal>(service, game, act, (match) =>
    match.ending ? refuse("game-over") : (barToHelp(match, seen) ?? markHelped(match, act)),
  );
}

type TakeBackRefusal = HelpRefusal | "nothing-to-take-back";

/** Gives the game that goes on from before the last turn. A live original closes once that exists. */
export async function takeBack(
  service: Service,
  original: Seated,
  { person, seen }: { person: Person; seen: number },
  act: Required<Act>,
): Promise<Changed<TakeBackRefusal> | Refused<SeatRefusal>> {
  const { match, seat } = original;
  if (match.ending?.next) return goOn(service, original, match.ending.next, person);
  const moves = keptByTakeBack(match, seat);
  const refused = barToHelp(match, seen);
  if (refused || moves === undefined) {
    return { game: original, refused: refused ?? refuse("nothing-to-take-back") };
  }

  const game = await openBranch(service, original, { person, moves }, act);
  if (isRefused(game)) return game;
  // A move that came meanwhile has been confirmed, so its game stays.
  await changeGame(service, original, act, (current) =>
    current.turn.version === match.turn.version
      ? closeTakenBack(current, game.match.id, act)
      : current,
  );
  return { game };
}

/** Pressed again, the button leads to where the game went on. */
async function goOn(
  service: Service,
  original: Seated,
  next: string,
  { id: user }: Person,
): Promise<Changed<"game-over">> {
  const [stored] = (await readListed(service, [next])).matches;
  const game = stored && seatedAt(stored, user);
  return game ? { game } : { game: original, refused: refuse("game-over") };
}

/** Starts a game against the computer from a position of a finished one. */
export async function tryAgain(
  service: Service,
  original: Seated,
  asked: { person: Person; moves: number },
  act: Required<Act>,
): Promise<Seated | Refused<SeatRefusal | "still-live" | "nothing-to-try">> {
  if (!isRevealed(original.match)) return refuse("still-live");
  if (!isPlayable(original.match, asked.moves)) return refuse("nothing-to-try");
  return openBranch(service, original, asked, act);
}

/** Its id follows from the position, so a double click makes one game. One that has gone on is passed. */
async function openBranch(
  service: Service,
  original: Seated,
  { person, moves }: { person: Person; moves: number },
  act: Required<Act>,
): Promise<Seated | Refused<SeatRefusal>> {
  const { match: from, seat } = original;
  const { at } = act;

  async function prepare(identity: Identity): Promise<StartedMatch | Refused<SeatRefusal>> {
    const full = await reserveSeat(service, person.id, identity.id, at, [from.id]);
    if (full) return full;
    // Ending the new game would show the original's faces. The act's id is kept for closing it.
    await changeGame(service, original, { at }, (current) => markHelped(current, { at }));
    const match = startBranch(identity, { from, moves, seat, person }, act);
    return withComputersMoves(match, act, computerOf(service.random));
  }

  for (let attempt = 1; ; attempt++) {
    const seed = `attempt ${attempt} by the ${seat} of ${from.id} after ${moves} moves`;
    const stored = await openMatch(service, { seed, owner: person.id }, prepare);
    if (isRefused(stored)) return stored;
    const game = seatedAt(stored, person.id);
    if (game && (isUntouched(game, moves) || hasActed(game.match, act.id))) return game;
  }
}

function isUntouched({ match, seat }: Seated, moves: number): boolean {
  return (
    !match.ending &&
    !gameOf(match)
      .turns.slice(moves)
      .some((turn) => turn.seat === seat)
  );
}
