import { button, buttons, MOST_CHOICES, menu, pageButtons } from "../../discord/components.ts";
import { choiceField, control, flagField, idField, wordField } from "../../discord/controls.ts";
import { details, lines, mention, plain } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { pageOf } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import { LANGUAGES } from "../../words/languages.ts";
import type { Player } from "../model/player.ts";
import { testDmLine } from "./delivery.ts";

/** Stands for no choice of language, which leaves it to Discord. */
export const AUTOMATIC = "auto";
export const LANGUAGE_CHOICES = [AUTOMATIC, ...Object.keys(LANGUAGES)];

const SWITCHES = ["animation", "dms", "warnings", "preview"] as const;

export const TEST_DM = control("test-dm");
export const SET_LANGUAGE = control(
  "set-language",
  { language: choiceField(LANGUAGE_CHOICES) },
  { picks: "language" },
);
/** It carries the value to set, so that a double tap does not set it back. */
export const SET_SWITCH = control("set-switch", {
  name: choiceField(SWITCHES),
  isOn: flagField("on"),
});
export const BLOCKED = control("blocked", { cursor: wordField });
export const UNBLOCK = control("unblock", { cursor: wordField, user: idField }, { picks: "user" });

export function languageName(words: Words, language: string | null): string {
  return LANGUAGES[language ?? ""]?.name ?? words.settings.automatic;
}

export function languageMenu(words: Words, customId: string): Row[] {
  const options = LANGUAGE_CHOICES.map((value) => ({ value, label: languageName(words, value) }));
  return menu(customId, words.settings.chooseLanguage, options);
}

/** As many as one menu holds, the latest first. */
export function blockedPage(
  { blocked }: Player,
  cursor: string,
): ReturnType<typeof pageOf<string>> {
  return pageOf(blocked.toReversed(), MOST_CHOICES, cursor);
}

interface Blocked {
  readonly cursor: string;
  /** Of those on that page whom we know. */
  readonly names: ReadonlyMap<string, string>;
}

export function settingsScreen(words: Words, player: Player, { cursor, names }: Blocked): Message {
  const say = words.settings;
  const { settings } = player;
  const page = blockedPage(player, cursor);
  // A menu cannot show a mention, so a number ties each of its lines to one.
  const numbered = (text: string, n: number): string =>
    `${(page.number - 1) * MOST_CHOICES + n + 1}) ${text}`;
  const unblockable = page.items.map((value, n) => ({
    value,
    label: numbered(plain(names.get(value) ?? value), n),
  }));
  const switches = SWITCHES.map((name) =>
    button(SET_SWITCH.id({ name, isOn: !settings[name] }), say.turn[name]({ on: !settings[name] })),
  );
  return {
    content: lines(
      say.title,
      say.language({ language: languageName(words, settings.language) }),
      say.animation({ on: settings.animation }),
      say.dms({ on: settings.dms }),
      words.danger.setting({ on: settings.warnings }),
      words.preview.setting({ on: settings.preview }),
      testDmLine(words, player),
      say.blockedCount({ players: player.blocked.length }),
      details(...page.items.map((user, n) => numbered(mention(user), n))),
    ),
    rows: [
      ...languageMenu(words, SET_LANGUAGE.menuId()),
      ...buttons(...switches, button(TEST_DM.id({}), words.testDm.button)),
      ...menu(UNBLOCK.menuId({ cursor: String(page.number) }), say.unblock, unblockable),
      ...buttons(...pageButtons(page, (to) => BLOCKED.id({ cursor: to }), say.pages)),
    ],
  };
}
