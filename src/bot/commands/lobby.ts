import { publicFactsOf } from "../../match/facts.ts";
import { withEvents } from "../../screens/event/list.ts";
import { lobbyScreen } from "../../screens/lobby.ts";
import { resultPost, watchScreen } from "../../screens/watch.ts";
import { openEventsIn } from "../../service/event/finding.ts";
import { viewLobby } from "../../service/lobby.ts";
import { shareGame } from "../../service/sharing.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { inPlace, privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { askerOf } from "../event/meant-event.ts";
import { onOwnGame } from "../meant-game.ts";
import { openedGame } from "../opened-game.ts";
import { placeIn, type Request } from "../request.ts";
import { barToSharing, shared } from "../sharing.ts";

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
