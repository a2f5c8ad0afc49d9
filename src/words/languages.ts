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

/** For a message to one person in a server's language, give the locale of their app too. */
export function wordsOfLocale(locale: string, appLocale = locale): Words {
  return wordsIn(languageOf(locale), languageOf(appLocale));
}

/** A browser's locale may have a region that Discord's lacks, as in `fr-CA`. */
export function languageOf(locale: string): string {
  const fitting = (isIt: (known: string) => boolean): string | undefined =>
    Object.keys(LANGUAGES).find((code) => LANGUAGES[code]?.locales.some(isIt));
  const withoutRegion = (name: string): string | undefined => name.split("-")[0];
  return (
    fitting((known) => known === locale) ??
    fitting((known) => withoutRegion(known) === withoutRegion(locale)) ??
    "en"
  );
}

interface Chooser {
  readonly settings: { readonly language: string | null };
}

/** The language that a player chose, or else that of their Discord app. */
export function languageOfPlayer({ settings: { language } }: Chooser, locale: string): string {
  return language && Object.hasOwn(LANGUAGES, language) ? language : languageOf(locale);
}

export function wordsOfPlayer(player: Chooser, locale: string): Words {
  return wordsIn(languageOfPlayer(player, locale), languageOf(locale));
}
