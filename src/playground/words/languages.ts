/** What the playground itself says, around the bot's messages. */
import * as en from "./compiled/en.js";
import * as fr from "./compiled/fr.js";
import type { Words } from "./compiled/types.ts";

export type { Words };

export const LOCALES = ["en-US", "fr"] as const;
export type Locale = (typeof LOCALES)[number];

const WORDS: Readonly<Record<Locale, Words>> = { "en-US": en.wordsFor(), fr: fr.wordsFor() };

/** The nearest that we have to an app's or a browser's language. */
export function localeOf(language: string): Locale {
  return language.startsWith("fr") ? "fr" : "en-US";
}

export function wordsIn(language: string): Words {
  return WORDS[localeOf(language)];
}
