import {
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
} from "discord-api-types/v10";
import * as z from "zod/mini";
import { EPHEMERAL } from "./message.ts";
import { grants, missingPermissions, type Permission } from "./permissions.ts";
import { timeOf } from "./snowflake.ts";

const snowflake = z.string().check(z.regex(/^\d{1,20}$/));

const userSchema = z.object({
  id: snowflake,
  username: z._default(z.string(), ""),
  global_name: z.nullish(z.string()),
  bot: z.optional(z.boolean()),
});

const optionSchema = z.object({
  name: z.string(),
  value: z.optional(z.union([z.string(), z.number(), z.boolean()])),
  focused: z.optional(z.boolean()),
});

const bits = z.string().check(z.regex(/^\d+$/));

const channelSchema = z.object({
  id: snowflake,
  type: z.optional(z.number()),
  thread_metadata: z.optional(z.object({ locked: z.optional(z.boolean()) })),
  app_permissions: z.optional(bits),
});

const memberSchema = z.object({ nick: z.nullish(z.string()) });

const roleSchema = z.object({ id: snowflake, mentionable: z._default(z.boolean(), false) });

const TYPES = {
  [InteractionType.ApplicationCommand]: "command",
  [InteractionType.MessageComponent]: "control",
  [InteractionType.ApplicationCommandAutocomplete]: "autocomplete",
} as const;

const interactionSchema = z.object({
  id: snowflake,
  application_id: snowflake,
  type: z.literal([
    InteractionType.ApplicationCommand,
    InteractionType.MessageComponent,
    InteractionType.ApplicationCommandAutocomplete,
  ]),
  token: z.string(),
  context: z.optional(z.number()),
  authorizing_integration_owners: z.optional(z.record(z.string(), z.unknown())),
  guild_id: z.optional(snowflake),
  channel_id: z.optional(snowflake),
  channel: z.optional(channelSchema),
  app_permissions: z.optional(bits),
  locale: z._default(z.string(), "en-US"),
  guild_locale: z.optional(z.string()),
  user: z.optional(userSchema),
  member: z.optional(
    z.extend(memberSchema, {
      user: userSchema,
      roles: z._default(z.array(snowflake), []),
      permissions: z._default(bits, "0"),
    }),
  ),
  message: z.optional(z.object({ id: snowflake, flags: z._default(z.number(), 0) })),
  data: z.object({
    name: z.optional(z.string()),
    options: z.optional(
      z.array(z.object({ name: z.string(), options: z.optional(z.array(optionSchema)) })),
    ),
    resolved: z.optional(
      z.partial(
        z.object({
          users: z.record(z.string(), userSchema),
          members: z.record(z.string(), memberSchema),
          channels: z.record(z.string(), channelSchema),
          roles: z.record(z.string(), roleSchema),
        }),
      ),
    ),
    custom_id: z.optional(z.string()),
    values: z.optional(z.array(z.string())),
  }),
});

export interface User {
  readonly id: string;
  readonly name: string;
  /** In the server that the interaction came from. */
  readonly nickname?: string | undefined;
  readonly bot: boolean;
}

/** A server's channel or thread, and what the bot may do there. */
export interface Channel {
  readonly id: string;
  readonly missing: readonly Permission[];
  /** Whether it can notify even a role that is not mentionable. */
  readonly pingsAnyRole: boolean;
}

export interface Role {
  readonly id: string;
  readonly mentionable: boolean;
  readonly isEveryone: boolean;
}

/** What we use of an interaction. It is plain JSON, so it can be handed to another invocation. */
export interface Interaction {
  readonly id: string;
  readonly applicationId: string;
  readonly token: string;
  readonly sentAt: number;
  readonly kind: (typeof TYPES)[keyof typeof TYPES];
  readonly user: User;
  readonly locale: string;
  readonly channel: string;
  readonly inBotDm: boolean;
  readonly server?: {
    readonly id: string;
    readonly locale: string | undefined;
    /** False if only a user has installed the app, and the bot cannot post there. */
    readonly hasBot: boolean;
    readonly managedByUser: boolean;
    readonly usersRoles?: readonly string[];
    /** The one that the interaction came from. */
    readonly channel: Channel;
    /** Without the bot, and without the member's Use External Apps, every answer is private. */
    readonly hidesAnswers: boolean;
  };
  /** The message whose control was used. */
  readonly message?: { readonly id: string; readonly seen: "publicly" | "in-dm" | "ephemerally" };
  /** With its subcommand: `downfall turn`. */
  readonly command: string;
  /** Unchecked. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly focused: string | undefined;
  /** Those that options name. */
  readonly users: readonly User[];
  readonly channels: readonly Channel[];
  readonly roles: readonly Role[];
  readonly customId: string;
  readonly picked: string | undefined;
  /** It is being handled again, and its user may have seen the first answer. */
  readonly wasAnswered?: boolean;
}

export function isPing(body: unknown): boolean {
  return z.object({ type: z.literal(InteractionType.Ping) }).safeParse(body).success;
}

export function readInteraction(body: unknown): Interaction | undefined {
  const raw = interactionSchema.safeParse(body).data;
  const user = raw?.member?.user ?? raw?.user;
  const channel = raw?.channel_id ?? raw?.channel?.id;
  if (!raw || !user || !channel) return undefined;
  const { data, message, guild_id, authorizing_integration_owners: owners } = raw;
  const [subcommand] = data.options ?? [];
  const options = subcommand?.options ?? [];
  const inBotDm = raw.context === InteractionContextType.BotDM;
  const place = inBotDm ? "in-dm" : "publicly";
  const permissions = raw.member?.permissions ?? "0";
  const hasBot = !owners || ApplicationIntegrationType.GuildInstall in owners;
  return {
    id: raw.id,
    applicationId: raw.application_id,
    token: raw.token,
    sentAt: timeOf(raw.id),
    kind: TYPES[raw.type],
    user: userOf(user, raw.member),
    locale: raw.locale,
    channel,
    inBotDm,
    server: guild_id
      ? {
          id: guild_id,
          locale: raw.guild_locale,
          hasBot,
          managedByUser: grants(permissions, "ManageGuild"),
          usersRoles: raw.member?.roles,
          channel: channelOf({ ...raw.channel, id: channel, app_permissions: raw.app_permissions }),
          hidesAnswers: !hasBot && !grants(permissions, "UseExternalApps"),
        }
      : undefined,
    message: message && { id: message.id, seen: message.flags & EPHEMERAL ? "ephemerally" : place },
    command: `${data.name} ${subcommand?.name}`,
    options: Object.fromEntries(options.map(({ name, value }) => [name, value])),
    focused: options.find(({ focused }) => focused)?.name,
    users: Object.values(data.resolved?.users ?? {}).map((one) =>
      userOf(one, data.resolved?.members?.[one.id]),
    ),
    channels: Object.values(data.resolved?.channels ?? {}).map(channelOf),
    roles: Object.values(data.resolved?.roles ?? {}).map((role) => ({
      ...role,
      isEveryone: role.id === guild_id,
    })),
    customId: data.custom_id ?? "",
    picked: data.values?.[0],
  };
}

function channelOf(channel: z.infer<typeof channelSchema>): Channel {
  const { id, app_permissions: held } = channel;
  const pingsAnyRole = grants(held ?? "0", "MentionEveryone");
  return { id, missing: missingPermissions(held, channel), pingsAnyRole };
}

function userOf(
  { id, username, global_name, bot }: z.infer<typeof userSchema>,
  member: z.infer<typeof memberSchema> | undefined,
): User {
  const cut = (name: string): string => [...name].slice(0, 32).join("");
  const nickname = member?.nick ? cut(member.nick) : undefined;
  return { id, name: cut(global_name ?? username), nickname, bot: bot ?? false };
}
