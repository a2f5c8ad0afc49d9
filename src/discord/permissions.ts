import { ChannelType, PermissionFlagsBits } from "discord-api-types/v10";

/**
 * What the bot asks for when it is installed. Read Message History lets it reply, and find a
 * notice that it sent but failed to record.
 */
export const NEEDED = [
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "AttachFiles",
  "ReadMessageHistory",
] as const;

/**
 * Only Manage Threads gets a message into a thread that is locked, and only Connect reads a voice
 * channel's chat. A private thread needs the bot to be in it, which no permission tells us.
 */
export type Permission = Granted | "PrivateThread";
type Granted = (typeof NEEDED)[number] | "ManageThreads" | "Connect";

const VOICE: readonly (number | undefined)[] = [
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];

const THREADS: readonly (number | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function bitsOf(permissions: readonly (keyof typeof PermissionFlagsBits)[]): string {
  return String(permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n));
}

export function grants(held: string, permission: keyof typeof PermissionFlagsBits): boolean {
  const { Administrator, [permission]: wanted } = PermissionFlagsBits;
  return (BigInt(held) & (wanted | Administrator)) !== 0n;
}

/** What the bot lacks in a server's channel or thread. Nothing, if Discord does not say what it holds. */
export function missingPermissions(
  held: string | undefined,
  channel: {
    readonly type?: number;
    readonly thread_metadata?: { readonly locked?: boolean };
  } = {},
): Permission[] {
  if (held === undefined) return [];
  const useless = THREADS.includes(channel.type) ? "SendMessages" : "SendMessagesInThreads";
  const wanted: Granted[] = NEEDED.filter((permission) => permission !== useless);
  if (channel.thread_metadata?.locked) wanted.push("ManageThreads");
  if (VOICE.includes(channel.type)) wanted.push("Connect");
  const missing = wanted.filter((permission) => !grants(held, permission));
  return channel.type === ChannelType.PrivateThread ? [...missing, "PrivateThread"] : missing;
}

const DISPENSABLE: readonly Permission[] = [
  "AttachFiles",
  "ReadMessageHistory",
  "Connect",
  "PrivateThread",
];

/** Whether text may still get through, to a channel where the bot lacks these. */
export function canPostWithout(missing: readonly Permission[]): boolean {
  return missing.every((it) => DISPENSABLE.includes(it));
}
