import { RESTJSONErrorCodes as Code, MessageFlags } from "discord-api-types/v10";
import * as z from "zod/mini";
import { type Call, DiscordError, hasCode } from "./http.ts";
import { type Message, payloadOf } from "./message.ts";
import type { Rest } from "./rest.ts";
import { idAt } from "./snowflake.ts";

export interface Posted {
  readonly channel: string;
  readonly message: string;
}

/** Discord has taken the bot for a spammer, and lets it open no DM until an appeal. */
export const BARRED = 20026;

const TOO_MANY_EDITS = Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
const AUTOMOD = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.TitleWasBlockedByAutomaticModeration,
];

/** A server has more ways to say no than we can list, such as AutoMod. Waiting cures only a few. */
export function isLasting(error: unknown): error is DiscordError {
  if (!(error instanceof DiscordError) || error.uncertain) return false;
  return ![401, 429].includes(error.status) && error.code !== TOO_MANY_EDITS;
}

/** The channel is closed to the bot, which a moderator can undo. AutoMod refuses only one message. */
export function isChannelClosed(error: unknown): boolean {
  return isLasting(error) && error.status === 403 && !hasCode(error, ...AUTOMOD);
}

export function isChannelDeleted(error: unknown): boolean {
  return hasCode(error, Code.UnknownChannel);
}

export function isChannelLost(error: unknown): boolean {
  return isChannelClosed(error) || isChannelDeleted(error);
}

/** Does something in the first of these channels that is still there, and open to the bot. */
export async function inFirstOpen<T>(
  [channel = "", ...others]: readonly string[],
  act: (channel: string) => Promise<T>,
): Promise<T> {
  try {
    return await act(channel);
  } catch (error) {
    if (others.length === 0 || !isChannelLost(error)) throw error;
    return inFirstOpen(others, act);
  }
}

const withId = z.object({ id: z.string() });

/** A success whose body cannot be read leaves us as unsure as no answer does. */
function idIn(answer: unknown): string {
  const parsed = withId.safeParse(answer);
  if (!parsed.success) throw new DiscordError(0);
  return parsed.data.id;
}

export async function openDm(rest: Rest, user: string): Promise<string> {
  const body = { recipient_id: user };
  return idIn(await rest({ method: "POST", path: "/users/@me/channels", body }));
}

export interface Sending {
  /** For a few minutes, the same one gives back the first message instead of a second. */
  readonly nonce: string;
  readonly silent: boolean;
  /** A message's id. If that is gone, or the bot may not reply, this is posted all the same. */
  readonly replyTo?: string;
}

/** Where the bot may not attach files, a message still gets its words. */
async function write(
  rest: Rest,
  route: Pick<Call, "method" | "path">,
  message: Message,
  more?: object,
): Promise<unknown> {
  const { files = [] } = message;
  try {
    return await rest({ ...route, body: { ...payloadOf(message), ...more }, files });
  } catch (error) {
    if (files.length === 0 || !hasCode(error, Code.MissingPermissions)) throw error;
    return write(rest, route, { ...message, files: [] }, more);
  }
}

async function post(
  rest: Rest,
  channel: string,
  message: Message,
  { nonce, silent, replyTo }: Sending,
): Promise<unknown> {
  const more = {
    nonce,
    enforce_nonce: true,
    flags: silent ? MessageFlags.SuppressNotifications : 0,
    message_reference: replyTo && { message_id: replyTo, fail_if_not_exists: false },
  };
  const path = `/channels/${channel}/messages`;
  try {
    return await write(rest, { method: "POST", path }, message, more);
  } catch (error) {
    const mayNotReply = hasCode(error, Code.CannotReplyWithoutPermissionToReadMessageHistory);
    if (!replyTo || !mayNotReply) throw error;
    return post(rest, channel, message, { nonce, silent });
  }
}

export async function postMessage(
  rest: Rest,
  channel: string,
  message: Message,
  sending: Sending,
): Promise<Posted> {
  return { channel, message: idIn(await post(rest, channel, message, sending)) };
}

const withRoles = z.object({ mention_roles: z.array(z.string()).check(z.minLength(1)) });

/** Posts a message that pings a role. One that is deleted, or closed to us, is not `notified`. */
export async function postToRole(
  rest: Rest,
  channel: string,
  message: Message,
  nonce: string,
): Promise<{ posted: Posted; notified: boolean }> {
  const answer = await post(rest, channel, message, { nonce, silent: false });
  const notified = withRoles.safeParse(answer).success;
  return { posted: { channel, message: idIn(answer) }, notified };
}

function pathOf({ channel, message }: Posted): string {
  return `/channels/${channel}/messages/${message}`;
}

export async function editMessage(rest: Rest, posted: Posted, message: Message): Promise<void> {
  idIn(await write(rest, { method: "PATCH", path: pathOf(posted) }, message));
}

export async function deleteMessage(rest: Rest, posted: Posted): Promise<void> {
  await rest({ method: "DELETE", path: pathOf(posted) });
}

const control = z.object({ custom_id: z.optional(z.string()) });
const row = z.object({ components: z._default(z.array(control), []) });
const historySchema = z.array(
  z.object({
    id: z.string(),
    interaction_metadata: z.optional(withId),
    // A channel holds other apps' messages too, in whatever shape Discord allows them.
    components: z.catch(z.array(row), []),
    mentions: z.catch(z.array(withId), []),
  }),
);

type History = z.infer<typeof historySchema>;

export interface Recent {
  readonly posted: Posted;
  readonly customIds: readonly string[];
  readonly pings: readonly string[];
  /** The interaction that it answers. */
  readonly answers?: string;
}

/** The latest messages that were not answers to an interaction, newest first. */
export async function recentMessages(rest: Rest, channel: string): Promise<Recent[]> {
  const history = await readHistory(rest, channel, "limit=100");
  return history.filter((it) => !it.interaction_metadata).map((it) => recentOf(channel, it));
}

/** The answers to interactions among the first hundred messages from that time on. */
export async function answersSince(rest: Rest, channel: string, time: number): Promise<Recent[]> {
  const history = await readHistory(rest, channel, `limit=100&after=${idAt(time - 1)}`);
  return history.filter((it) => it.interaction_metadata).map((it) => recentOf(channel, it));
}

async function readHistory(rest: Rest, channel: string, query: string): Promise<History> {
  const path = `/channels/${channel}/messages?${query}`;
  return historySchema.parse(await rest({ method: "GET", path }));
}

function recentOf(channel: string, message: History[number]): Recent {
  const { id, components, mentions, interaction_metadata: interaction } = message;
  return {
    answers: interaction?.id,
    posted: { channel, message: id },
    customIds: components.flatMap((each) => each.components.flatMap((c) => c.custom_id ?? [])),
    pings: mentions.map((user) => user.id),
  };
}
