// What Discord accepts as slash commands, and as an autocomplete's choices.
import { Locale } from "discord-api-types/v10";
import * as z from "zod/mini";
import { allDiffer, list, text } from "./message-form.ts";
import type { Choice, Command, CommandOption } from "./model.ts";

function localised(word: z.ZodMiniType<string>): z.ZodMiniType<Choice["name_localizations"]> {
  return z.nullish(z.partialRecord(z.enum(Locale), word));
}

const name = z.string().check(
  z.regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u),
  z.refine((word) => word === word.toLowerCase(), "A name must be in lower case"),
);

const described = {
  name,
  name_localizations: localised(name),
  description: text(100),
  description_localizations: localised(text(100)),
};

export const choices: z.ZodMiniType<Choice[]> = list(
  z.object({
    name: text(100),
    name_localizations: localised(text(100)),
    value: z.union([z.string().check(z.maxLength(100)), z.number()]),
  }),
  25,
);

function namesDiffer(siblings: readonly Pick<Command, "name" | "name_localizations">[]): boolean {
  return Object.values(Locale).every((locale) =>
    // A translation may be neither a sibling's translation nor its default name.
    allDiffer(
      siblings.flatMap((it) => [...new Set([it.name, it.name_localizations?.[locale] ?? it.name])]),
    ),
  );
}

function siblings(option: z.ZodMiniType<CommandOption>): z.ZodMiniType<CommandOption[]> {
  return list(option, 25).check(
    z.refine(namesDiffer, "A name is used twice"),
    z.refine(
      (all) => all.every((it, index) => !it.required || all[index - 1]?.required !== false),
      "Required options come first",
    ),
    z.refine(
      (all) => all.every((it) => it.type <= 2) || all.every((it) => it.type > 2),
      "Subcommands and values cannot be mixed",
    ),
  );
}

const value = z
  .object({
    ...described,
    // String, integer, boolean, user and number.
    type: z.literal([3, 4, 5, 6, 10]),
    required: z._default(z.boolean(), false),
    autocomplete: z.optional(z.boolean()),
    choices: z.optional(choices),
    min_value: z.optional(z.number()),
    max_value: z.optional(z.number()),
    min_length: z.optional(z.int().check(z.gte(0), z.lte(6000))),
    max_length: z.optional(z.int().check(z.gte(1), z.lte(6000))),
  })
  .check(
    z.refine((it) => !(it.autocomplete && it.choices), "Choices exclude autocomplete"),
    z.refine(
      ({ type, choices = [] }) =>
        choices.every((it) => typeof it.value === (type === 3 ? "string" : "number")),
      "A choice must have its option's type",
    ),
  );

const subcommand = z.object({
  ...described,
  type: z.literal(1),
  options: z.optional(siblings(value)),
});
const group = z.object({ ...described, type: z.literal(2), options: siblings(subcommand) });

/** Of each name and description, only the longest translation counts. */
function size(part: Partial<Omit<CommandOption, "type"> & Choice>): number {
  const longest = (word = "", translations?: Choice["name_localizations"]): number =>
    Math.max(word.length, ...Object.values(translations ?? {}).map((it) => it?.length ?? 0));
  return (
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    String(part.value ?? "").length +
    [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, it) => sum + size(it), 0)
  );
}

export const commandsForm: z.ZodMiniType<Omit<Command, "id">[]> = list(
  z
    .object({
      ...described,
      type: z._default(z.literal(1), 1),
      options: z.optional(siblings(z.discriminatedUnion("type", [subcommand, group, value]))),
      default_member_permissions: z.nullish(z.union([z.string().check(z.regex(/^\d+$/)), z.int()])),
      integration_types: list(z.literal([0, 1]), 2, 1),
      contexts: list(z.literal([0, 1, 2]), 3, 1),
    })
    .check(z.refine((command) => size(command) <= 8000, "Over 8000 characters")),
  100,
).check(z.refine(namesDiffer, "A name is used twice"));
