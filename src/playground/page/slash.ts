// Reading a line such as `/downfall turn move:2+7`.
import type { Screen } from "../protocol.ts";
import type { CommandOption } from "../stand-in/model.ts";
import { same } from "./matching.ts";

/** A command that can be run: a subcommand, or a command that has none. */
export interface CommandEntry {
  /** By its default names. */
  readonly command: string;
  /** In the user's language, as are the rest. */
  readonly label: string;
  readonly description: string;
  readonly fields: readonly Field[];
}

export interface Field {
  readonly option: CommandOption;
  readonly label: string;
  readonly description: string;
}

export interface Line {
  readonly text: string;
  readonly entry: CommandEntry;
  /** The options so far. `start` is where the option begins in the text. */
  readonly given: readonly { field: Field; text: string; start: number }[];
}

export function entriesOf(parts: readonly CommandOption[], locale: string): CommandEntry[] {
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

/** A command's name in a user's app. */
export function labelOf(command: string, { server, locale }: Screen): string {
  return entriesOf(server.commands, locale).find((it) => it.command === command)?.label ?? command;
}

export function readLine(text: string, entries: readonly CommandEntry[]): Line | undefined {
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
