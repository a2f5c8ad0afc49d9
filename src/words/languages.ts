import { withCommandsOf } from "./command-names.ts";
import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";

/** Another language is one more file, and its entry here. */
export const LANGUAGES: Readonly<Record<string, Words>> = { en, fr };

export function wordsOfLocale(locale: string): Words {
  return Object.values(LANGUAGES).find(({ language }) => language.locales.includes(locale)) ?? en;
}

/** The language that a player chose, or else that of their Discord app. */
export function wordsOfPlayer(
  { settings }: { readonly settings: { readonly language: string | null } },
  locale: string,
): Words {
  const app = wordsOfLocale(locale);
  return withCommandsOf(app, LANGUAGES[settings.language ?? ""] ?? app);
}
