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

/** Only Manage Threads gets a message into a thread that is locked. */
export type Permission = (typeof NEEDED)[number] | "ManageThreads";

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
  const wanted: Permission[] = NEEDED.filter((permission) => permission !== useless);
  if (channel.thread_metadata?.locked) wanted.push("ManageThreads");
  return wanted.filter((permission) => !grants(held, permission));
}

/** Whether text still gets through, to a channel where the bot lacks these. */
export function canPostWithout(missing: readonly Permission[]): boolean {
  return missing.every((it) => it === "AttachFiles" || it === "ReadMessageHistory");
}
