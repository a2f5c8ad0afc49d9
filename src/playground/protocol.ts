// What the page and the playground say to each other.
import * as z from "zod/mini";
import { MOST_MEMBERS, SKIPS } from "./limits.ts";
import type { Choice, Command, Message } from "./stand-in/model.ts";
import { LOCALES } from "./words/languages.ts";

const userId = z.string();
const locale = z.enum(LOCALES);
const slash = {
  userId,
  placeId: z.string(),
  command: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
};
const onMessage = { userId, messageId: z.string() };

export const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["run", "autocomplete"]), ...slash }),
  z.object({ kind: z.literal("press"), ...onMessage, customId: z.string() }),
  z.object({ kind: z.literal("pick"), ...onMessage, customId: z.string(), value: z.string() }),
  z.object({ kind: z.literal("dismiss"), ...onMessage }),
  z.object({ kind: z.literal("dms"), userId, open: z.boolean() }),
  z.object({ kind: z.enum(["nickname", "operator"]), userId, isOn: z.boolean() }),
  z.object({ kind: z.literal("locale"), userId, locale }),
  z.object({ kind: z.literal("skip"), to: z.enum(SKIPS), locale: z.optional(locale) }),
  z.object({
    kind: z.literal("members"),
    count: z.int().check(z.gte(0), z.lte(MOST_MEMBERS)),
    locale: z.optional(locale),
  }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface Result {
  /** What went wrong, for the user. */
  readonly problem?: string;
  readonly choices?: readonly Choice[];
  /** Where the link button of the answer leads. */
  readonly link?: string;
}

export interface ShownFile {
  readonly url: string;
  readonly filename: string;
  readonly description?: string;
  readonly size: number;
  readonly isPicture: boolean;
}

export interface ShownMessage extends Omit<Message, "attachments"> {
  readonly files: readonly ShownFile[];
  readonly thinking: boolean;
  readonly silent: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly isDm: boolean;
  readonly commands: readonly Command[];
  readonly messages: readonly ShownMessage[];
}

/** A command that one tap runs in the server. */
export interface Starter {
  readonly emoji: string;
  readonly title: string;
  readonly hint: string;
  readonly command: string;
  readonly values: Readonly<Record<string, string>>;
  /** The one that a newcomer is led to. */
  readonly isFeatured?: boolean;
  /** Whether the same tap follows the link on its answer. */
  readonly opensLink?: boolean;
}

/** What one user has on their screen. */
export interface Screen {
  readonly id: string;
  readonly name: string;
  readonly initial: string;
  readonly locale: string;
  readonly dmsOpen: boolean;
  readonly nickname: string | undefined;
  /** Only the moderator can be one. */
  readonly isOperator?: boolean;
  readonly starters: readonly Starter[];
  readonly server: Channel;
  readonly otherChannels: readonly Channel[];
  readonly dm: Channel;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Scene {
  /** Ask with this, and the answer waits for a change. */
  readonly version: string;
  /** How far the simulation's time is ahead of real time, in milliseconds. */
  readonly offset: number;
  readonly bot: Named;
  /** The simulated members who have ever come. Those who are here play. */
  readonly members: readonly (Named & { readonly isHere: boolean })[];
  readonly roles: readonly Named[];
  readonly screens: readonly Screen[];
}
