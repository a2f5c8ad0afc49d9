import { privately } from "../../discord/answer.ts";
import { mention } from "../../discord/markup.ts";
import { oneOf, optional, user, yesOrNo } from "../../discord/options.ts";
import { isRefused } from "../../system/refusal.ts";
import { LANGUAGES, wordsOfPlayer } from "../../words/languages.ts";
import { blockPlayer, changeSettings, orderTestDm, unblockPlayer } from "../actions.ts";
import { command, type Handler, on } from "../handlers.ts";
import { testDmReport } from "../screens/delivery.ts";
import { languageName, settingsScreen, TEST_DM } from "../screens/settings.ts";

const AUTOMATIC = "auto";

export const settings = command({
  name: "downfall settings",
  options: {
    language: optional(oneOf([AUTOMATIC, ...Object.keys(LANGUAGES)], languageName)),
    animation: optional(yesOrNo),
    dms: optional(yesOrNo),
    warnings: optional(yesOrNo),
  },
  async run(request, { language, ...switches }) {
    const changes = { ...switches, language: language === AUTOMATIC ? null : language };
    const player = await changeSettings(request, changes);
    return privately(settingsScreen(wordsOfPlayer(player, request.person.locale), player));
  },
});

export const settingsHandlers: Handler[] = [
  settings,

  // The worker follows this answer with the outcome.
  on(TEST_DM, async (request) => {
    const { applicationId, token, sentAt } = request.interaction;
    const player = await orderTestDm(request, { applicationId, token, sentAt });
    return isRefused(player) ? player : privately(testDmReport(request.words, player));
  }),

  command({
    name: "downfall block",
    options: { player: user },
    async run(request, { player: other }) {
      const player = await blockPlayer(request, other);
      return isRefused(player)
        ? player
        : privately(request.words.settings.blocked({ player: mention(other) }));
    },
  }),

  command({
    name: "downfall unblock",
    options: { player: user },
    async run(request, { player: other }) {
      await unblockPlayer(request, other);
      return privately(request.words.settings.unblocked({ player: mention(other) }));
    },
  }),
];
