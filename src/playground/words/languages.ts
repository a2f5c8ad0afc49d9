import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";

export const LOCALES = ["en-US", "fr"] as const;
export type Locale = (typeof LOCALES)[number];

/** The nearest that we have to an app's or a browser's language. */
export function localeOf(language: string): Locale {
  return language.startsWith("fr") ? "fr" : "en-US";
}

export function wordsIn(language: string): Words {
  return { "en-US": en, fr }[localeOf(language)];
}
