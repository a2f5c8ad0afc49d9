import { inPlace, privately } from "../../discord/answer.ts";
import { oneOf, optional } from "../../discord/options.ts";
import { LEVELS } from "../../game/rules.ts";
import { command, type Handler, on } from "../../player/handlers.ts";
import { isRefused } from "../../system/refusal.ts";
import { startFirstGame, startNextLevel, startSoloGame } from "../actions/solo.ts";
import { hasWon } from "../model/solo.ts";
import { boardOf } from "../screens/board.ts";
import { FIRST_GAME, NEXT_LEVEL } from "../screens/controls.ts";
import { withGentleOffer } from "../screens/solo.ts";
import { modeOption } from "./challenge.ts";

export const soloHandlers: Handler[] = [
  command({
    name: "downfall solo",
    options: {
      level: optional(oneOf(LEVELS, (words, level) => words.levels[level])),
      mode: modeOption,
    },
    async run(request, { level = "normal", mode = "classic" }) {
      const game = await startSoloGame(request, { level, mode });
      if (isRefused(game)) return game;
      const board = boardOf(game, request);
      const needsNoOffer = level === "beginner" || hasWon(request.player);
      return privately(needsNoOffer ? board : withGentleOffer(request.words, game, board));
    },
  }),

  on(FIRST_GAME, async (request, { game: offeredOn }) => {
    const game = await startFirstGame(request, offeredOn);
    return isRefused(game) ? game : (game.replaces ? inPlace : privately)(boardOf(game, request));
  }),

  on(NEXT_LEVEL, async (request, { game: beaten }) => {
    const game = await startNextLevel(request, beaten);
    return isRefused(game) ? game : privately(boardOf(game, request));
  }),
];
