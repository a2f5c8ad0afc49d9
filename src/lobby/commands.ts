import { privately } from "../discord/answer.ts";
import { lines, mentionChannel } from "../discord/markup.ts";
import { withEvents } from "../event/screens/list.ts";
import { clockOption, modeOption, postChallenge } from "../match/commands/challenge.ts";
import type { ChallengeFacts } from "../match/model/facts.ts";
import { boardOf } from "../match/screens/board.ts";
import { cardOf, wordsOfChannel } from "../match/screens/card.ts";
import { FIND_GAME } from "../match/screens/controls.ts";
import { placeWarning } from "../match/screens/permissions.ts";
import { command, type Handler, on, type Reply } from "../player/handlers.ts";
import type { Request } from "../player/request.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import { queueChallenge, seekGame, viewLobby } from "./actions.ts";
import type { Wish } from "./model.ts";
import { LOBBY, lobbyScreen } from "./screens.ts";

export const lobby = command({ name: "downfall lobby", options: {}, run: showLobby });

export const lobbyHandlers: Handler[] = [
  command({
    name: "downfall play",
    options: {
      mode: { ...modeOption, description: (words) => words.lobby.anyMode },
      clock: { ...clockOption, description: (words) => words.lobby.anyClock },
    },
    run: (request, { mode, clock }) => findGame(request, { mode, hours: clock }),
  }),
  on(FIND_GAME, (request) => findGame(request, {})),
  lobby,
  on(LOBBY, showLobby),
];

async function findGame(request: Request, wish: Wish): Promise<Reply> {
  const { interaction, here, words, now } = request;
  if (interaction.inBotDm) return refuse("lobby-in-dm");
  const sought = await seekGame(request, wish);
  if (isRefused(sought)) return sought;
  const say = words.lobby;
  if (sought.how === "taken") {
    const board = boardOf(sought.facts, request, { note: say.found });
    return privately({
      ...board,
      content: lines(board.content, placeWarning(words, sought.facts)),
    });
  }

  const { facts, how } = sought;
  const channel = facts.place?.channel ?? here.channel;
  const isOpen = facts.kind === "challenge";
  const isHere = how === "posted" && channel === here.channel;
  if (isOpen && isHere && !interaction.server?.hidesAnswers) return postChallenge(request, facts);
  const card = cardOf(facts, now, words);
  const where = isHere ? say.queuedIn : how === "posted" ? say.postedIn : say.waitingIn;
  const note = isOpen ? where({ channel: mentionChannel(channel) }) : say.found;
  return privately({ ...card, content: lines(`> ${note}`, card.content) });
}

/** Queues a typed challenge. Gives a note for its card if the lobby will not pair it. */
export async function joinQueue(
  request: Request,
  facts: ChallengeFacts,
): Promise<string | undefined> {
  const unpaired = await queueChallenge(request, facts);
  const say = wordsOfChannel(facts).lobby;
  if (unpaired?.why === "no-room") return say.unqueued;
  return unpaired && say.outside({ channel: mentionChannel(unpaired.lobby) });
}

async function showLobby(request: Request): Promise<Reply> {
  if (request.interaction.inBotDm) return refuse("lobby-in-dm");
  const view = await viewLobby(request);
  const screen = lobbyScreen(view, request.here.channel, request);
  return privately(withEvents(request.words, screen, view.events));
}
