// Reading a line such as `/downfall turn move:2+7`, and suggesting how it goes on.
import type { Choice, CommandOption } from "../stand-in/model.ts";

/** A command that can be run: a subcommand, or a command that has none. */
export interface Entry {
  /** By its default names. */
  readonly command: string;
  /** In the user's language, as are the rest. */
  readonly label: string;
  readonly description: string;
  readonly fields: readonly Field[];
}

interface Field {
  readonly option: CommandOption;
  readonly label: string;
  readonly description: string;
}

export interface Line {
  readonly text: string;
  readonly entry: Entry;
  /** The options so far. `start` is where the option begins in the text. */
  readonly given: readonly { field: Field; text: string; start: number }[];
}

export interface Suggestion {
  readonly title: string;
  readonly hint?: string;
  /** The whole line, once this is taken. */
  readonly text: string;
}

type Value = string | number | boolean;

/** What an option can be, if that is a short list. */
export type Candidates = (option: CommandOption) => readonly Candidate[] | undefined;

interface Candidate {
  readonly name: string;
  readonly typed: string;
  readonly value: Value;
}

const ONE_OF = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function entriesOf(parts: readonly CommandOption[], locale: string): Entry[] {
  const fieldOf = (option: CommandOption): Field => ({
    option,
    label: option.name_localizations?.[locale] ?? option.name,
    description: option.description_localizations?.[locale] ?? option.description,
  });
  return parts.flatMap((part) => {
    const { label, description } = fieldOf(part);
    const { options = [] } = part;
    if (!options.some(({ type }) => type <= 2)) {
      return { command: part.name, label, description, fields: options.map(fieldOf) };
    }
    return entriesOf(options, locale).map((entry) => ({
      ...entry,
      command: `${part.name} ${entry.command}`,
      label: `${label} ${entry.label}`,
    }));
  });
}

export function candidatesFor(
  users: readonly { id: string; name: string }[],
  locale: string,
): Candidates {
  return ({ type, choices }) => {
    if (type === 5)
      return [true, false].map((value) => ({ name: `${value}`, typed: `${value}`, value }));
    if (type === 6) return users.map(({ id, name }) => ({ name, typed: `@${name}`, value: id }));
    return choices?.map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[locale] ?? name,
      typed: `${value}`,
      value,
    }));
  };
}

export function readLine(text: string, entries: readonly Entry[]): Line | undefined {
  for (const entry of entries) {
    const names = [entry.label, entry.command];
    const name = names.find((it) => same(`${text} `.slice(0, it.length + 2), `/${it} `));
    if (name) return { text, entry, given: readOptions(text, name.length + 2, entry.fields) };
  }
  return undefined;
}

function readOptions(text: string, from: number, fields: readonly Field[]): Line["given"] {
  const marks = [...text.matchAll(/(?<= )([^\s:]+):/g)].flatMap(
    ({ 0: mark, 1: name = "", index }) => {
      const field = fields.find((it) => same(it.label, name) || same(it.option.name, name));
      return field ? { field, start: index, value: index + mark.length } : [];
    },
  );
  // A value with no name before it is for the first option that has none.
  const free = fields.find((field) => !marks.some((mark) => mark.field === field));
  if (free && text.slice(from, marks[0]?.start).trim()) {
    marks.unshift({ field: free, start: from, value: from });
  }
  return marks.map(({ field, start, value }, index) => ({
    field,
    start,
    text: text.slice(value, marks[index + 1]?.start).trim(),
  }));
}

/** The option whose value is being typed. A space ends it. */
export function typing({ text, given }: Line): Line["given"][number] | undefined {
  const last = given.at(-1);
  return text.endsWith(" ") && last?.text ? undefined : last;
}

/** The values to send, in the order typed, and the first thing wrong with them. */
export function valuesOf(
  { entry, given }: Line,
  candidates: Candidates,
): { values: Record<string, Value>; problem?: string } {
  const values: Record<string, Value> = {};
  let problem: string | undefined;
  for (const { field, text } of given.filter((it) => it.text !== "")) {
    const { option, label } = field;
    const listed = candidates(option);
    const free = option.type === 3 ? text : Number(text);
    const value = listed
      ? listed.find((it) => same(it.typed, text) || same(it.name, text))?.value
      : free;
    const wanted = listed ? ONE_OF.format(listed.map((it) => it.typed)) : "a number";
    if (value === undefined || Number.isNaN(value)) problem ??= `${label} must be ${wanted}.`;
    else values[option.name] = value;
  }
  const missing = entry.fields.find(({ option }) => option.required && !(option.name in values));
  return { values, problem: problem ?? (missing && `This command needs ${missing.label}.`) };
}

export function suggestCommands(text: string, entries: readonly Entry[]): Suggestion[] {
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
    candidates(current.field.option)?.filter((it) => has(`${it.typed} ${it.name}`, current.text)) ??
    choices.map(({ name, value }) => ({ name, typed: `${value}` }));
  const values = listed.map(({ name, typed }) => ({
    title: name,
    text: `${text.slice(0, current.start)}${current.field.label}:${typed} `,
  }));
  return [...(word ? names : []), ...values];
}

function same(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

function has(text: string, part: string): boolean {
  return folded(text).includes(folded(part));
}

/** Without capitals or accents, which not every keyboard has. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
