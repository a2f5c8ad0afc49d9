/** A player's boards, and the lists that lead to them. */

import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { type Message, withLink } from "../../discord/message.ts";
import { integer, optional } from "../../discord/options.ts";
import { command, type Handler, on, type Reply } from "../../player/handlers.ts";
import { isMuted } from "../../player/model/person.ts";
import type { Request } from "../../player/request.ts";
import { LIMITS } from "../../system/limits.ts";
import { isRefused } from "../../system/refusal.ts";
import { setAbsence } from "../actions/away.ts";
import {
  type GameList,
  listFinished,
  listGames,
  viewCurrent,
  viewGame,
  viewMatch,
  viewNext,
} from "../actions/games.ts";
import { isFinished, type PlayerFacts } from "../model/facts.ts";
import { seatOf } from "../model/occupant.ts";
import { boardOf } from "../screens/board.ts";
import { cardOf, wordsOfCard } from "../screens/card.ts";
import {
  BACK,
  COME_BACK,
  GAMES,
  HISTORY,
  MOVES,
  MY_BOARD,
  NEXT_GAME,
  OPEN,
} from "../screens/controls.ts";
import { awayScreen, GAMES_A_PAGE, gamesScreen, historyScreen } from "../screens/list.ts";
import { movesScreen } from "../screens/moves.ts";
import { completeLive, gameOption, showBoard } from "./showing.ts";

export const games = command({
  name: "downfall games",
  options: {},
  run: async (request) => privately(listed(request, await listGames(request))),
});

export const boardHandlers: Handler[] = [
  command({
    name: "downfall board",
    options: { game: optional(gameOption) },
    run: (request, { game }) => showCurrent(request, game),
    complete: { game: completeLive },
  }),

  on(OPEN, (request, { game }) => showCurrent(request, game)),

  on(MY_BOARD, async (request, { game, from }) => {
    const facts = await viewGame(request, game);
    if (isRefused(facts)) return facts;
    const isStuck = [facts.place, request.here].some((place) => place && isMuted(place));
    const isCardBehind = from === "live" && isFinished(facts) && isStuck;
    if (isCardBehind)
      return {
        kind: "card",
        message: cardOf(facts, request.now, wordsOfCard(facts, request.here)),
      };
    return opened(request, facts);
  }),

  on(BACK, async (request, { game, seen }) => {
    const facts = await viewGame(request, game);
    return showBoard(request, facts, { animated: !isRefused(facts) && seen < facts.turnVersion });
  }),

  on(MOVES, async (request, { game, cursor }) => {
    const facts = await viewGame(request, game);
    if (isRefused(facts)) return facts;
    return (cursor ? inPlace : privately)(movesScreen(request.words, facts, cursor));
  }),

  on(NEXT_GAME, async (request, { game }) => {
    const next = await viewNext(request, game);
    if (next.kind === "game") return opened(request, next);
    return privately(listed(request, next, { title: request.words.games.noneWaiting }));
  }),

  games,
  on(GAMES, async (request, { cursor }) =>
    inPlace(listed(request, await listGames(request), { cursor })),
  ),
  on(HISTORY, async (request, { cursor }) =>
    inPlace(historyScreen(await listFinished(request, GAMES_A_PAGE, cursor), request)),
  ),

  command({
    name: "downfall away",
    options: { days: integer(0, LIMITS.awayDays) },
    run: (request, { days }) => stayAway(request, days),
  }),
  on(COME_BACK, (request) => stayAway(request, 0)),
];

/** The match that is named, or else whatever the user is playing. */
export async function showCurrent(request: Request, game: string | undefined): Promise<Reply> {
  const found = await (game === undefined ? viewCurrent(request) : viewMatch(request, game));
  if (isRefused(found)) return found;
  if (found.kind === "list") return privately(listed(request, found));
  if (found.kind === "challenge") return privately(cardOf(found, request.now, request.words));
  return opened(request, found);
}

/** Always a new message: the one that was pressed may be another game's live board. */
function opened(request: Request, game: PlayerFacts): Answer {
  return privately(boardOf(game, request, { animated: true }));
}

function listed(
  request: Request,
  list: GameList,
  showing: { cursor?: string; title?: string } = {},
): Message {
  const { words, person, now, links, interaction } = request;
  const screen = gamesScreen(list, request, { ...showing, inBotDm: interaction.inBotDm });
  if (!list.live.some((game) => game.toMove === seatOf(game, person.id))) return screen;
  const pass = { to: "waiting", user: person.id, locale: person.locale, at: now } as const;
  return withLink(screen, words.links.allByHand, links?.to(pass));
}

async function stayAway(request: Request, days: number): Promise<Reply> {
  const outcome = await setAbsence(request, days);
  if (isRefused(outcome)) return outcome;
  return inPlace(awayScreen({ ...request, player: outcome.player }, outcome));
}
