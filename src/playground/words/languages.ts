/** What the playground itself says, around the bot's messages. */
import { LANGUAGES } from "../../words/compiled/list.ts";
import * as en from "./compiled/en.js";
import * as fr from "./compiled/fr.js";
import type { Words } from "./compiled/types.ts";

export type { Words };

/** A user's app can be set to any language of the bot's, by the first of its Discord locales. */
export const APP_LANGUAGES = Object.entries(LANGUAGES).map(([code, { name, locales }]) => ({
  name,
  locale: locales[0] ?? code,
}));

export const LOCALES = APP_LANGUAGES.map(({ locale }) => locale);

const WORDS = { en: en.wordsFor(), fr: fr.wordsFor() };

export function withoutRegion(locale: string): string {
  return locale.replace(/-.*/, "");
}

/** The nearest that we have to an app's or a browser's language. */
export function localeOf(language: string): string {
  return LOCALES.find((locale) => withoutRegion(locale) === withoutRegion(language)) ?? "en-US";
}

/** The frame round the bot's messages has fewer languages than the bot. */
export function frameLanguageOf(language: string): keyof typeof WORDS {
  return withoutRegion(language) === "fr" ? "fr" : "en";
}

export function wordsIn(language: string): Words {
  return WORDS[frameLanguageOf(language)];
}
