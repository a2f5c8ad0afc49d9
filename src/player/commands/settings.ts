import { erasureControls } from "../../app/my-data.ts";
import { privately } from "../../discord/answer.ts";
import { type Button, button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { lines, mention } from "../../discord/markup.ts";
import { oneOf, optional, user, yesOrNo } from "../../discord/options.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Words } from "../../words/en.ts";
import { LANGUAGES, wordsOfPlayer } from "../../words/languages.ts";
import { blockPlayer, changeSettings, unblockPlayer } from "../actions/settings.ts";
import { orderTestDm } from "../actions/test-dm.ts";
import { type Command, command } from "../command.ts";
import { testDmLine, testDmReport } from "../screens/delivery.ts";

const AUTOMATIC = "auto";

function languageName(words: Words, language: string | null): string {
  return LANGUAGES[language ?? AUTOMATIC]?.language.name ?? words.settings.automatic;
}

export const block = command({
  name: "downfall block",
  options: { player: user },
  async run(request, { player: other }) {
    const player = await blockPlayer(request, request.player.id, other);
    return isRefused(player) ? player : privately(request.words.settings.blocked(mention(other)));
  },
});

export const unblock = command({
  name: "downfall unblock",
  options: { player: user },
  async run(request, { player: other }) {
    await unblockPlayer(request, request.player.id, other);
    return privately(request.words.settings.unblocked(mention(other)));
  },
});

export function testDmButton(words: Words): Button {
  return button(customId("test-dm"), words.testDm.button);
}

/** The worker follows this answer with the outcome. */
export const testDmControls: Command["controls"] = {
  async "test-dm"(request) {
    const { id, user, locale, applicationId, token, sentAt } = request.interaction;
    const order = { id, user: user.id, locale, replyTo: { applicationId, token, sentAt } };
    const player = await orderTestDm(request, order, request.now);
    return isRefused(player) ? player : privately(testDmReport(request.words, player));
  },
};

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
    const player = await changeSettings(request, request.player.id, changes);
    const words = wordsOfPlayer(player, request.interaction.locale);
    const say = words.settings;
    return privately({
      content: lines(
        say.title,
        say.language(languageName(words, player.settings.language)),
        say.animation(player.settings.animation),
        say.dms(player.settings.dms),
        words.danger.setting(player.settings.warnings),
        testDmLine(words, player),
        `-# ${say.hint}`,
      ),
      rows: buttons(testDmButton(words)),
    });
  },

  // Not with `my-data`: a slow command's controls cannot answer in place.
  controls: { ...erasureControls, ...testDmControls },
});
