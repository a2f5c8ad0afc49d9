/** Help in a game against the computer. A record only grows, so going back is a new game. */
import { perSeat, type Seat } from "../../game/frame.ts";
import type { Game } from "../../game/game.ts";
import type { Level } from "../../game/rules.ts";
import { end } from "../../match/model/ending.ts";
import type { Identity } from "../../match/model/id.ts";
import { revise, type StartedMatch } from "../../match/model/match.ts";
import { computerIn } from "../../match/model/occupant.ts";
import { openingOf } from "../../match/model/start.ts";
import type { Person } from "../../player/model/person.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";

export type HelpRefusal = "no-help" | "game-over" | "outdated";

/** Why a game gives no help. `seen` is the version of the board on which it was asked for. */
export function barToHelp(match: StartedMatch, seen: number): Refused<HelpRefusal> | undefined {
  if (!computerIn(match)) return refuse("no-help");
  return seen < match.turn.version ? refuse("outdated") : undefined;
}

/** A game that is over is never marked: its result stays counted. */
export function markHelped(match: StartedMatch, act: Act): StartedMatch {
  return match.helped || match.ending ? match : revise(match, act, { helped: true });
}

/** Whether the rules would let a game go on after this many of its moves. */
export function isPlayable({ turns, result }: Game, moves: number): boolean {
  return moves <= turns.length - (result ? 1 : 0);
}

/** A position of an earlier game, and who goes on from it. */
interface Branch {
  readonly from: StartedMatch;
  readonly moves: number;
  readonly seat: Seat;
  readonly person: Person;
}

/** For going on from a game between people. */
const USUAL_LEVEL: Level = "normal";

/** A game against the computer, with another's faces and its first moves. */
export function startBranch(identity: Identity, branch: Branch, act: Act): StartedMatch {
  const { from, moves, seat, person } = branch;
  const computer = { kind: "computer", level: computerIn(from)?.level ?? USUAL_LEVEL } as const;
  const opening = openingOf(
    {
      ...identity,
      terms: { mode: from.terms.mode, rated: false },
      origin: { kind: "solo", from: { match: from.id, moves } },
      players: perSeat((side) => (side === seat ? person : computer)),
    },
    act,
    { ...from.record, moves: from.record.moves.slice(0, moves) },
  );
  const score = from.ending ? opening.score : from.score;
  return { ...opening, score, playedAt: from.playedAt.slice(0, moves), helped: true };
}

/** Closes a live game that goes on as another. */
export function closeTakenBack(match: StartedMatch, next: string, act: Act): StartedMatch {
  const ended = end(match, { reason: "taken-back", winner: null, aborted: true, next }, act);
  return isRefused(ended) ? match : ended;
}
