/** Looking after games, and the players in them. */

import { inPlace, privately } from "../../discord/answer.ts";
import { type Choice, MOST_CHOICES, matching } from "../../discord/components.ts";
import { integer, oneOf, optional, text, user, yesOrNo } from "../../discord/options.ts";
import { gameIdIn, gameOption } from "../../match/commands/showing.ts";
import { STATES, type State } from "../../match/model/match.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import type { Request } from "../../player/request.ts";
import { LONGEST_REASON, MOST_HOURS } from "../../system/limits.ts";
import { isRefused } from "../../system/refusal.ts";
import { adminOf } from "../actions/access.ts";
import {
  extendClocks,
  inspectGame,
  searchGames,
  stopGame,
  suggestGames,
} from "../actions/games.ts";
import { lookUpPlayer } from "../actions/player.ts";
import { readStatus } from "../actions/status.ts";
import { inspectionScreen } from "../screens/inspection.ts";
import {
  ADMIN_GAMES,
  adminLabel,
  INSPECT,
  playerScreen,
  searchScreen,
  stoppedLine,
} from "../screens/lists.ts";
import { statusText } from "../screens/status.ts";

/** Two long names a line must still fit in one message. */
const GAMES_SHOWN = 8;
const AUDITS_SHOWN = 3;

export const adminHandlers: Handler[] = [
  command({
    name: "downfall-admin inspect",
    options: { game: gameOption, faces: optional(yesOrNo) },
    run: (request, { game = "", faces = true }) => inspect(request, game, faces),
    complete: { game: completeInScope("live", "over") },
  }),
  on(INSPECT, (request, { game }) => inspect(request, game, true)),

  command({
    name: "downfall-admin games",
    options: {
      player: optional(user),
      state: optional(oneOf(STATES, (words, state) => words.states[state])),
    },
    run: (request, { player = "", state = "live" }) =>
      search(request, { state, player, cursor: "" }),
  }),
  on(ADMIN_GAMES, search),

  command({
    name: "downfall-admin player",
    options: { player: user },
    async run(request, { player }) {
      const report = await lookUpPlayer(adminOf(request), player);
      return isRefused(report) ? report : privately(playerScreen(report, request));
    },
  }),

  command({
    name: "downfall-admin end",
    options: { game: gameOption, reason: text(LONGEST_REASON) },
    complete: { game: completeInScope("live") },
    async run(request, { game = "", reason }) {
      const facts = await stopGame(adminOf(request), game, reason);
      return isRefused(facts)
        ? facts
        : privately(stoppedLine(request.words, facts, `\`${facts.id}\``));
    },
  }),

  command({
    name: "downfall-admin status",
    options: {},
    async run(request) {
      const status = await readStatus(adminOf(request));
      return isRefused(status) ? status : privately(statusText(request.words, status));
    },
  }),

  command({
    name: "downfall-admin extend",
    options: { hours: integer(1, MOST_HOURS) },
    run: async (request, { hours }) =>
      (await extendClocks(adminOf(request), hours)) ??
      privately(request.words.admin.extended({ hours })),
  }),
];

async function inspect(request: Request, game: string, faces: boolean): Promise<Reply> {
  const report = await inspectGame(adminOf(request), game, { faces, audits: AUDITS_SHOWN });
  return isRefused(report) ? report : privately(inspectionScreen(report, request, faces));
}

async function search(
  request: Request,
  wanted: { state: State; player: string; cursor: string },
): Promise<Reply> {
  const { state, player, cursor } = wanted;
  const page = await searchGames(adminOf(request), { state, player, cursor }, GAMES_SHOWN);
  return isRefused(page) ? page : inPlace(searchScreen(request.words, page, wanted));
}

function completeInScope(
  ...states: State[]
): (request: Request, typed: string) => Promise<Choice[]> {
  return async (request, typed) => {
    const wanted = { typed: gameIdIn(typed), most: MOST_CHOICES };
    const games = await suggestGames(adminOf(request), states, wanted);
    const choices = games.map((facts) => ({
      name: adminLabel(request.words, facts),
      value: facts.id,
    }));
    return matching(choices, typed);
  };
}
