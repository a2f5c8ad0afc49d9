/** The page's words. Each language is a file of its own, and only the reader's is fetched. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words as Catalogue } from "../../words/compiled/types.ts";

/** Written in by the build. */
declare const LANGUAGE_CODES: readonly string[];
declare const LANGUAGES_IN_FONT: readonly string[];
declare const LETTERS_IN_FONT: string;

export type Words = Catalogue["page"] & { readonly language: string };
export type Tutorial = Catalogue["tutorial"];

/** The first of these languages or locales that we have, or else English. */
function languageOf(wanted: readonly string[]): string {
  const codes = wanted.flatMap((locale) => [locale, locale.replace(/-.*/, "")]);
  return codes.find((code) => LANGUAGE_CODES.includes(code)) ?? "en";
}

/** Whether the font of the headings has every letter of this language, and of these names. */
export function fitsFont({ language }: Words, names: readonly string[]): boolean {
  const letters = names.join("").match(/\p{L}/gu) ?? [];
  return (
    LANGUAGES_IN_FONT.includes(language) && letters.every((it) => LETTERS_IN_FONT.includes(it))
  );
}

export async function loadWords(wanted: readonly string[]): Promise<Words> {
  const language = languageOf(wanted);
  const { wordsFor } = await import(`./compiled/page/${language}.js`);
  return { ...wordsFor().page, language };
}

export async function loadTutorial({ language }: Words): Promise<Tutorial> {
  const { wordsFor } = await import(`./compiled/tutorial/${language}.js`);
  return wordsFor().tutorial;
}

export const Reader = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  const words = useContext(Reader);
  if (!words) throw new Error("Nothing is drawn before its words have come.");
  return words;
}
