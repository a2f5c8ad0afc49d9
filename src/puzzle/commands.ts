import { inPlace, privately } from "../discord/answer.ts";
import type { Control } from "../discord/controls.ts";
import type { Message } from "../discord/message.ts";
import { optional, text } from "../discord/options.ts";
import { type Move, readMove, shorten } from "../game/move.ts";
import { checkAdmission } from "../match/actions/admission.ts";
import { command, type Reply } from "../player/command.ts";
import { shared } from "../player/commands/sharing.ts";
import type { Request } from "../player/request.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import type { Refusal } from "../words/en.ts";
import { openPuzzle, takeStep } from "./actions.ts";
import { barToTurning, type Step } from "./model/attempt.ts";
import { dayAt, readDate } from "./model/calendar.ts";
import { streakOf } from "./model/progress.ts";
import {
  puzzleBoard,
  puzzlePreview,
  puzzleWheel,
  type Sitting,
  sittingAt,
  solutionScreen,
} from "./screens/board.ts";
import { readPuzzleId } from "./screens/parts.ts";
import { sharedScore } from "./screens/public.ts";

/** A control that was used on a day's puzzle. */
interface Press {
  readonly request: Request;
  readonly sitting: Sitting;
  /** The version of the attempt that its message showed. */
  readonly seen: number;
  /** What a menu's user picked, or else the end of the control's id. */
  readonly choice: string;
}

export const puzzle = command({
  name: "downfall puzzle",
  options: { date: optional(text(100)) },

  async run(request, { date }) {
    const day = date === undefined ? dayAt(request.now) : readDate(date);
    const sitting = isRefused(day) ? day : await sit(request, day);
    return isRefused(sitting) ? sitting : privately(puzzleBoard(sitting));
  },

  controls: {
    puzzle: onPuzzle(({ sitting }) => privately(puzzleBoard(sitting))),
    "puzzle-board": onPuzzle(({ sitting }) => inPlace(puzzleBoard(sitting))),
    "puzzle-wheel": onPuzzle((press) => look(press, `${press.choice}+1`, puzzleWheel)),
    "puzzle-preview": onPuzzle((press) => look(press, press.choice, puzzlePreview)),
    "puzzle-play": onPuzzle((press) => {
      const reading = readMove(press.choice);
      if (reading.kind === "refused") return reading;
      return act(press, { kind: "turn", move: reading.move });
    }),
    "puzzle-undo": onPuzzle((press) => act(press, { kind: "undo" })),
    "puzzle-restart": onPuzzle((press) => act(press, { kind: "restart" })),
    "puzzle-solution": onPuzzle((press) => act(press, { kind: "solution" })),
    "puzzle-share": onPuzzle(share),
  },
});

async function sit(request: Request, day: number): Promise<Sitting | Refusal> {
  const opened = await openPuzzle(day, request.now);
  if (isRefused(opened)) return opened;
  const sitting = sittingAt(request, day, opened);
  if (sitting.attempt.version > 0) return sitting;
  const server = request.interaction.server?.id ?? null;
  return (await checkAdmission(request, request.player.id, server)) ?? sitting;
}

function onPuzzle(
  handle: (press: Press) => Reply | Promise<Reply>,
): (request: Request, control: Control) => Promise<Reply> {
  return async (request, control) => {
    const shown = readPuzzleId(control);
    if (!shown) return refuse("unknown");
    const sitting = await sit(request, shown.day);
    if (isRefused(sitting)) return sitting;
    const choice = request.interaction.picked ?? shown.more;
    return handle({ request, sitting, seen: shown.version, choice });
  };
}

/** Shows a step towards a turn, and writes nothing. From an old board it brings the current one. */
function look(
  { sitting, seen }: Press,
  turn: string,
  screen: (sitting: Sitting, move: Move) => Message,
): Reply {
  const reading = readMove(turn);
  if (reading.kind === "refused") return reading;
  const { words, attempt, view } = sitting;
  const refused =
    seen === attempt.version ? barToTurning(view, reading.move.wheel) : refuse("old-board");
  if (refused) return inPlace(puzzleBoard(sitting, { note: words.puzzle.notes[refused.code] }));
  return inPlace(screen(sitting, shorten(reading.move)));
}

async function act({ request, sitting, seen }: Press, step: Step): Promise<Reply> {
  const { words, player, interaction } = request;
  const { day } = sitting.attempt;
  const asked = { day, seen, step, server: interaction.server?.id };
  const read = { value: player, version: request.playerVersion };
  const taken = await takeStep(request, read, sitting.puzzle, asked, request.act);
  if (isRefused(taken)) return taken;
  const after = sittingAt({ ...request, player: taken.player }, day, sitting.puzzle);
  const { refused } = taken;
  if (refused) return inPlace(puzzleBoard(after, { note: words.puzzle.notes[refused.code] }));
  if (step.kind === "solution") return inPlace(solutionScreen(after));
  return inPlace(puzzleBoard(after, { animated: step.kind === "turn" }));
}

function share({ request, sitting }: Press): Reply {
  const { player, today, attempt } = sitting;
  if (attempt.standing.kind !== "scored") return refuse("no-score");
  const { day, standing } = attempt;
  const streak = streakOf(player.puzzles, today);
  return shared(request, (words) => sharedScore(words, day, sitting.puzzle, standing, streak));
}
