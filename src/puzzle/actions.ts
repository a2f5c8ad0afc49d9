/** Opening a day's puzzle, taking a step in it, and a server's daily post. */

import type { Wheel } from "../game/frame.ts";
import type { View } from "../game/view.ts";
import { barByOperator } from "../match/actions/admission.ts";
import { changePlayer } from "../player/kinds/players.ts";
import { type Attempt, dayAt, type Progress } from "../player/model/puzzles.ts";
import type { Caller } from "../player/request.ts";
import { waking } from "../store/due.ts";
import { change } from "../store/items.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { dailyPostKind, putSolver } from "./kinds.ts";
import { barToTurning, type Step, viewAt } from "./model/attempt.ts";
import { puzzleOn } from "./model/book.ts";
import type { DailyPost } from "./model/post.ts";
import { advance, attemptOn, type ProgressRefusal } from "./model/progress.ts";
import type { Puzzle } from "./model/puzzle.ts";

/** A player at a day's puzzle. */
export interface PuzzleFacts {
  readonly kind: "puzzle";
  readonly today: number;
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  readonly attempt: Attempt;
  readonly view: View;
}

type Unopened = Refused<"before-first-puzzle" | "puzzle-to-come" | "not-served" | "erasing">;

/** A step that the puzzle refuses comes with the puzzle as it stands. */
export type PuzzleOutcome =
  | PuzzleFacts
  | (Unopened & { readonly puzzle?: undefined })
  | (ProgressRefusal & { readonly puzzle: PuzzleFacts });

function puzzleFactsOf(progress: Progress, day: number, puzzle: Puzzle, now: number): PuzzleFacts {
  const attempt = attemptOn(progress, day);
  const view = viewAt(puzzle, attempt);
  return { kind: "puzzle", today: dayAt(now), puzzle, progress, attempt, view };
}

export async function openPuzzle(caller: Caller, day: number): Promise<PuzzleFacts | Unopened> {
  const { player, act } = caller;
  if (day < 1) return refuse("before-first-puzzle");
  if (day > dayAt(act.at)) return refuse("puzzle-to-come");
  const facts = puzzleFactsOf(player.puzzles, day, await puzzleOn(day), act.at);
  return facts.attempt.version > 0 ? facts : ((await barByOperator(caller)) ?? facts);
}

/** The attempt that a board showed. */
export interface Shown {
  readonly day: number;
  readonly version: number;
}

/** The puzzle, if that wheel can be turned in it now. It writes nothing. */
export async function checkPuzzleTurn(
  caller: Caller,
  { day, version }: Shown,
  wheel: Wheel,
): Promise<PuzzleOutcome> {
  const puzzle = await openPuzzle(caller, day);
  if (isRefused(puzzle)) return puzzle;
  const isCurrent = version === puzzle.attempt.version;
  const refused = isCurrent ? barToTurning(puzzle.view, wheel) : refuse("old-board");
  return refused ? { ...refused, puzzle } : puzzle;
}

/** One write, and nothing is owed. */
export async function takeStep(
  caller: Caller,
  { day, version: seen }: Shown,
  step: Step,
): Promise<PuzzleOutcome> {
  const { table, here, act } = caller;
  const opened = await openPuzzle(caller, day);
  if (isRefused(opened)) return opened;
  const { puzzle } = opened;
  const asked = { day, seen, step, server: here.server ?? undefined };
  let refused: ProgressRefusal | undefined;
  const player = await changePlayer(table, caller.player.id, (current) => {
    if (current.erasing) return refuse("erasing");
    const puzzles = advance(current.puzzles, puzzle, asked, act);
    refused = isRefused(puzzles) ? puzzles : undefined;
    return isRefused(puzzles) || puzzles === current.puzzles ? current : { ...current, puzzles };
  });
  if (isRefused(player)) return player;
  const facts = puzzleFactsOf(player.puzzles, day, puzzle, act.at);
  if (refused) return { ...refused, puzzle: facts };

  // The try that scored is still on the board, so a retry of its last turn also comes this way.
  const { tries, standing, server } = facts.attempt;
  if (step.kind === "turn" && standing.kind === "scored" && standing.tries === tries) {
    const overPar = standing.turns - puzzle.solution.length;
    await putSolver(table, player.id, { server, day, overPar });
  }
  return facts;
}

interface Wanted {
  /** Undefined leaves it as it is. */
  readonly isOn: boolean | undefined;
  /** The lobby has been set or cleared, so a post that was lost may have somewhere to go. */
  readonly hasMoved: boolean;
  /** The one that Discord gives the server, which serves while its managers have chosen none. */
  readonly locale: string;
}

/** For the action that sets a server up, which has checked who may. */
export function setUpDailyPost(
  { table, here: { channel }, act }: Caller,
  server: string,
  { isOn, hasMoved, locale }: Wanted,
): Promise<DailyPost> {
  const address = dailyPostKind.at(server);
  const decide = (post: DailyPost): DailyPost => {
    if (isOn === false) return post.state === "off" ? post : { ...post, state: "off" };
    if (isOn) return { ...post, state: "on", channel, locale };
    return hasMoved && post.state !== "off" ? { ...post, state: "on", locale } : post;
  };
  // The worker writes this item too, and must not wake itself.
  return change(table, address, decide, { also: () => waking(address.key, act.at) });
}
