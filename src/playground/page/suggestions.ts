// How a command line could go on.

import { folded } from "../../system/folding.ts";
import type { Choice } from "../stand-in/model.ts";
import { has } from "./matching.ts";
import { type CommandEntry, type Line, typing } from "./slash.ts";
import type { Candidates } from "./values.ts";

export interface Suggestion {
  readonly title: string;
  readonly hint?: string;
  /** The whole line, once this is taken. */
  readonly text: string;
}

export function suggestCommands(text: string, entries: readonly CommandEntry[]): Suggestion[] {
  const words = text.replace("/", "").split(" ");
  return entries
    .filter(({ label, command }) => words.every((word) => has(`${label} ${command}`, word)))
    .map(({ label, description, fields: [first] }) => ({
      title: `/${label}`,
      hint: description,
      text: `/${label} ${first?.option.required ? `${first.label}:` : ""}`,
    }));
}

/** `choices` are the bot's, for an option with autocomplete. */
export function suggestOptions(
  line: Line,
  candidates: Candidates,
  choices: readonly Choice[],
): Suggestion[] {
  const { text, entry, given } = line;
  const current = typing(line);
  const word = text.slice(text.lastIndexOf(" ") + 1);
  const before =
    given.length === 0 ? `${text.trimEnd()} ` : text.slice(0, text.length - word.length);
  // A bare word may be the start of an option's name as well as of a value.
  const named = given.filter((it) => it !== current || text.includes(":", it.start));
  const names = entry.fields
    .filter((field) => !named.some((it) => it.field === field))
    .filter(({ label }) => given.length === 0 || folded(label).startsWith(folded(word)))
    .map(({ label, description }) => ({
      title: label,
      hint: description,
      text: `${before}${label}:`,
    }));
  if (!current) return names;

  const listed =
    candidates(current.field.option)?.filter((it) =>
      has([it.typed, it.name, ...it.aliases].join(" "), current.text),
    ) ?? choices.map(({ name, value }) => ({ name, typed: `${value}` }));
  const values = listed.map(({ name, typed }) => ({
    title: name,
    text: `${text.slice(0, current.start)}${current.field.label}:${typed} `,
  }));
  return [...(word ? names : []), ...values];
}
