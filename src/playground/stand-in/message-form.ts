// What Discord accepts as a message, with classic components.
import { ButtonStyle, ComponentType, MessageFlags } from "discord-api-types/v10";
import * as z from "zod/mini";

export const {
  Ephemeral: EPHEMERAL,
  Loading: LOADING,
  SuppressNotifications: SILENT,
} = MessageFlags;

export function text(longest: number): z.ZodMiniString<string> {
  return z.string().check(z.minLength(1), z.maxLength(longest));
}

export function list<T extends z.ZodMiniType>(item: T, most: number, least = 0): z.ZodMiniArray<T> {
  return z.array(item).check(z.minLength(least), z.maxLength(most));
}

export function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().check(z.regex(/^(0|[1-9]\d{0,19})$/));

// Arrows such as ↻ look like emoji, and are refused.
const pictograph = /^(\p{Emoji}\ufe0f?\u20e3|\p{Regional_Indicator}|\p{Extended_Pictographic})/u;
const emoji = z.object({ name: text(32).check(z.regex(pictograph, "Invalid emoji")) });

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.literal([
      ButtonStyle.Primary,
      ButtonStyle.Secondary,
      ButtonStyle.Success,
      ButtonStyle.Danger,
      ButtonStyle.Link,
    ]),
    label: z.optional(text(80)),
    emoji: z.optional(emoji),
    custom_id: z.optional(text(100)),
    url: z.optional(z.url().check(z.maxLength(512))),
    disabled: z.optional(z.boolean()),
  })
  .check(
    z.refine((it) => Boolean(it.label ?? it.emoji), "A button needs a label or an emoji"),
    z.refine(
      (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
      "A link has a url, and any other button a custom_id",
    ),
  );

const menuOption = z.object({
  label: text(100),
  value: text(100),
  description: z.optional(text(100)),
  emoji: z.optional(emoji),
  default: z.optional(z.boolean()),
});

const menu = z.object({
  type: z.literal(ComponentType.StringSelect),
  custom_id: text(100),
  placeholder: z.optional(text(150)),
  disabled: z.optional(z.boolean()),
  options: list(menuOption, 25, 1).check(
    z.refine((all) => allDiffer(all.map((it) => it.value)), "An option's value is used twice"),
    z.refine((all) => all.filter((it) => it.default).length <= 1, "Too many default options"),
  ),
});

const picking = {
  custom_id: text(100),
  placeholder: z.optional(text(150)),
  disabled: z.optional(z.boolean()),
};

const channelPicker = z.object({
  ...picking,
  type: z.literal(ComponentType.ChannelSelect),
  channel_types: z.optional(z.array(z.int())),
});

const rolePicker = z.object({ ...picking, type: z.literal(ComponentType.RoleSelect) });

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: list(
    z.discriminatedUnion("type", [button, menu, channelPicker, rolePicker]),
    5,
    1,
  ).check(
    z.refine(
      (all) => all.length === 1 || all.every((it) => it.type === ComponentType.Button),
      "A menu takes a whole row",
    ),
  ),
});

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type Picker = z.infer<typeof channelPicker | typeof rolePicker>;
export type MenuOption = z.infer<typeof menuOption>;
export type Row = z.infer<typeof row>;

const ids = z.optional(list(snowflake, 100).check(z.refine(allDiffer, "An id is listed twice")));

const allowedMentions = z
  .object(
    {
      parse: z.optional(z.array(z.enum(["users", "roles", "everyone"]))),
      users: ids,
      roles: ids,
    },
    // Discord would ping everyone named instead, which is worse than a refusal.
    "Every message must say whom it may ping",
  )
  .check(
    z.refine(
      (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
      "Give either a kind in parse or a list of that kind",
    ),
  );

export const flags = z
  .int()
  .check(
    z.refine(
      (bits) => (bits & ~(EPHEMERAL | SILENT | MessageFlags.SuppressEmbeds)) === 0,
      "Unsupported flag",
    ),
  );

export const messageForm = z.object({
  content: z.nullish(z.string().check(z.maxLength(2000))),
  embeds: z.optional(z.never("The stand-in has no embeds, as the bot sends none")),
  components: z.nullish(
    list(row, 5).check(
      z.refine(
        (all) => allDiffer(all.flatMap((it) => it.components).flatMap((it) => it.custom_id ?? [])),
        "A custom_id is used twice",
      ),
    ),
  ),
  attachments: z.nullish(
    list(
      z.object({
        id: z.union([snowflake, z.int()]),
        filename: z.optional(text(1024)),
        description: z.optional(z.string().check(z.maxLength(1024))),
      }),
      10,
    ),
  ),
  allowed_mentions: allowedMentions,
  flags: z.nullish(flags),
  nonce: z.optional(z.union([text(25), z.int()])),
  enforce_nonce: z.optional(z.boolean()),
  message_reference: z.optional(
    z.object({ message_id: snowflake, fail_if_not_exists: z._default(z.boolean(), true) }),
  ),
});

export type MessageForm = z.infer<typeof messageForm>;
