import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { MOST_CHOICES, matching } from "../../discord/components.ts";
import type { Control } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import { game, optional } from "../../discord/options.ts";
import { finishedGames, ownGames } from "../../match/kinds/games.ts";
import { wasTakenBack } from "../../match/model/match.ts";
import { choiceOf } from "../../match/screens/list.ts";
import { type Command, command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { APART, type Finished, readStep } from "../screens/controls.ts";
import { reviewScreen } from "../screens/review.ts";
import { stepScreen } from "../screens/step.ts";
import { summaryScreen } from "../screens/summary.ts";
import { openedGame } from "./opened-game.ts";

export const replay = command({
  name: "downfall replay",
  options: { game: optional(game) },
  slow: true,

  async run(request) {
    if (request.named) return tell(request, await openedGame(request));
    const { finished, live } = await ownGames(request, request.player, request.now);
    return tell(
      request,
      finished[0] ?? refuse(live.length === 1 ? "still-live" : "no-finished-game"),
    );
  },

  complete: {
    async game(request, typed) {
      const { matches } = await finishedGames(request, request.player.id, MOST_CHOICES);
      return matching(
        matches.map((stored) => choiceOf(stored, request)),
        typed,
      );
    },
  },

  controls: { replay: async (request) => tell(request, await openedGame(request)) },
});

/** These answer at once and in place, so they cannot be the controls of a slow command. */
export const stepControls: Command["controls"] = {
  async step(request, control) {
    const finished = ifFinished(await openedGame(request));
    if (isRefused(finished)) return finished;
    const step = readStep(request.interaction.picked ?? control.detail);
    if (!step || step.moves > finished.match.record.moves.length) return refuse("unknown");
    return show(control, stepScreen(finished, request, step));
  },

  async review(request, control) {
    const finished = ifFinished(await openedGame(request));
    if (isRefused(finished)) return finished;
    if (!finished.seat) return refuse("not-a-player");
    return show(control, reviewScreen(request.words, finished, finished.seat));
  },
};

type Found = Omit<Finished, "ending"> | Refusal;

/** The gate of every screen of a replay. A game that was taken back goes on, with the same faces. */
function ifFinished(found: Found): Finished | Refusal {
  if (isRefused(found)) return found;
  const { ending } = found.match;
  return ending && !wasTakenBack(found.match) ? { ...found, ending } : refuse("still-live");
}

function tell(request: Request, found: Found): Reply {
  const finished = ifFinished(found);
  return isRefused(finished) ? finished : privately(summaryScreen(finished, request));
}

function show({ detail }: Control, message: Message): Answer {
  return detail.endsWith(APART) ? privately(message) : inPlace(message);
}
