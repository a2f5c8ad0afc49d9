// The stand-in's things, as Discord's API writes them.
import type { Embed } from "./message-form.ts";
import type { Account, Attachment, Message, Place } from "./model.ts";
import type { World } from "./world.ts";

export type Json = Record<string, unknown>;

const CHANNEL_TYPES = { server: 0, dm: 1, group: 3 };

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

export function wireMember({ permissions }: Account): Json {
  const joined_at = "2020-01-01T00:00:00.000000+00:00";
  return { permissions, joined_at, roles: [], nick: null, flags: 0, deaf: false, mute: false };
}

export function wireChannel(world: World, { id, kind, name, guildId, recipient }: Place): Json {
  const details = recipient
    ? { recipients: [wireUser(world.account(recipient))] }
    : { name, guild_id: guildId };
  return { id, type: CHANNEL_TYPES[kind], flags: 0, ...details };
}

export function wireMessage(world: World, message: Message): Json {
  const { id, channelId, origin, editedAt } = message;
  const applicationId = world.application.id;
  const address = (file: Attachment): string =>
    `https://cdn.invalid/attachments/${channelId}/${file.id}/${file.filename}`;

  // A file that an embed shows gets an address there, and leaves the list of attachments.
  const loose = new Set(message.attachments);
  const embedded = (picture: Embed["image"]): Embed["image"] => {
    const file = message.attachments.find((it) => `attachment://${it.filename}` === picture?.url);
    if (!file) return picture;
    loose.delete(file);
    return { url: address(file) };
  };
  const embeds = message.embeds.map((embed) => ({
    ...embed,
    type: "rich",
    image: embedded(embed.image),
    thumbnail: embedded(embed.thumbnail),
  }));

  return {
    id,
    channel_id: channelId,
    type: origin?.command ? 20 : 0,
    author: wireUser(world.account(applicationId)),
    content: message.content,
    embeds,
    components: message.components,
    attachments: [...loose].map((file) => ({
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
    mention_roles: [],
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
    membership_state: 2,
    role: "admin",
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
