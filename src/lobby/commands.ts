import { openedGame } from "../coach/commands/opened-game.ts";
import { inPlace, privately } from "../discord/answer.ts";
import { lines, mentionChannel } from "../discord/markup.ts";
import { openEventsIn } from "../event/actions/finding.ts";
import { askerOf } from "../event/commands/meant-event.ts";
import { withEvents } from "../event/screens/list.ts";
import { checkAdmission } from "../match/actions/admission.ts";
import { shareGame } from "../match/actions/sharing.ts";
import { clockOption, modeOption, postChallenge } from "../match/commands/challenge.ts";
import { onOwnGame } from "../match/commands/meant-game.ts";
import { seatedAt } from "../match/kinds/games.ts";
import { publicFactsOf } from "../match/model/facts.ts";
import { placeOf } from "../match/model/match.ts";
import { boardOf } from "../match/screens/board.ts";
import { cardOf } from "../match/screens/card.ts";
import { placeWarning } from "../match/screens/permissions.ts";
import { resultPost, watchScreen } from "../match/screens/watch.ts";
import { command, type Reply } from "../player/command.ts";
import { barToSharing, shared } from "../player/commands/sharing.ts";
import { personOf, placeIn, type Request } from "../player/request.ts";
import { isRefused, refuse } from "../system/refusal.ts";
import { seekGame, viewLobby } from "./actions.ts";
import type { Wish } from "./model.ts";
import { lobbyScreen } from "./screens.ts";

export const play = command({
  name: "downfall play",
  options: {
    mode: { ...modeOption, description: (words) => words.lobby.anyMode },
    clock: { ...clockOption, description: (words) => words.lobby.anyClock },
  },
  run: (request, { mode, clock }) => findGame(request, { mode, hours: clock }),
  controls: { "find-game": (request) => findGame(request, {}) },
});

async function findGame(request: Request, wish: Wish): Promise<Reply> {
  const { player, interaction, act, words, now } = request;
  if (interaction.inBotDm) return refuse("lobby-in-dm");
  const unserved = await checkAdmission(request, player.id, placeIn(request).server);
  if (unserved) return unserved;
  const seeker = { player, person: personOf(request), here: placeIn(request), wish };
  const sought = await seekGame(request, seeker, act);
  if (isRefused(sought)) return sought;
  const say = words.lobby;
  // Whoever posted gets no board, even if the game has begun: their first answer may have been public.
  const game = sought.how === "taken" && seatedAt(sought, player.id);
  if (game) {
    const board = boardOf(game, request, { note: say.found });
    return privately({ ...board, content: lines(board.content, placeWarning(words, game.match)) });
  }

  const { match, how } = sought;
  const channel = placeOf(match)?.channel ?? interaction.channel;
  const isOpen = match.kind === "challenge";
  const isHere = how === "posted" && channel === interaction.channel;
  if (isOpen && isHere && !interaction.server?.hidesAnswers) return postChallenge(request, sought);
  const card = cardOf(sought, now, words);
  const where = isHere ? say.queuedIn : how === "posted" ? say.postedIn : say.waitingIn;
  const note = isOpen ? where(mentionChannel(channel)) : say.found;
  return privately({ ...card, content: lines(`> ${note}`, card.content) });
}

export const lobby = command({
  name: "downfall lobby",
  options: {},
  run: showLobby,
  controls: {
    lobby: showLobby,

    async watch(request, { detail }) {
      const game = await openedGame(request);
      if (isRefused(game)) return game;
      const screen = watchScreen(request.words, publicFactsOf(game.match, game.ledger));
      return detail === "again" ? inPlace(screen) : privately(screen);
    },

    share: onOwnGame(async (request, found) => {
      const bar = barToSharing(request);
      if (bar) return bar;
      const { channel } = request.interaction;
      const { game, refused } = await shareGame(request, found, channel, request.act);
      return refused ?? shared(request, (words) => resultPost(words, game));
    }),
  },
});

async function showLobby(request: Request): Promise<Reply> {
  const { interaction, now } = request;
  if (interaction.inBotDm) return refuse("lobby-in-dm");
  const view = await viewLobby(request, placeIn(request), now);
  const place = { server: interaction.server?.id, channel: view.channel };
  const events = await openEventsIn(request, place, askerOf(request));
  return privately(
    withEvents(request.words, lobbyScreen(view, interaction.channel, request), events),
  );
}
