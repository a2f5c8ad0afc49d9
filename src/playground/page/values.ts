// What is typed for an option, as the value that the app would send.
import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import type { Named } from "../protocol.ts";
import type { Choice, CommandOption } from "../stand-in/model.ts";
import type { Words } from "../words/languages.ts";
import { wordsIn } from "../words/languages.ts";
import { same } from "./matching.ts";
import type { Field, Line } from "./slash.ts";

type Value = string | number | boolean;

interface Candidate {
  readonly name: string;
  /** What taking it writes in the box. */
  readonly typed: string;
  /** What else may be typed for it. */
  readonly aliases: readonly string[];
  readonly value: Value;
}

/** What an option can be, if that is a short list. */
export type Candidates = (option: CommandOption) => readonly Candidate[] | undefined;

type Server = Readonly<Record<"users" | "channels" | "roles", readonly Named[]>>;

export function candidatesFor({ users, channels, roles }: Server, locale: string): Candidates {
  const marked = (mark: string, all: readonly Named[]): Candidate[] =>
    all.map(({ id, name }) => ({ name, typed: mark + name, aliases: [], value: id }));
  const byType: Readonly<Record<number, Candidate[]>> = {
    [Type.Boolean]: [true, false].map((value) => {
      const name = wordsIn(locale).composer[`${value}`];
      return { name, typed: name, aliases: [`${value}`], value };
    }),
    [Type.User]: marked("@", users),
    [Type.Channel]: marked("#", channels),
    [Type.Role]: marked("@", roles),
  };
  return ({ type, choices }) => byType[type] ?? choices?.map((it) => candidateOf(it, locale));
}

/** Nobody types the whole of "Quick · three counters, about 23 moves". */
function candidateOf({ name, name_localizations, value }: Choice, locale: string): Candidate {
  const local = name_localizations?.[locale] ?? name;
  const short = (text: string): string => text.replace(/ · .*/, "");
  return { name: local, typed: short(local), aliases: [`${value}`, name, short(name)], value };
}

/** The values to send, in the order typed, and the first thing wrong with them. */
export function valuesOf(
  { entry, given }: Line,
  candidates: Candidates,
  { composer: say }: Words,
): { values: Record<string, Value>; problem?: string } {
  const values: Record<string, Value> = {};
  let problem: string | undefined;
  for (const { field, text } of given.filter((it) => it.text !== "")) {
    const reading = readValue(field, text, candidates(field.option), say);
    if ("value" in reading) values[field.option.name] = reading.value;
    else problem ??= reading.problem;
  }
  const missing = entry.fields.find(({ option }) => option.required && !(option.name in values));
  return { values, problem: problem ?? (missing && say.needs({ option: missing.label })) };
}

function readValue(
  { option, label }: Field,
  text: string,
  listed: readonly Candidate[] | undefined,
  say: Words["composer"],
): { value: Value } | { problem: string } {
  if (listed) {
    const isMeant = ({ name, typed, aliases }: Candidate): boolean =>
      [name, typed, ...aliases].some((it) => same(it, text));
    const all = listed.map(({ typed }) => typed);
    const choices = {
      count: all.length,
      others: all.slice(0, -1).join(", "),
      last: all.at(-1) ?? "",
    };
    return listed.find(isMeant) ?? { problem: say.oneOf({ option: label, ...choices }) };
  }
  const { min_value: least = -Infinity, max_value: most = Infinity } = option;
  if (option.type === Type.String) {
    const { max_length = Infinity } = option;
    return text.length > max_length
      ? { problem: say.tooLong({ option: label, most: max_length }) }
      : { value: text };
  }
  const value = Number(text);
  if (Number.isInteger(value) && value >= least && value <= most) return { value };
  const isBounded = Number.isFinite(most - least);
  return {
    problem: isBounded
      ? say.between({ option: label, least, most })
      : say.number({ option: label }),
  };
}
