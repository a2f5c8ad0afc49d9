/** Who someone is on Discord, where they are, and how messages to them have gone. */
import * as z from "zod/mini";

export const personSchema = z.object({
  kind: z.literal("person"),
  id: z.string(),
  /** The one that they have everywhere. */
  name: z.string(),
  /** In a game or an event, what they are called in its server. */
  nickname: z.optional(z.object({ server: z.string(), name: z.string() })),
  locale: z.string(),
  /** In a game that they joined from another channel: where to mention them, best first. */
  channels: z.optional(z.array(z.string())),
});

export type Person = z.infer<typeof personSchema>;

/** A nickname is never shown in another server, or in a group. `Words` says what `readIn` is. */
export function shownName(
  { name, nickname }: Pick<Person, "name" | "nickname">,
  readIn: string | null | undefined,
): string {
  return nickname && (readIn === undefined || readIn === nickname.server) ? nickname.name : name;
}

const permissionSchema = z.enum([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "AttachFiles",
  "ReadMessageHistory",
  "ManageThreads",
  "Connect",
  "PrivateThread",
]);

/** Where a challenge was made, and so where its game's card and mentions go. */
export const placeSchema = z.object({
  channel: z.string(),
  server: z.nullable(z.string()),
  locale: z.string(),
  /** False where the app is installed only to a user. */
  canPost: z.boolean(),
  /** The permissions that its players were told the bot lacks, and whether that stops its posts. */
  lacks: z.optional(z.object({ permissions: z.array(permissionSchema), mutes: z.boolean() })),
});

export type Place = z.infer<typeof placeSchema>;

/** Where the bot cannot post, only a press can bring a card up to date. */
export function isMuted({ canPost, lacks }: Place): boolean {
  return !canPost || !!lacks?.mutes;
}

export const postedSchema = z.object({ channel: z.string(), message: z.string() });

/** Discord's answer to a call that failed. The status is 0 if none came. */
export const causeSchema = z.object({ status: z.number(), code: z.optional(z.number()) });

export type Cause = z.infer<typeof causeSchema>;

/** How a notice went, and for each route that did not carry it, why. */
export const noticeSchema = z.object({
  at: z.number(),
  by: z.enum(["dm", "mention", "nothing"]),
  dm: z.optional(z.union([causeSchema, z.literal("off")])),
  mention: z.optional(z.union([causeSchema, z.literal("no-channel")])),
});

export type Notice = z.infer<typeof noticeSchema>;

/** A notice whose reasons may have been held back from its reader. */
export type ShownNotice = Omit<Notice, "dm"> & { readonly dm?: Notice["dm"] | "private" };
