/** The page's words. Each language is a file of its own, and only the reader's is fetched. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type english from "./words/en.json";

/** Once compiled, a message is a string, or a function if it has arguments. */
type Message = string & ((values: Readonly<Record<string, string | number>>) => string);
type Compiled<T> = {
  readonly [Key in keyof T]: T[Key] extends string ? Message : Compiled<T[Key]>;
};

export type Words = Compiled<typeof english> & { readonly language: string };

const LANGUAGES: Readonly<Record<string, () => Promise<{ default: object }>>> = {
  en: () => import("./words/en.json"),
  fr: () => import("./words/fr.json"),
};

/** In the first of these languages that we have, or else in English. */
export async function loadWords(wanted: readonly string[]): Promise<Words> {
  const codes = wanted.map((locale) => locale.replace(/-.*/, ""));
  const language = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const loaded = await LANGUAGES[language]?.();
  return { ...loaded?.default, language } as Words;
}

export const Reader = createContext<Words | undefined>(undefined);

export function useWords(): Words {
  const words = useContext(Reader);
  if (!words) throw new Error("Nothing is drawn before its words have come.");
  return words;
}
