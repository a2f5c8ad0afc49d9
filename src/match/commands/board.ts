import { assistanceControls } from "../../coach/commands/assistance.ts";
import { stepControls } from "../../coach/commands/replay.ts";
import { type Answer, privately } from "../../discord/answer.ts";
import { game, optional } from "../../discord/options.ts";
import { command, type Reply } from "../../player/command.ts";
import { isMuted } from "../../player/model/person.ts";
import { placeIn, type Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { isWaiting, ownGames, type Seated } from "../kinds/games.ts";
import { beganWithWarning } from "../model/match.ts";
import { boardOf } from "../screens/board.ts";
import { cardOf } from "../screens/card.ts";
import { currentGames } from "./games.ts";
import { namedGame, onOwnGame } from "./meant-game.ts";
import { rematchControls } from "./rematch.ts";
import { completeLive, showBoard } from "./showing.ts";

export const board = command({
  name: "downfall board",
  options: { game: optional(game) },

  async run(request) {
    if (request.named) return openNamed(request);
    const own = await ownGames(request, request.player, request.now);
    const waiting = own.live.filter(isWaiting);
    const [only, another] = waiting.length === 1 ? waiting : own.live;
    if (another) return privately(currentGames(request, own));
    const game = only ?? (own.damaged > 0 ? undefined : own.finished[0]);
    if (game) return opened(request, game);
    return refuse(own.damaged > 0 ? "damaged" : "no-game");
  },

  complete: { game: completeLive },

  controls: {
    ...rematchControls,
    ...assistanceControls,
    ...stepControls,
    open: openNamed,

    /** My board, on a public card. */
    board: onOwnGame((request, game, { detail }) => {
      const { match } = game;
      const isStuck = beganWithWarning(match) || isMuted(placeIn(request));
      const isCardBehind = detail === "live" && match.ending && isStuck;
      if (isCardBehind) return { kind: "card", message: cardOf(game, request.now) };
      return opened(request, game);
    }),

    back: onOwnGame((request, game, control) => {
      const animated = (control.match?.version ?? 0) < game.match.turn.version;
      return showBoard(request, { game }, { animated });
    }),

    async next(request, control) {
      const own = await ownGames(request, request.player, request.now);
      const next = own.live.find((game) => isWaiting(game) && game.match.id !== control.match?.id);
      if (next) return opened(request, next);
      return privately(currentGames(request, own, 0, request.words.games.noneWaiting));
    },
  },
});

/** Always a new message: the one that was pressed may be another game's live board. */
function opened(request: Request, game: Seated): Answer {
  return privately(boardOf(game, request, { animated: true }));
}

async function openNamed(request: Request): Promise<Reply> {
  const { named, player, now, words } = request;
  if (typeof named === "object" && named.match.kind === "challenge") {
    const { challenger, invited } = named.match;
    if ([challenger.id, invited].includes(player.id)) return privately(cardOf(named, now, words));
  }
  const game = namedGame(request);
  return isRefused(game) ? game : opened(request, game);
}
