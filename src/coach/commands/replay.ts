import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { MOST_CHOICES } from "../../discord/components.ts";
import type { Message } from "../../discord/message.ts";
import { optional } from "../../discord/options.ts";
import { listFinished } from "../../match/actions/games.ts";
import { gameOption } from "../../match/commands/showing.ts";
import { REPLAY, WATCH } from "../../match/screens/controls.ts";
import { withReplayLink } from "../../match/screens/links.ts";
import { choicesOf } from "../../match/screens/list.ts";
import { watchScreen } from "../../match/screens/watch.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { followGame, openReplay } from "../actions/following.ts";
import { APART, REVIEW, STEP } from "../screens/controls.ts";
import { reviewScreen } from "../screens/review.ts";
import { stepScreen } from "../screens/step.ts";
import { summaryScreen } from "../screens/summary.ts";

export const replayHandlers: Handler[] = [
  command({
    name: "downfall replay",
    options: { game: optional(gameOption) },
    slow: true,
    run: (request, { game }) => summarise(request, game),
    complete: {
      game: async (request, typed) =>
        choicesOf((await listFinished(request, MOST_CHOICES)).items, request, typed),
    },
  }),
  on(REPLAY, (request, { game }) => summarise(request, game), { slow: true }),

  on(STEP, async (request, { game, face, moves, key }) => {
    const finished = await openReplay(request, game);
    if (isRefused(finished)) return finished;
    if (moves > finished.moves.length) return refuse("unknown");
    return show(key, stepScreen(finished, request, { face, moves }));
  }),

  on(REVIEW, async (request, { game, key }) => {
    const finished = await openReplay(request, game);
    if (isRefused(finished)) return finished;
    if (!finished.seat) return refuse("not-a-player");
    return show(key, reviewScreen(request.words, finished, finished.seat));
  }),

  on(WATCH, async (request, { game, isRefresh }) => {
    const facts = await followGame(request, game);
    if (isRefused(facts)) return facts;
    return (isRefresh ? inPlace : privately)(watchScreen(request.words, facts));
  }),
];

async function summarise(request: Request, game: string | undefined): Promise<Reply> {
  const finished = await openReplay(request, game);
  if (isRefused(finished)) return finished;
  return privately(
    withReplayLink(summaryScreen(finished, request), finished, request.words, request.links),
  );
}

function show(key: string, message: Message): Answer {
  return key === APART ? privately(message) : inPlace(message);
}
