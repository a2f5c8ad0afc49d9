import { ChannelType, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import * as z from "zod/mini";
import type { Words } from "../words/en.ts";

/** One option of a command: what Discord is told of it, and how its value is checked. */
export interface Option<T = unknown> {
  readonly schema: z.ZodMiniType<T>;
  readonly definition: {
    readonly type: number;
    readonly required: boolean;
    readonly [more: string]: unknown;
  };
  /** For a command in which the option's usual description would be untrue. */
  readonly description?: (words: Words) => string;
  readonly choices?: readonly { value: string | number; label: (words: Words) => string }[];
}

export function text(longest: number, autocomplete = false): Option<string> {
  const definition = { type: Type.String, required: true, max_length: longest, autocomplete };
  // Discord counts characters, and JavaScript their halves.
  return { schema: z.string().check(z.maxLength(2 * longest)), definition };
}

export function integer(least: number, most: number): Option<number> {
  const definition = { type: Type.Integer, required: true, min_value: least, max_value: most };
  return { schema: z.int().check(z.gte(least), z.lte(most)), definition };
}

export function oneOf<const T extends string | number>(
  values: readonly T[],
  label: (words: Words, value: T) => string,
): Option<T> {
  const type = typeof values[0] === "number" ? Type.Integer : Type.String;
  const choices = values.map((value) => ({ value, label: (words: Words) => label(words, value) }));
  return { schema: z.literal(values), definition: { type, required: true }, choices };
}

export function optional<T>(option: Option<T>): Option<T | undefined> {
  const definition = { ...option.definition, required: false };
  return { ...option, schema: z.optional(option.schema), definition };
}

export const yesOrNo: Option<boolean> = {
  schema: z.boolean(),
  definition: { type: Type.Boolean, required: true },
};

export const user: Option<string> = {
  schema: z.string().check(z.regex(/^\d{1,20}$/)),
  definition: { type: Type.User, required: true },
};

export const channel: Option<string> = {
  schema: user.schema,
  definition: {
    type: Type.Channel,
    required: true,
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  },
};

export const role: Option<string> = {
  schema: user.schema,
  definition: { type: Type.Role, required: true },
};
