/** Reads catalogues of ICU messages. Only the build and the tests do: the bot loads what is compiled. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, type Token } from "@messageformat/parser";
import * as limits from "../system/limits.ts";
import type { Language } from "./language.ts";

/** A list is the lines of one message. */
type Section = { readonly [key: string]: string | readonly string[] | Section };

/** Each message by its path, such as `board.yourMove`. */
export type Messages = ReadonlyMap<string, string>;

export const BOT_WORDS = "src/words";
export const PLAYGROUND_WORDS = "src/playground/words";

/** The codes of the languages in a folder, such as `fr` and `pt-BR`, English first. */
export function codesIn(folder: string): string[] {
  const codes = readdirSync(folder).flatMap(
    (name) => /^([a-z]{2}(?:-[A-Z]{2})?)\.json$/.exec(name)?.[1] ?? [],
  );
  return [...new Set(["en", ...codes.sort()])];
}

function readJson(file: string): Section {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`${file} cannot be read. ${error}`);
  }
}

export function readCatalogue(
  folder: string,
  code: string,
): { language?: Language; messages: Messages } {
  const { language, ...sections } = readJson(join(folder, `${code}.json`));
  return { language: language as Language | undefined, messages: new Map(flatten(sections)) };
}

function flatten(section: object, prefix = ""): [path: string, text: string][] {
  return Object.entries(section).flatMap(([key, value]): [string, string][] => {
    if (Array.isArray(value)) return [[prefix + key, value.join("\n")]];
    if (typeof value === "object") return flatten(value, `${prefix}${key}.`);
    return [[prefix + key, String(value)]];
  });
}

/** Every token of a message, those within its branches too. */
export function tokensOf(message: string): Token[] {
  const within = (token: Token): Token[] =>
    "cases" in token
      ? [token, ...token.cases.flatMap(({ tokens }) => tokens.flatMap(within))]
      : [token];
  return parse(message).flatMap(within);
}

export function argumentsOf(message: string): string[] {
  return [...new Set(tokensOf(message).flatMap((token) => ("arg" in token ? token.arg : [])))];
}

/** An argument in capitals is a command's name, an option's or a limit, and no caller passes it. */
export function isSupplied(name: string): boolean {
  return name === name.toUpperCase();
}

/** `DOWNFALL_MY_DATA`, `OPTION_GAME` and `LIMITS_AWAY_DAYS`, as an app in this language has them. */
export function suppliedIn(code: string): Record<string, string> {
  const codes = codesIn(BOT_WORDS).filter((one) => one === "en" || one === code);
  const messages = new Map(codes.flatMap((one) => [...readCatalogue(BOT_WORDS, one).messages]));
  const names = [...messages].flatMap(([path, name]): [string, string][] => {
    const [section, key = "", field] = path.split(".");
    if (field !== "name") return [];
    if (section === "options") return [[`option ${key}`, name]];
    if (section !== "commands") return [];
    const group = messages.get(`groups.${key.split(" ")[0]}.name`);
    return [[key, `/${group} ${name}`]];
  });
  const inCapitals = (key: string): string =>
    key.replace(/[ .-]|(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
  return Object.fromEntries(
    [...names, ...flatten(limits)].map(([key, value]) => [inCapitals(key), value]),
  );
}
