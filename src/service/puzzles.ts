/** Opening a day's puzzle, and taking a step in it. */
import type { Act } from "../match/match.ts";
import type { Player } from "../match/player.ts";
import { puzzleOn } from "../puzzle/book.ts";
import { dayAt } from "../puzzle/calendar.ts";
import { type Asked, advance, attemptOn, type ProgressRefusal } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { changeDocument, type Versioned } from "../store/documents.ts";
import { playerDocument } from "../store/players.ts";
import { putSolver } from "../store/solvers.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import type { Service } from "./service.ts";

export async function openPuzzle(
  day: number,
  now: number,
): Promise<Puzzle | Refused<"before-first-puzzle" | "puzzle-to-come">> {
  if (day < 1) return refuse("before-first-puzzle");
  return day > dayAt(now) ? refuse("puzzle-to-come") : puzzleOn(day);
}

/** Gives the player as they now are, even if the step was refused. One write, and nothing is owed. */
export async function takeStep(
  { table }: Service,
  read: Versioned<Player>,
  puzzle: Puzzle,
  asked: Asked,
  act: Required<Act>,
): Promise<{ player: Player; refused: ProgressRefusal | undefined } | Refused<"erasing">> {
  const user = read.value.id;
  let refused: ProgressRefusal | undefined;
  const decide = (current: Player): Player | Refused<"erasing"> => {
    if (current.erasing) return refuse("erasing");
    const puzzles = advance(current.puzzles, puzzle, asked, act);
    refused = isRefused(puzzles) ? puzzles : undefined;
    return isRefused(puzzles) || puzzles === current.puzzles ? current : { ...current, puzzles };
  };
  const player = await changeDocument(table, playerDocument(user), decide, read);
  if (isRefused(player)) return player;

  // The try that scored is still on the board, so a retry of its last turn also comes this way.
  const { day, tries, standing, server } = attemptOn(player.puzzles, asked.day);
  const hasScored = !refused && asked.step.kind === "turn" && standing.kind === "scored";
  if (hasScored && standing.tries === tries && server) {
    await putSolver(table, user, { server, day, overPar: standing.turns - puzzle.solution.length });
  }
  return { player, refused };
}
