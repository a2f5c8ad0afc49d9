import { inPlace } from "../../discord/answer.ts";
import { button, buttons, menu } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { bold, details, lines, timestamp } from "../../discord/markup.ts";
import { oneOf, optional, user } from "../../discord/options.ts";
import { otherSeat, type Seat } from "../../game/frame.ts";
import { readListed } from "../../match/kinds/games.ts";
import { fitsSearch, searchMatches } from "../../match/kinds/lists.ts";
import { type Match, STATES, type State } from "../../match/model/match.ts";
import { plainName } from "../../match/screens/names.ts";
import { command, type Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { refuse } from "../../system/refusal.ts";
import type { Words } from "../../words/en.ts";
import { adminChoiceOf, scopeOf, titleOf } from "./access.ts";

/** Two long names a line must still fit in one message. */
const PAGE = 8;
/** How many of a server's games are searched for one player's, for each page. */
const SEARCH = 100;

interface Wanted {
  readonly state: State;
  readonly player: string | undefined;
  readonly cursor: string | undefined;
}

export const adminGames = command({
  name: "downfall-admin games",
  options: {
    player: optional(user),
    state: optional(oneOf(STATES, (words, state) => words.states[state])),
  },
  run: (request, { player, state = "live" }) => list(request, { state, player, cursor: undefined }),
  controls: {
    async "admin-games"(request, { detail }) {
      const [given, player, cursor] = detail.split(" ");
      const state = STATES.find((candidate) => candidate === given);
      return state
        ? list(request, { state, player: player || undefined, cursor })
        : refuse("unknown");
    },
  },
});

async function list(request: Request, wanted: Wanted): Promise<Reply> {
  const scope = scopeOf(request);
  if (!scope) return refuse("not-admin");
  const { words } = request;
  const { state, player, cursor } = wanted;
  const limit = player ? SEARCH : PAGE + 1;
  const search = { state, player, ...scope };
  const listed = await searchMatches(request.table, search, limit, cursor);
  const ids = listed.map(({ match }) => match);
  const { matches } = await readListed(request, ids);
  const found = matches.map(({ match }) => match).filter((match) => fitsSearch(match, search));
  const shown = found.slice(0, PAGE);
  const last =
    found.length > PAGE
      ? listed.find(({ match }) => match === shown.at(-1)?.id)
      : listed[limit - 1];

  const entries = shown.map((match) => details(`\`${match.id}\``, summaryOf(words, match)));
  const options = shown.map((match) => ({
    label: adminChoiceOf(words, match).name,
    value: match.id,
  }));
  const more = customId("admin-games", undefined, [state, player, last?.cursor].join(" "));
  return inPlace({
    content: lines(
      `**${words.states[state]}**`,
      ...entries,
      shown.length === 0 && words.admin.noGames,
    ),
    rows: [
      ...menu(customId("admin-inspect"), words.admin.inspect, options),
      ...buttons(last && button(more, words.games.more)),
    ],
  });
}

function summaryOf(words: Words, match: Match): string {
  const title = titleOf(words, match, bold);
  if (match.kind === "challenge" || !match.ending)
    return details(title, timestamp(match.changedAt));
  const { winner, aborted, at } = match.ending;
  const name = (seat: Seat): string => bold(plainName(words, match, seat));
  const result = winner
    ? words.admin.beat(name(winner), name(otherSeat(winner)))
    : details(title, words.games[aborted ? "aborted" : "drawn"]);
  return details(result, words.admin.ended(timestamp(at)));
}
