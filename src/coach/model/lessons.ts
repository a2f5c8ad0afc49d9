/** The tutorial is one game, stopped at a few of its turns. The learner sits at the front. */

import type { Wheel } from "../../game/frame.ts";
import { type Game, play, type Turn, type TurnRefusal } from "../../game/game.ts";
import type { Move } from "../../game/move.ts";
import { type GameRecord, replay } from "../../game/record.ts";
import { RULES } from "../../game/rules.ts";
import { viewOf } from "../../game/view.ts";
import { dangerOf } from "../../strategy/danger.ts";
import { stopsFor, waitOn } from "../../strategy/stops.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import type { Words } from "../../words/compiled/types.ts";

const GAME: GameRecord = {
  format: 1,
  rules: RULES.quick,
  offsets: { front: [7, 1, 5, 1, 21], back: [21, 7, 10, 3, 5] },
  moves: [
    ...["1-11", "2+11", "1-10", "4+7", "2-10", "4+8", "5+2", "4-4", "5+8", "1+14", "2-6"],
    ...["5+25", "1-34", "2+14", "4-2", "2-24", "3+15", "2+14", "4-8", "3+24", "5-12", "1-10"],
  ],
};

type Hint = keyof Words["tutorial"]["hints"];

export interface Lesson {
  /** It is in the controls of messages already sent, so it must never change. */
  readonly name: keyof Words["tutorial"]["lessons"];
  /** How many of the game's moves come before it. */
  readonly after: number;
  /** Moves that then leave the game, for a position that it never reached. */
  readonly detour?: readonly string[];
  /** Judged on the position that a turn leaves, so that any turn that gets there will do. */
  readonly goal: (game: Game) => boolean;
  /** For the hint: the wheel that can reach the goal. */
  readonly wheel: Wheel;
  readonly showsBoth?: true;
}

const redIn =
  (number: number, wheel: Wheel): Lesson["goal"] =>
  ({ faces }) =>
    faces.front.wheels[wheel].some((counter) => counter?.number === number);

const hasLanded: Lesson["goal"] = ({ faces }) => faces.front.tray.length > 0;
const redTwoWaits: Lesson["goal"] = ({ faces, rotation }) =>
  waitOn(faces.front, rotation, 4)?.counter?.number === 2;
const dropsOnlyRedTwo: Lesson["goal"] = (game) =>
  redIn(2, 2)(game) && game.turns.at(-1)?.falls.back.length === 0;
const isSafe: Lesson["goal"] = ({ faces, rotation, result }) =>
  !result && !dangerOf(faces.front, rotation);
const hasLost: Lesson["goal"] = ({ result }) => result?.winner === "back";
const hasWon: Lesson["goal"] = ({ result }) => result?.winner === "front";

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  { name: "load", after: 0, goal: redIn(1, 1), wheel: 1 },
  { name: "pass", after: 2, goal: redIn(1, 2), wheel: 1 },
  { name: "shortCut", after: 4, goal: redIn(1, 4), wheel: 2 },
  { name: "locked", after: 6, goal: (game) => redIn(1, 5)(game) || hasLanded(game), wheel: 5 },
  { name: "otherFace", after: 8, goal: hasLanded, wheel: 5, showsBoth: true },
  { name: "saveFive", after: 8, goal: redIn(2, 1), wheel: 1 },
  { name: "shortWay", after: 12, goal: dropsOnlyRedTwo, wheel: 1, showsBoth: true },
  { name: "waits", after: 16, goal: redTwoWaits, wheel: 4 },
  { name: "exposed", after: 18, detour: ["4-14", "1+1"], goal: isSafe, wheel: 4 },
  { name: "lose", after: GAME.moves.length, goal: hasLost, wheel: 5 },
  { name: "win", after: GAME.moves.length, goal: hasWon, wheel: 5 },
  { name: "lastWheel", after: GAME.moves.length, detour: ["2+1", "5-1"], goal: hasWon, wheel: 5 },
];

export function startOf({ name, after, detour = [] }: Lesson): Game {
  const replayed = replay({ ...GAME, moves: [...GAME.moves.slice(0, after), ...detour] });
  if (replayed.kind !== "played") throw new Error(`The lesson "${name}" breaks the rules.`);
  return replayed.game;
}

export interface LessonTry {
  readonly game: Game;
  readonly turn: Turn;
  /** Absent if the turn met the goal. */
  readonly hint?: Hint;
}

export function attempt(lesson: Lesson, move: Move): LessonTry | Refused<TurnRefusal> {
  const played = play(startOf(lesson), move);
  if (played.kind === "refused") return played;
  const { game } = played;
  const turn = game.turns.at(-1);
  if (!turn) throw new Error("A move was played, and left no turn.");
  return lesson.goal(game) ? { game, turn } : { game, turn, hint: hintFor(lesson, game, turn) };
}

/** One turn that meets the goal. */
export function solutionOf(lesson: Lesson): LessonTry {
  for (const { move } of stopsFor(viewOf(startOf(lesson), "front"))) {
    const tried = attempt(lesson, move);
    if (!isRefused(tried) && !tried.hint) return tried;
  }
  throw new Error(`No stop solves the lesson "${lesson.name}".`);
}

function hintFor(lesson: Lesson, game: Game, { move, falls }: Turn): Hint {
  if (move.wheel !== lesson.wheel) return "otherWheel";
  if (hasLost(game)) return "outOfOrder";
  if (lesson.name === "waits" || lesson.name === "exposed") return lesson.name;
  if (lesson.name === "shortWay" && falls.back.length > 0) return "helped";
  const landed = falls.front.some(({ opening }) => opening.to.kind === "tray");
  return landed && lesson.name === "lose" ? "inOrder" : "further";
}
