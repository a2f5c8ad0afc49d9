import { type Answer, inPlace, privately } from "../../discord/answer.ts";
import { mention } from "../../discord/markup.ts";
import { oneOf, optional, user, yesOrNo } from "../../discord/options.ts";
import { isRefused } from "../../system/refusal.ts";
import { wordsOfPlayer } from "../../words/languages.ts";
import { blockPlayer, changeSettings, orderTestDm, readNames, unblockPlayer } from "../actions.ts";
import { command, type Handler, on } from "../handlers.ts";
import type { Player } from "../model/player.ts";
import type { Request } from "../request.ts";
import { testDmReport } from "../screens/delivery.ts";
import {
  AUTOMATIC,
  BLOCKED,
  blockedPage,
  LANGUAGE_CHOICES,
  languageName,
  SET_LANGUAGE,
  SET_SWITCH,
  settingsScreen,
  TEST_DM,
  UNBLOCK,
} from "../screens/settings.ts";

export const settings = command({
  name: "downfall settings",
  options: {
    language: optional(oneOf(LANGUAGE_CHOICES, languageName)),
    animation: optional(yesOrNo),
    dms: optional(yesOrNo),
    warnings: optional(yesOrNo),
    preview: optional(yesOrNo),
  },
  run: change,
});

export const settingsHandlers: Handler[] = [
  settings,
  on(SET_LANGUAGE, (request, { language }) => change(request, { language })),
  on(SET_SWITCH, (request, { name, isOn }) => change(request, { [name]: isOn })),
  on(BLOCKED, (request, { cursor }) => show(request, request.player, cursor)),
  on(UNBLOCK, async (request, { user, cursor }) =>
    show(request, await unblockPlayer(request, user), cursor),
  ),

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

async function change(
  request: Request,
  { language, ...switches }: Partial<Player["settings"]>,
): Promise<Answer> {
  const changes = { ...switches, language: language === AUTOMATIC ? null : language };
  return show(request, await changeSettings(request, changes), "");
}

/** In the language that the player has now, which they may just have changed. */
async function show(request: Request, player: Player, cursor: string): Promise<Answer> {
  const names = await readNames(request, blockedPage(player, cursor).items);
  return inPlace(
    settingsScreen(wordsOfPlayer(player, request.person.locale), player, { cursor, names }),
  );
}
