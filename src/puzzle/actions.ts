/** Opening a day's puzzle, and taking a step in it. */

import { playerDocument } from "../player/kinds/players.ts";
import type { Player } from "../player/model/player.ts";
import { changeDocument, type Versioned } from "../store/documents.ts";
import { waking } from "../store/due.ts";
import type { Service } from "../store/service.ts";
import type { Act } from "../system/act.ts";
import { isRefused, type Refused, refuse } from "../system/refusal.ts";
import { postDocument, putSolver } from "./kinds.ts";
import { puzzleOn } from "./model/book.ts";
import { dayAt } from "./model/calendar.ts";
import type { DailyPost } from "./model/post.ts";
import { type Asked, advance, attemptOn, type ProgressRefusal } from "./model/progress.ts";
import type { Puzzle } from "./model/puzzle.ts";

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

interface Wanted extends Pick<DailyPost, "channel" | "locale"> {
  /** Undefined leaves it as it is. */
  readonly isOn: boolean | undefined;
  /** The lobby has been set or cleared, so a post that was lost may have somewhere to go. */
  readonly hasMoved: boolean;
}

export function setUpDailyPost(
  { table }: Service,
  server: string,
  { isOn, hasMoved, channel, locale }: Wanted,
  act: Act,
): Promise<DailyPost> {
  const document = postDocument(server);
  // The worker writes this item too, and must not wake itself.
  const waker = { ...document, attributes: () => waking(document.key, act.at) };
  return changeDocument(table, waker, (post): DailyPost => {
    if (isOn === false) return post.state === "off" ? post : { ...post, state: "off" };
    if (isOn) return { ...post, state: "on", channel, locale };
    return hasMoved && post.state !== "off" ? { ...post, state: "on", locale } : post;
  });
}
