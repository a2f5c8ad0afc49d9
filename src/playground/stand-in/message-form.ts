// What Discord accepts as a message, with classic components.
import * as z from "zod/mini";

export const EPHEMERAL = 64;
export const LOADING = 128;
export const SILENT = 4096;
const SUPPRESS_EMBEDS = 4;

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
    type: z.literal(2),
    style: z.literal([1, 2, 3, 4, 5]),
    label: z.optional(text(80)),
    emoji: z.optional(emoji),
    custom_id: z.optional(text(100)),
    url: z.optional(z.url().check(z.maxLength(512))),
    disabled: z.optional(z.boolean()),
  })
  .check(
    z.refine((it) => Boolean(it.label ?? it.emoji), "A button needs a label or an emoji"),
    z.refine(
      (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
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
  type: z.literal(3),
  custom_id: text(100),
  placeholder: z.optional(text(150)),
  disabled: z.optional(z.boolean()),
  options: list(menuOption, 25, 1).check(
    z.refine((all) => allDiffer(all.map((it) => it.value)), "An option's value is used twice"),
    z.refine((all) => all.filter((it) => it.default).length <= 1, "Too many default options"),
  ),
});

const row = z.object({
  type: z.literal(1),
  components: list(z.discriminatedUnion("type", [button, menu]), 5, 1).check(
    z.refine(
      (all) => all.length === 1 || all.every((it) => it.type === 2),
      "A menu takes a whole row",
    ),
  ),
});

const picture = z.object({ url: text(2048).check(z.regex(/^(https?|attachment):\/\/\S+$/)) });

const embed = z.object({
  title: z.optional(text(256)),
  description: z.optional(text(4096)),
  color: z.optional(z.int().check(z.gte(0), z.lte(0xffffff))),
  timestamp: z.optional(z.iso.datetime({ offset: true })),
  author: z.optional(z.object({ name: text(256) })),
  footer: z.optional(z.object({ text: text(2048) })),
  image: z.optional(picture),
  thumbnail: z.optional(picture),
  fields: z.optional(
    list(z.object({ name: text(256), value: text(1024), inline: z.optional(z.boolean()) }), 25),
  ),
});

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type MenuOption = z.infer<typeof menuOption>;
export type Row = z.infer<typeof row>;
export type Embed = z.infer<typeof embed>;

/** The parts of an embed that count towards its limit. */
export function wordsOf({ author, title, description, fields = [], footer }: Embed): string[] {
  const cells = fields.flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...cells, footer?.text].filter(
    (it) => it !== undefined,
  );
}

const allowedMentions = z
  .object(
    {
      parse: z.optional(z.array(z.enum(["users", "roles", "everyone"]))),
      users: z.optional(list(snowflake, 100).check(z.refine(allDiffer, "A user is listed twice"))),
    },
    // Discord would ping everyone named instead, which is worse than a refusal.
    "Every message must say whom it may ping",
  )
  .check(
    z.refine(
      ({ parse, users }) => !(parse?.includes("users") && users?.length),
      "Give either parse: users or a list of users",
    ),
  );

export const flags = z
  .int()
  .check(
    z.refine((bits) => (bits & ~(EPHEMERAL | SILENT | SUPPRESS_EMBEDS)) === 0, "Unsupported flag"),
  );

export const messageForm = z.object({
  content: z.nullish(z.string().check(z.maxLength(2000))),
  embeds: z.nullish(
    list(embed, 10).check(
      z.refine((all) => all.flatMap(wordsOf).join("").length <= 6000, "Over 6000 characters"),
    ),
  ),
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
});

export type MessageForm = z.infer<typeof messageForm>;
