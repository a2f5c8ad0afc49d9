import { type Answer, inPlace, privately } from "../discord/answer.ts";
import { type Message, withLink } from "../discord/message.ts";
import { optional, text } from "../discord/options.ts";
import { pickingHandlers } from "../match/commands/picking.ts";
import type { Showing } from "../match/screens/board.ts";
import { command, type Handler, on, type Reply } from "../player/handlers.ts";
import { dayAt } from "../player/model/puzzles.ts";
import type { Request } from "../player/request.ts";
import { shared } from "../server/commands.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import {
  checkPuzzleTurn,
  openPuzzle,
  type PuzzleFacts,
  type PuzzleOutcome,
  type Shown,
  takeStep,
} from "./actions.ts";
import type { Step } from "./model/attempt.ts";
import { readDate } from "./model/calendar.ts";
import { counts, streakOn } from "./model/progress.ts";
import { puzzleBoard, puzzlePicker, solutionQuestion, solutionScreen } from "./screens/board.ts";
import {
  GIVE_UP,
  PUZZLE,
  PUZZLE_BOARD,
  PUZZLE_TURN,
  RESTART,
  SHARE_SCORE,
  SOLUTION,
  UNDO,
} from "./screens/parts.ts";
import { sharedScore } from "./screens/public.ts";

export const puzzle = command({
  name: "downfall puzzle",
  options: { date: optional(text(100)) },
  async run(request, { date }) {
    const day = date === undefined ? dayAt(request.now) : readDate(date);
    return isRefused(day) ? day : open(request, day, privately);
  },
});

export const puzzleHandlers: Handler[] = [
  puzzle,
  on(PUZZLE, (request, { day }) => open(request, day, privately)),
  on(PUZZLE_BOARD, (request, { day }) => open(request, day, inPlace)),

  ...pickingHandlers(PUZZLE_TURN, {
    async open(request, shown, wheel) {
      const facts = await checkPuzzleTurn(request, shown, wheel);
      if (isRefused(facts)) return show(request, facts);
      return { kind: "open", picker: puzzlePicker(facts, request) };
    },
    play: (request, shown, move) => take(request, shown, { kind: "turn", move }),
  }),
  on(UNDO, (request, shown) => take(request, shown, { kind: "undo" })),
  on(RESTART, (request, shown) => take(request, shown, { kind: "restart" })),
  on(SOLUTION, async (request, shown) => {
    const facts = await openPuzzle(request, shown.day);
    if (isRefused(facts)) return facts;
    const { attempt, today } = facts;
    const isAtStake = attempt.version === shown.version && counts(attempt, today);
    if (isAtStake) return inPlace(solutionQuestion(request.words, facts));
    return take(request, shown, { kind: "solution" });
  }),
  on(GIVE_UP, (request, shown) => take(request, shown, { kind: "solution" })),

  on(SHARE_SCORE, async (request, { day }) => {
    const facts = await openPuzzle(request, day);
    if (isRefused(facts)) return facts;
    const { standing } = facts.attempt;
    if (standing.kind !== "scored") return refuse("no-score");
    const streak = streakOn(facts.progress, day);
    return shared(request, (words) => sharedScore(words, day, facts.puzzle, standing, streak));
  }),
];

async function open(
  request: Request,
  day: number,
  answer: (message: Message) => Answer,
): Promise<Reply> {
  const facts = await openPuzzle(request, day);
  return isRefused(facts) ? facts : answer(boardOf(facts, request));
}

async function take(request: Request, shown: Shown, step: Step): Promise<Reply> {
  const facts = await takeStep(request, shown, step);
  if (step.kind === "solution" && !isRefused(facts)) return inPlace(solutionScreen(facts, request));
  return show(request, facts, step.kind === "turn");
}

function show(request: Request, outcome: PuzzleOutcome, animated = false): Reply {
  if (!isRefused(outcome)) return inPlace(boardOf(outcome, request, { animated }));
  if (!outcome.puzzle) return outcome;
  const note = request.words.puzzle.notes[outcome.code];
  return inPlace(boardOf(outcome.puzzle, request, { note }));
}

function boardOf(facts: PuzzleFacts, request: Request, showing?: Showing): Message {
  const { links, words, person, here, now } = request;
  const issued = { user: person.id, locale: person.locale, at: now };
  const url = links?.to({ to: "puzzle", day: facts.attempt.day, server: here.server, ...issued });
  return withLink(puzzleBoard(facts, request, showing), words.links.byHand, url);
}
