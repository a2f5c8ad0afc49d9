/** Facts as the page is sent them. Each field is listed, so that a new fact stays here by default. */

import { otherSeat, type PerSeat, perSeat } from "../game/frame.ts";
import { viewOf } from "../game/view.ts";
import { isOfferedDraw } from "../match/model/draw.ts";
import {
  type FinishedFacts,
  isFinished,
  type PlayerFacts,
  type PublicFacts,
} from "../match/model/facts.ts";
import { gameOf } from "../match/model/match.ts";
import { personAt } from "../match/model/occupant.ts";
import { plainName } from "../match/screens/names.ts";
import type { Player } from "../player/model/player.ts";
import type { Caller } from "../player/request.ts";
import type { PuzzleFacts } from "../puzzle/actions.ts";
import { isOver } from "../puzzle/model/attempt.ts";
import { counts, streakOf } from "../puzzle/model/progress.ts";
import { afterTurns } from "../puzzle/model/puzzle.ts";
import type { Words } from "../words/en.ts";
import { languageOf, languageOfPlayer, wordsIn } from "../words/languages.ts";
import type { Ask, Ending, GameSheet, PuzzleSheet, ReplaySheet, Sheet } from "./protocol.ts";

function namesOf(words: Words, facts: PublicFacts): PerSeat<string> {
  return perSeat((seat) => plainName(words, facts, seat));
}

function endingOf({ reason, winner, aborted, by }: Ending): Ending {
  return { reason, winner, aborted, by };
}

export function commonOf(
  { player, person }: Caller,
  { key }: Ask,
): Pick<Sheet, "language" | "key"> {
  return { language: languageOfPlayer(player, person.locale), key };
}

export function gameSheet(facts: PlayerFacts, player: Player, now: number, key: string): GameSheet {
  const { id, version, view, deadline, ending, drawOffer, mayRematch } = facts;
  const language = languageOfPlayer(player, personAt(facts, view.seat)?.locale ?? "");
  return {
    kind: "game",
    language,
    key,
    id,
    version,
    names: namesOf(wordsIn(language), facts),
    view,
    warnings: player.settings.warnings,
    timeLeft: deadline === null ? null : deadline - now,
    isDrawOffered: isOfferedDraw(drawOffer, view.seat),
    ending: ending && endingOf(ending),
    mayRematch,
    other: isFinished(facts) ? viewOf(gameOf(facts), otherSeat(view.seat)) : null,
  };
}

export function puzzleSheet(
  { today, puzzle, progress, attempt, view }: PuzzleFacts,
  withSolution: boolean,
): Omit<PuzzleSheet, "language" | "key"> {
  const { day, version, tries, standing } = attempt;
  return {
    kind: "puzzle",
    day,
    version,
    view,
    par: puzzle.solution.length,
    tries,
    isOver: isOver(view),
    counts: counts(attempt, today),
    score: standing.kind === "scored" ? { turns: standing.turns, tries: standing.tries } : null,
    streak: streakOf(progress, today),
    solution: withSolution ? afterTurns(puzzle, puzzle.solution) : undefined,
  };
}

export function replaySheet(facts: FinishedFacts, locale: string, key: string): ReplaySheet {
  const language = languageOf(locale);
  const views = perSeat((seat) => viewOf(gameOf(facts), seat));
  return {
    kind: "replay",
    language,
    key,
    // Its link can be shared in any server, so it has no nicknames.
    names: namesOf({ ...wordsIn(language), readIn: null }, facts),
    views,
    ending: endingOf(facts.ending),
  };
}
