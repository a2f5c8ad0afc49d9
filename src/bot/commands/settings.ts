import { buttons } from "../../discord/components.ts";
import { lines } from "../../discord/markup.ts";
import { testDmLine } from "../../screens/delivery.ts";
import type { Words } from "../../screens/words/en.ts";
import { LANGUAGES, wordsOfPlayer } from "../../screens/words/languages.ts";
import { changeSettings } from "../../service/players.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { oneOf, optional, yesOrNo } from "../options.ts";
import { testDmButton, testDmControls } from "../test-dm.ts";
import { erasureControls } from "./my-data.ts";

const AUTOMATIC = "auto";

function languageName(words: Words, language: string | null): string {
  return LANGUAGES[language ?? AUTOMATIC]?.language.name ?? words.settings.automatic;
}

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
