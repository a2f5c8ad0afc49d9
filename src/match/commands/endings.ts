/** Draws, resigning, and what may follow the end: a rematch, and sharing. */

import { inPlace, privately } from "../../discord/answer.ts";
import type { Control } from "../../discord/controls.ts";
import { optional } from "../../discord/options.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { barToSharing, shared } from "../../server/commands.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { type DrawStep, negotiateDraw, resignGame } from "../actions/endings.ts";
import { listGames, shareGame, viewGame, viewMeantGame } from "../actions/games.ts";
import { turnDownRematch, wantRematch } from "../actions/rematches.ts";
import type { PlayerFacts } from "../model/facts.ts";
import { boardOf, resignQuestion } from "../screens/board.ts";
import {
  ACCEPT_DRAW,
  CONFIRM_RESIGN,
  DECLINE_DRAW,
  DECLINE_REMATCH,
  KEEP_PLAYING,
  OFFER_DRAW,
  REMATCH,
  RESIGN,
  SHARE_GAME,
} from "../screens/controls.ts";
import { rematchBegun } from "../screens/ending.ts";
import { choicesOf } from "../screens/list.ts";
import { resultPost } from "../screens/watch.ts";
import { showCurrent } from "./board.ts";
import { completeLive, gameOption, showBoard } from "./showing.ts";

export const endingHandlers: Handler[] = [
  command({
    name: "downfall draw",
    options: { game: optional(gameOption) },
    run: async (request, { game }) =>
      showBoard(request, await negotiateDraw(request, game, { step: "offer" })),
    complete: { game: completeLive },
  }),
  onDraw(OFFER_DRAW, "offer"),
  onDraw(ACCEPT_DRAW, "accept"),
  onDraw(DECLINE_DRAW, "decline"),

  command({
    name: "downfall resign",
    options: { game: optional(gameOption) },
    async run(request, { game }) {
      const facts = await viewMeantGame(request, game, "live");
      // Its card has the Withdraw button, even if the public one is gone.
      const isOwnChallenge = isRefused(facts) && facts.code === "not-begun";
      return isOwnChallenge ? showCurrent(request, game) : askToResign(request, facts);
    },
    complete: {
      async game(request, typed) {
        const { live, sent } = await listGames(request);
        return choicesOf([...live, ...sent], request, typed);
      },
    },
  }),
  on(RESIGN, async (request, { game }) => askToResign(request, await viewGame(request, game))),
  on(CONFIRM_RESIGN, async (request, { game, onlyToCallOff }) =>
    showBoard(request, await resignGame(request, game, { onlyToCallOff })),
  ),
  // The question is a message of its own, and a board in its place would be a second one.
  on(KEEP_PLAYING, async ({ words }) => inPlace({ content: words.resign.cancelled })),

  // One button offers, accepts and then opens the rematch.
  on(REMATCH, async (request, { game, seen }) => {
    const outcome = await wantRematch(request, game);
    if (outcome.kind !== "rematch") return showBoard(request, outcome);
    const { rematch, view, version, dmBoard, trouble } = outcome.before;
    const isAccepting = rematch?.by !== view.seat && seen < version;
    // The worker is about to send this very board, and one is enough.
    const getsDms = request.player.settings.dms && dmBoard && !trouble;
    if (isAccepting && getsDms) return privately(rematchBegun(request.words, outcome.game));
    return privately(boardOf(outcome.game, request, { animated: true }));
  }),
  on(DECLINE_REMATCH, async (request, { game }) =>
    showBoard(request, await turnDownRematch(request, game)),
  ),

  on(SHARE_GAME, async (request, { game }) => {
    const facts = barToSharing(request) ?? (await shareGame(request, game));
    return isRefused(facts)
      ? facts
      : shared(request, (words) => resultPost(words, facts, request.links));
  }),
];

function onDraw(button: Control, step: DrawStep): Handler {
  return on(button, async (request, { game, seen }) =>
    showBoard(request, await negotiateDraw(request, game, { step, seen })),
  );
}

function askToResign(request: Request, facts: PlayerFacts | Refusal): Reply {
  if (isRefused(facts)) return facts;
  if (facts.ending) return showBoard(request, { ...refuse("game-over"), game: facts });
  return privately(resignQuestion(request.words, facts));
}
