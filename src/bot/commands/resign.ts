import { button, buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import { otherSeat } from "../../game/frame.ts";
import { haveBothMoved, resign as resignGame } from "../../match/ending.ts";
import { publicFactsOf } from "../../match/facts.ts";
import { cardOf } from "../../screens/card.ts";
import { customId } from "../../screens/custom-id.ts";
import { choiceOf, matching } from "../../screens/list.ts";
import { footer, nameOf } from "../../screens/names.ts";
import type { Refusal } from "../../screens/words/en.ts";
import type { Seated } from "../../service/games.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { game, optional } from "../options.ts";
import { changeGame, meantGame, namedGame, ownGames } from "../own-games.ts";
import type { Request } from "../request.ts";
import { showBoard } from "../showing.ts";

export const resign = command({
  name: "downfall resign",
  options: { game: optional(game) },

  async run(request) {
    const { named, now, words } = request;
    const found = await meantGame(request, "live");
    // Their own challenge, whose card has the Withdraw button even if the public one is gone.
    if (found === "not-begun" && typeof named === "object")
      return privately(cardOf(named, now, words));
    return ask(request, found);
  },

  complete: {
    async game(request, typed) {
      const { live, sent } = await ownGames(request);
      return matching(
        [...live, ...sent].map((stored) => choiceOf(stored, request)),
        typed,
      );
    },
  },

  controls: {
    resign: async (request) => ask(request, namedGame(request)),

    async "confirm-resign"(request, { detail }) {
      const found = namedGame(request);
      if (typeof found === "string") return found;
      // Someone who agreed to call a game off has not agreed to lose it.
      const { game, refused } = await changeGame(request, found, (match) =>
        detail === "early" && !match.ending && haveBothMoved(match)
          ? "outdated"
          : resignGame(match, found.seat, request.act),
      );
      return showBoard(request, game, { refused });
    },
  },
});

function ask({ words }: Request, found: Seated | Refusal): Reply {
  if (typeof found === "string") return found;
  const { match, ledger, seat } = found;
  if (match.ending) return "game-over";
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
