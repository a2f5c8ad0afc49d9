// What Discord accepts as slash commands, and as an autocomplete's choices.
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  EntryPointCommandHandlerType,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as Option,
} from "discord-api-types/v10";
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

export function isBranch({ type }: CommandOption): boolean {
  return type === Option.Subcommand || type === Option.SubcommandGroup;
}

function siblings(option: z.ZodMiniType<CommandOption>): z.ZodMiniType<CommandOption[]> {
  return list(option, 25).check(
    z.refine(namesDiffer, "A name is used twice"),
    z.refine(
      (all) => all.every((it, index) => !it.required || all[index - 1]?.required !== false),
      "Required options come first",
    ),
    z.refine(
      (all) => all.every(isBranch) || !all.some(isBranch),
      "Subcommands and values cannot be mixed",
    ),
  );
}

const value = z
  .object({
    ...described,
    type: z.literal([
      Option.String,
      Option.Integer,
      Option.Boolean,
      Option.User,
      Option.Channel,
      Option.Role,
      Option.Number,
    ]),
    required: z._default(z.boolean(), false),
    autocomplete: z.optional(z.boolean()),
    choices: z.optional(choices),
    channel_types: z.optional(z.array(z.enum(ChannelType))),
    min_value: z.optional(z.number()),
    max_value: z.optional(z.number()),
    min_length: z.optional(z.int().check(z.gte(0), z.lte(6000))),
    max_length: z.optional(z.int().check(z.gte(1), z.lte(6000))),
  })
  .check(
    z.refine((it) => !it.channel_types || it.type === Option.Channel, "Only a channel has types"),
    z.refine((it) => !(it.autocomplete && it.choices), "Choices exclude autocomplete"),
    z.refine(
      ({ type, choices = [] }) =>
        choices.every((it) => typeof it.value === (type === Option.String ? "string" : "number")),
      "A choice must have its option's type",
    ),
  );

const subcommand = z.object({
  ...described,
  type: z.literal(Option.Subcommand),
  options: z.optional(siblings(value)),
});
const group = z.object({
  ...described,
  type: z.literal(Option.SubcommandGroup),
  options: siblings(subcommand),
});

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

const { ChatInput, PrimaryEntryPoint } = ApplicationCommandType;

const offered = {
  ...described,
  default_member_permissions: z.nullish(z.union([z.string().check(z.regex(/^\d+$/)), z.int()])),
  integration_types: list(z.enum(ApplicationIntegrationType), 2, 1),
  contexts: list(z.enum(InteractionContextType), 3, 1),
};

const slashCommand = z
  .object({
    ...offered,
    type: z._default(z.literal(ChatInput), ChatInput),
    options: z.optional(siblings(z.discriminatedUnion("type", [subcommand, group, value]))),
  })
  .check(z.refine((command) => size(command) <= 8000, "Over 8000 characters"));

const entryPoint = z.object({
  ...offered,
  type: z.literal(PrimaryEntryPoint),
  handler: z.enum(EntryPointCommandHandlerType),
});

export const commandsForm: z.ZodMiniType<Omit<Command, "id">[]> = list(
  z.discriminatedUnion("type", [slashCommand, entryPoint]),
  100,
).check(z.refine(namesDiffer, "A name is used twice"));
