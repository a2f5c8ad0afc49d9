import { createRequire } from "node:module";
import { LANGUAGES } from "./compiled/list.ts";
import type { Words } from "./en.ts";

export { LANGUAGES };

/** What build.ts makes of a catalogue. */
interface Compiled {
  /** The names of commands and options in this language, and the limits. */
  readonly supplied: object;
  wordsFor(supplied: object): Words;
}

const requireBeside = createRequire(import.meta.url);
const made = new Map<string, Words>();

function load(code: string): Compiled {
  return requireBeside(`./compiled/${code}.cjs`);
}

/** Discord shows commands in the language of the app, whichever language the bot speaks. */
export function wordsIn(code: string, app = code): Words {
  const key = `${code} ${app}`;
  const words = made.get(key) ?? load(code).wordsFor(load(app).supplied);
  made.set(key, words);
  return words;
}

function languageOf(locale: string): string {
  return Object.keys(LANGUAGES).find((code) => LANGUAGES[code]?.locales.includes(locale)) ?? "en";
}

/** For a message to one person in a server's language, give the locale of their app too. */
export function wordsOfLocale(locale: string, appLocale = locale): Words {
  return wordsIn(languageOf(locale), languageOf(appLocale));
}

/** The language that a player chose, or else that of their Discord app. */
export function wordsOfPlayer(
  { settings: { language } }: { readonly settings: { readonly language: string | null } },
  locale: string,
): Words {
  const app = languageOf(locale);
  return wordsIn(language && Object.hasOwn(LANGUAGES, language) ? language : app, app);
}
