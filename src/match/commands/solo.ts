import { inPlace, privately } from "../../discord/answer.ts";
import { oneOf, optional } from "../../discord/options.ts";
import { LEVELS, type Level, type Mode } from "../../game/rules.ts";
import { command } from "../../player/command.ts";
import { personOf, placeIn, type Request } from "../../player/request.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { checkAdmission } from "../actions/admission.ts";
import { resignGame } from "../actions/endings.ts";
import { startSoloGame } from "../actions/solo.ts";
import type { Seated } from "../kinds/games.ts";
import type { StartedMatch } from "../model/match.ts";
import { hasWon, nextLevel } from "../model/solo.ts";
import { boardOf } from "../screens/board.ts";
import { withGentleOffer } from "../screens/solo.ts";
import { modeOption } from "./challenge.ts";
import { namedGame, onOwnGame } from "./meant-game.ts";

export const solo = command({
  name: "downfall solo",
  options: {
    level: optional(oneOf(LEVELS, (words, level) => words.levels[level])),
    mode: modeOption,
  },

  async run(request, { level = "normal", mode = "classic" }) {
    const game = await start(request, level, mode);
    if (isRefused(game)) return game;
    const board = boardOf(game, request);
    const needsNoOffer = level === "beginner" || hasWon(request.player);
    return privately(needsNoOffer ? board : withGentleOffer(request.words, game.match, board));
  },

  controls: {
    /** From the tutorial's end, or in place of a game against the computer that has not begun. */
    async "first-game"(request) {
      const game = await start(request, "beginner", "quick");
      if (isRefused(game)) return game;
      const offered = namedGame(request);
      const isReplaced = !isRefused(offered) && isUnplayedSolo(offered.match);
      if (!isReplaced) return privately(boardOf(game, request));
      await resignGame(request, offered, { onlyToCallOff: true }, request.act);
      return inPlace(boardOf(game, request));
    },

    "next-level": onOwnGame(async (request, { match, seat }) => {
      const level = nextLevel(match, seat);
      const game = level ? await start(request, level, match.terms.mode) : refuse("unknown");
      return isRefused(game) ? game : privately(boardOf(game, request));
    }),
  },
});

async function start(request: Request, level: Level, mode: Mode): Promise<Seated | Refusal> {
  const unserved = await checkAdmission(request, request.player.id, placeIn(request).server);
  return (
    unserved ?? startSoloGame(request, { person: personOf(request), mode, level }, request.act)
  );
}

function isUnplayedSolo({ origin, record }: StartedMatch): boolean {
  return origin.kind === "solo" && record.moves.length === 0;
}
