/** Compiles a folder of catalogues into a module for each language, and their type. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { build } from "esbuild";
import {
  argumentsOf,
  codesIn,
  isSupplied,
  type Messages,
  readCatalogue,
  suppliedIn,
  tokensOf,
} from "./catalogue.ts";

export interface Target {
  /** The folder of the catalogues. */
  readonly from: string;
  readonly to: string;
  /** The bot requires a language when it is first needed, and a browser imports one. */
  readonly format: "cjs" | "esm";
  /** The top-level keys to compile. All if left out. */
  readonly keys?: readonly string[];
}

export async function compile({ from, to, format, keys }: Target): Promise<void> {
  const isWanted = ([path]: [string, string]): boolean =>
    !keys || keys.some((key) => `${path}.`.startsWith(`${key}.`));
  const read = (code: string): Messages =>
    new Map([...readCatalogue(from, code).messages].filter(isWanted));
  const english = read("en");
  rmSync(to, { recursive: true, force: true });
  mkdirSync(to, { recursive: true });
  for (const code of codesIn(from)) {
    const own = read(code);
    for (const [path, message] of own) {
      try {
        check(code, message, english.get(path));
      } catch (error) {
        throw new Error(`In ${from}, ${code}: ${path} is wrong. ${(error as Error).message}`);
      }
    }
    const outfile = `${to}/${code}.${format === "cjs" ? "cjs" : "js"}`;
    const stdin = { contents: moduleOf(code, own, english), resolveDir: "." };
    await build({ stdin, outfile, format, bundle: true, minify: true, charset: "utf8" });
    if (format === "esm") writeFileSync(`${to}/${code}.d.ts`, MODULE_TYPE);
  }
  writeFileSync(`${to}/types.ts`, `export type Words = ${nested(english, typeOf)};\n`);
}

const SUPPLIED = suppliedIn("en");

function check(code: string, message: string, english: string | undefined): void {
  if (english === undefined) throw new Error("English has no such message.");
  formatterOf(code).compile(message);
  if (tokensOf(message).some(({ type }) => type === "octothorpe")) {
    throw new Error("Write the argument's name in braces, in place of #.");
  }
  const isKnown = (name: string): boolean =>
    isSupplied(name) ? name in SUPPLIED : argumentsOf(english).includes(name);
  const unknown = argumentsOf(message).find((name) => !isKnown(name));
  if (unknown) throw new Error(`It is not given {${unknown}}.`);
}

function formatterOf(code: string): MessageFormat {
  // `Intl` is asked now, since loading its data would slow a cold turn. A formatter is compiled
  // from its source, so the mark has to be written into it.
  const mark = JSON.stringify((1.5).toLocaleString(code).charAt(1));
  const number = new Function("value", `return String(value).replace(".", ${mark});`);
  return new MessageFormat([code, "en"], {
    customFormatters: { number: number as (value: unknown) => string },
    requireAllArguments: true,
  });
}

/** A message that a language lacks is compiled into it from English, with English's plurals. */
function moduleOf(code: string, own: Messages, english: Messages): string {
  const byLanguage: Record<string, Record<string, string>> = {};
  const formatter = formatterOf(code);
  const words = nested(english, (original, path) => {
    const [language, message] = own.has(path) ? [code, own.get(path) ?? ""] : ["en", original];
    const names = argumentsOf(message);
    const isFunction = !argumentsOf(original).every(isSupplied);
    if (names.length === 0 && !isFunction) return JSON.stringify(formatter.compile(message)());
    byLanguage[language] = { ...byLanguage[language], [path]: message };
    const compiled = `messages[${JSON.stringify(language)}][${JSON.stringify(path)}]`;
    if (!isFunction) return `${compiled}(app)`;
    return names.some(isSupplied) ? `(given) => ${compiled}({ ...app, ...given })` : compiled;
  });
  return [
    compileModule(formatter, byLanguage).replace(/^export default/m, "const messages ="),
    `export const supplied = ${JSON.stringify(suppliedIn(code))};`,
    `export const wordsFor = (app = supplied) => (${words});`,
  ].join("\n");
}

const MODULE_TYPE = 'export function wordsFor(): import("./types.ts").Words;\n';

function typeOf(message: string): string {
  const fields = argumentsOf(message)
    .filter((name) => !isSupplied(name))
    .map((name) => `${name}: ${argumentType(message, name)}`);
  return fields.length > 0 ? `(given: { ${fields.join("; ")} }) => string` : "string";
}

function argumentType(message: string, name: string): string {
  const uses = tokensOf(message).filter((token) => "arg" in token && token.arg === name);
  if (uses.some(({ type }) => type !== "argument" && type !== "select")) return "number";
  const isSwitch = uses.some((use) => "cases" in use && use.cases[0]?.key === "true");
  return isSwitch ? "boolean" : "string | number";
}

/** The source of an object, or of its type, in the shape of the catalogue. */
function nested(
  messages: Messages,
  write: (message: string, path: string) => string,
  prefix = "",
): string {
  const paths = [...messages.keys()].filter((path) => path.startsWith(prefix));
  const keys = new Set(paths.map((path) => path.slice(prefix.length).split(".")[0]));
  const fields = [...keys].map((key) => {
    const path = prefix + key;
    const message = messages.get(path);
    const value =
      message === undefined ? nested(messages, write, `${path}.`) : write(message, path);
    return `${JSON.stringify(key)}: ${value},\n`;
  });
  return `{\n${fields.join("")}}`;
}
