import { button, buttons } from "../../discord/components.ts";
import { control } from "../../discord/controls.ts";
import { lines } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Words } from "../../words/en.ts";
import { LANGUAGES } from "../../words/languages.ts";
import type { Player } from "../model/player.ts";
import { testDmLine } from "./delivery.ts";

export const TEST_DM = control("test-dm");

export function languageName(words: Words, language: string | null): string {
  return LANGUAGES[language ?? ""]?.name ?? words.settings.automatic;
}

export function settingsScreen(words: Words, player: Player): Message {
  const say = words.settings;
  return {
    content: lines(
      say.title,
      say.language({ language: languageName(words, player.settings.language) }),
      say.animation({ on: player.settings.animation }),
      say.dms({ on: player.settings.dms }),
      words.danger.setting({ on: player.settings.warnings }),
      testDmLine(words, player),
      `-# ${say.hint}`,
    ),
    rows: buttons(button(TEST_DM.id({}), words.testDm.button)),
  };
}
