import { privately } from "../../discord/answer.ts";
import { button, buttons, matching } from "../../discord/components.ts";
import { type Control, customId } from "../../discord/controls.ts";
import { lines } from "../../discord/markup.ts";
import { game, optional } from "../../discord/options.ts";
import { otherSeat } from "../../game/frame.ts";
import { command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { type DrawStep, negotiateDraw, resignGame } from "../actions/endings.ts";
import { ownGames, type Seated } from "../kinds/games.ts";
import { haveBothMoved } from "../model/ending.ts";
import { publicFactsOf } from "../model/facts.ts";
import { cardOf } from "../screens/card.ts";
import { choiceOf } from "../screens/list.ts";
import { footer, nameOf } from "../screens/names.ts";
import { meantGame, onOwnGame } from "./meant-game.ts";
import { completeLive, showBoard } from "./showing.ts";

export const draw = command({
  name: "downfall draw",
  options: { game: optional(game) },
  async run(request) {
    const game = await meantGame(request, "live");
    return isRefused(game) ? game : take(request, game, "offer");
  },
  complete: { game: completeLive },
  controls: {
    draw: onOwnGame((request, game, control) => take(request, game, "offer", control)),
    "accept-draw": onOwnGame((request, game, control) => take(request, game, "accept", control)),
    "decline-draw": onOwnGame((request, game, control) => take(request, game, "decline", control)),
  },
});

async function take(
  request: Request,
  game: Seated,
  step: DrawStep,
  control?: Control,
): Promise<Reply> {
  const seen = control?.match?.version;
  return showBoard(request, await negotiateDraw(request, game, { step, seen }, request.act));
}

export const resign = command({
  name: "downfall resign",
  options: { game: optional(game) },

  async run(request) {
    const { named, now, words } = request;
    const found = await meantGame(request, "live");
    if (!isRefused(found)) return ask(request, found);
    // Its card has the Withdraw button, even if the public one is gone.
    const isOwnChallenge = found.code === "not-begun" && typeof named === "object";
    return isOwnChallenge ? privately(cardOf(named, now, words)) : found;
  },

  complete: {
    async game(request, typed) {
      const { live, sent } = await ownGames(request, request.player, request.now);
      return matching(
        [...live, ...sent].map((stored) => choiceOf(stored, request)),
        typed,
      );
    },
  },

  controls: {
    resign: onOwnGame(ask),
    "confirm-resign": onOwnGame(async (request, game, { detail }) => {
      const consent = { onlyToCallOff: detail === "early" };
      return showBoard(request, await resignGame(request, game, consent, request.act));
    }),
  },
});

function ask({ words }: Request, { match, ledger, seat }: Seated): Reply {
  if (match.ending) return refuse("game-over");
  const say = words.resign;
  const facts = publicFactsOf(match, ledger);
  const isEarly = !haveBothMoved(match);
  const question = (isEarly ? say.askEarly : say.ask)(nameOf(words, facts, otherSeat(seat)));
  const confirm = customId("confirm-resign", facts, isEarly ? "early" : "");
  return privately({
    content: lines(question, footer(words, facts, seat)),
    rows: buttons(
      button(confirm, say.confirm, { style: "red" }),
      button(customId("back", facts), say.cancel),
    ),
  });
}
