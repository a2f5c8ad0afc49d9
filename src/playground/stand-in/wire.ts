// The stand-in's things, as Discord's API writes them.
import {
  ChannelType,
  MessageType,
  TeamMemberMembershipState,
  TeamMemberRole,
} from "discord-api-types/v10";
import { memberPermissions } from "./access.ts";
import type { Account, Attachment, Message, Place, Role } from "./model.ts";
import type { World } from "./world.ts";

export type Json = Record<string, unknown>;

const CHANNEL_TYPES = {
  server: ChannelType.GuildText,
  dm: ChannelType.DM,
  group: ChannelType.GroupDM,
};

export function wireUser({ id, name, bot }: Account): Json {
  return {
    id,
    username: name.toLowerCase().replace(/[^a-z0-9_.]/g, "_"),
    global_name: bot ? null : name,
    discriminator: "0",
    avatar: null,
    public_flags: 0,
    ...(bot && { bot }),
  };
}

export function wireMember(world: World, account: Account, place: Place): Json {
  const roles = [...world.roles.values()]
    .filter(({ guildId, members }) => guildId === place.guildId && members.includes(account.id))
    .map((role) => role.id);
  if (hasOwnRole(account)) roles.push(account.id);
  const permissions = String(memberPermissions(account, place));
  const joined_at = "2020-01-01T00:00:00.000000+00:00";
  const nick = account.nicknames?.[place.guildId ?? ""] ?? null;
  return { permissions, joined_at, roles, nick, flags: 0, deaf: false, mute: false };
}

/** Discord gives permissions through roles, so whoever has any here has a role under their own id. */
function hasOwnRole({ permissions }: Account): boolean {
  return permissions !== "0";
}

/** Only its owner, who is the app's, and the roles that give permissions. */
export function wireGuild(world: World, { guildId }: Place): Json {
  const holders = [...world.accounts.values()].filter(hasOwnRole);
  const roles = holders.map(({ id, name, permissions }) => ({ id, name, permissions }));
  return { id: guildId, owner_id: world.application.ownerId, roles };
}

export function wireRole({ id, name, mentionable }: Role): Json {
  return { id, name, mentionable, permissions: "0", position: 0, managed: false, flags: 0 };
}

export function channelTypeOf({ kind, thread, hasBotIn, isVoice }: Place): ChannelType {
  if (isVoice) return ChannelType.GuildVoice;
  if (hasBotIn !== undefined) return ChannelType.PrivateThread;
  return thread ? ChannelType.PublicThread : CHANNEL_TYPES[kind];
}

export function wireChannel(world: World, place: Place): Json {
  const { id, name, guildId, recipient, thread } = place;
  const details = recipient
    ? { recipients: [wireUser(world.account(recipient))] }
    : { name, guild_id: guildId };
  const ofThread = thread && {
    parent_id: thread.parentId,
    thread_metadata: { archived: thread.archived, locked: thread.locked },
  };
  return { id, type: channelTypeOf(place), flags: 0, ...details, ...ofThread };
}

export function wireMessage(world: World, message: Message): Json {
  const { id, channelId, origin, editedAt, replyTo } = message;
  const applicationId = world.application.id;
  const address = (file: Attachment): string =>
    `https://cdn.invalid/attachments/${channelId}/${file.id}/${file.filename}`;

  const ownType = replyTo ? MessageType.Reply : MessageType.Default;
  return {
    id,
    channel_id: channelId,
    type: origin?.command ? MessageType.ChatInputCommand : ownType,
    message_reference: replyTo && { message_id: replyTo, channel_id: channelId },
    author: wireUser(world.account(applicationId)),
    content: message.content,
    embeds: [],
    components: message.components,
    attachments: message.attachments.map((file) => ({
      id: file.id,
      filename: file.filename,
      description: file.description,
      content_type: file.contentType,
      size: file.size,
      url: address(file),
      proxy_url: address(file),
    })),
    flags: message.flags,
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: message.pings.flatMap((it) => world.accounts.get(it) ?? []).map(wireUser),
    mention_roles: message.rolePings ?? [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(origin && {
      application_id: applicationId,
      webhook_id: applicationId,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        name: origin.command,
        user: wireUser(world.account(origin.userId)),
        authorizing_integration_owners: origin.owners,
      },
    }),
  };
}

export function wireApplication(world: World): Json {
  const { id, name, ownerId, teamIds, settings } = world.application;
  const members = teamIds?.map((userId) => ({
    user: wireUser(world.account(userId)),
    team_id: ownerId,
    membership_state: TeamMemberMembershipState.Accepted,
    role: TeamMemberRole.Admin,
  }));
  return {
    id,
    name,
    icon: null,
    description: "",
    flags: 0,
    bot_public: !world.application.isPrivate,
    bot_require_code_grant: false,
    bot: wireUser(world.account(id)),
    verify_key: world.keys.publicKey,
    owner: wireUser(world.account(ownerId)),
    team: members ? { id: ownerId, name, icon: null, owner_user_id: teamIds?.[0], members } : null,
    interactions_endpoint_url: null,
    ...settings,
  };
}
