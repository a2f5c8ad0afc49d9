import { privately } from "../../discord/answer.ts";
import { menu } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { bold, details, lines, mention, timestamp } from "../../discord/markup.ts";
import { user } from "../../discord/options.ts";
import { otherSeat } from "../../game/frame.ts";
import type { Seated } from "../../match/kinds/games.ts";
import { stateOf } from "../../match/model/match.ts";
import { plainName } from "../../match/screens/names.ts";
import { command } from "../../player/command.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import type { Player } from "../../player/model/player.ts";
import type { Request } from "../../player/request.ts";
import { noticeLine, testDmLine } from "../../player/screens/delivery.ts";
import { refuse } from "../../system/refusal.ts";
import { LANGUAGES } from "../../words/languages.ts";
import { lastNoticeOf, lookUpPlayer } from "../actions/games.ts";
import { adminChoiceOf, isOperator, scopeOf } from "./access.ts";

/** With the longest names and reasons, a message holds no more. `games` lists the rest. */
const SHOWN = 4;

export const adminPlayer = command({
  name: "downfall-admin player",
  options: { player: user },

  async run(request, { player: id }) {
    const scope = scopeOf(request);
    if (!scope) return refuse("not-admin");
    const { words } = request;
    const { player, games } = await lookUpPlayer(request, id, scope.server);
    const shown = games.slice(0, SHOWN);
    const live = games.filter(({ match }) => !match.ending).length;
    const options = shown.map(({ match }) => ({
      label: adminChoiceOf(words, match).name,
      value: match.id,
    }));
    return privately({
      content: lines(
        mention(id),
        isOperator(request) && particulars(request, player),
        shown.length > 0 ? words.admin.playersGames(live, shown.length) : words.admin.noGamesOf,
        ...shown.map((game) => entry(request, game)),
      ),
      rows: menu(customId("admin-inspect"), words.admin.inspect, options),
    });
  },
});

function particulars({ words, now }: Request, player: Player): string {
  const { admin, settings: say } = words;
  const { language, animation, dms, warnings } = player.settings;
  const absence = isAway(player, now)
    ? admin.away(mention(player.id), timestamp(player.away.until, "f"))
    : admin.notAway;
  return lines(
    player.erasing && admin.erasing,
    details(
      say.language(LANGUAGES[language ?? ""]?.language.name ?? say.automatic),
      say.animation(animation),
      admin.dms(dms),
      words.danger.setting(warnings),
    ),
    `${absence} ${admin.awayDaysLeft(awayDaysLeft(player, now))}`,
    testDmLine(words, player),
  );
}

function entry(request: Request, game: Seated): string {
  const { words } = request;
  const { match, seat } = game;
  const notice = lastNoticeOf(game);
  // That DMs are off is one of the player's settings, which a manager is not shown.
  const isWithheld = notice?.dm === "off" && !isOperator(request);
  const opponent = bold(plainName(words, match, otherSeat(seat)));
  return lines(
    details(`\`${match.id}\``, words.games.against(opponent), words.states[stateOf(match)]),
    `-# ${noticeLine(words, isWithheld ? { ...notice, dm: "untried" } : notice)}`,
  );
}
