import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import { otherSeat } from "../../game/frame.ts";
import { haveBothMoved } from "../../match/ending.ts";
import { publicFactsOf } from "../../match/facts.ts";
import { cardOf } from "../../screens/card.ts";
import { customId } from "../../screens/custom-id.ts";
import { choiceOf, matching } from "../../screens/list.ts";
import { footer, nameOf } from "../../screens/names.ts";
import { resignGame } from "../../service/endings.ts";
import type { Seated } from "../../service/games.ts";
import { ownGames } from "../../service/games.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { meantGame, onOwnGame } from "../meant-game.ts";
import { game, optional } from "../options.ts";
import type { Request } from "../request.ts";
import { showBoard } from "../showing.ts";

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
