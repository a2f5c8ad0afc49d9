/** The one rule by which a public message is found, made, edited or given up on. */
import { createHash } from "node:crypto";
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { HOUR, MINUTE, SECOND, WEEK } from "../system/time.ts";
import {
  answersSince,
  deleteMessage,
  editMessage,
  isChannelClosed,
  isLasting,
  type Posted,
  postMessage,
  type Recent,
  recentMessages,
} from "./channels.ts";
import { isOurFault, mayHaveArrived } from "./errors.ts";
import { hasCode } from "./http.ts";
import type { Message } from "./message.ts";
import type { Rest } from "./rest.ts";

/** Equal for two tries at one message, so that Discord keeps only the first. */
export function nonceOf(...parts: (string | number | undefined)[]): string {
  return createHash("sha256").update(parts.join(" ")).digest("base64url").slice(0, 25);
}

/** A post as it should be. */
export interface Post {
  /** No other post has the same. */
  readonly name: string;
  readonly channel: string;
  /** Null if it is to be deleted. */
  readonly content: Message | null;
  /** Changes whenever its content does. */
  readonly edition: string;
  /** Tells it from the channel's other messages, by one of its controls. */
  readonly isIt: (customId: string) => boolean;
  /** The bot may not read the channel's history. */
  readonly isBlind?: boolean;
  /** It began as the answer to a command of that time, whose id Discord does not tell us. */
  readonly answeredAt?: number;
  /** It is kept true if it is there, but is not worth making. */
  readonly isOptional?: boolean;
}

/** What we remember of a post. */
export interface PostRecord {
  readonly message: string | null;
  /** Where it is, if it could have gone to several. */
  readonly channel?: string;
  /** The edition that it shows, or that was given up on or put off. */
  readonly shows: string;
  /** A copy may have been sent without being recorded. */
  readonly mayBeStray?: boolean;
  /** When to try again, if it was put off. */
  readonly retryAt?: number;
  readonly refusedSince?: number;
}

export interface Ensured {
  readonly record: PostRecord;
  /** An outage or a fault of ours, for the duty to report and to try again after. */
  readonly errors: readonly unknown[];
  /** Discord's no. It costs this edition of this post at most. */
  readonly refusal?: unknown;
}

/** What a command saves is saved before its answer is sent, so that may be yet to come. */
const ANSWER_GRACE = 15 * SECOND;
const LONGEST_WAIT = 6 * HOUR;

/** Brings a post up to date, and never makes a second. It does not throw. */
export async function ensurePost(
  rest: Rest,
  post: Post,
  known: PostRecord,
  now: number,
): Promise<Ensured> {
  const { channel, content, answeredAt = 0 } = post;
  let { message, mayBeStray } = known;
  const settled = (more?: Partial<PostRecord>): Ensured => ({
    record: { message, shows: post.edition, ...more },
    errors: [],
  });
  try {
    const [kept, ...copies] = await findCopies(rest, post, known);
    message = kept?.message ?? null;
    for (const copy of copies) await discard(rest, copy);
    if (kept && content && (await tryToEdit(rest, kept, content))) return settled();
    if (!kept && now < answeredAt + ANSWER_GRACE)
      return settled({ retryAt: answeredAt + ANSWER_GRACE });

    const mayBeHidden = mayBeStray && post.isBlind;
    let made: Posted | undefined;
    if (content && !post.isOptional && !mayBeHidden) {
      const sending = { nonce: nonceOf(post.name, kept?.message), silent: !content.pings?.length };
      made = await postMessage(rest, channel, content, sending).catch((error: unknown) => {
        mayBeStray ||= mayHaveArrived(error);
        throw error;
      });
      mayBeStray = true;
    }
    if (kept) await discard(rest, kept);
    return made ? settled({ message: made.message }) : settled({ mayBeStray });
  } catch (error) {
    if (!isLasting(error)) return { record: { ...known, message, mayBeStray }, errors: [error] };
    if (isOurFault(error)) return { ...settled({ mayBeStray }), errors: [error] };
    const retry = isChannelClosed(error) ? putOff(known, now) : {};
    return { ...settled({ mayBeStray, ...retry }), refusal: error };
  }
}

/** The copy that we know of comes first. */
async function findCopies(rest: Rest, post: Post, known: PostRecord): Promise<Posted[]> {
  const { channel, answeredAt, isBlind } = post;
  const isAnswer = !known.message && answeredAt !== undefined;
  const answers = isAnswer && !isBlind ? await answersSince(rest, channel, answeredAt) : [];
  const posts = known.mayBeStray && !isBlind ? await ownPosts(rest, channel) : [];
  const found = [...answers, ...posts].filter(({ customIds }) => customIds.some(post.isIt));
  const ids = new Set([known.message, ...found.map(({ posted }) => posted.message)]);
  return [...ids].flatMap((message) => (message ? { channel, message } : []));
}

/** A voice channel's chat can take posts, and yet refuse to be read. */
function ownPosts(rest: Rest, channel: string): Promise<Recent[]> {
  return recentMessages(rest, channel).catch((error: unknown) => {
    if (isChannelClosed(error)) return [];
    throw error;
  });
}

/** False in an archived thread, where a message can only be replaced. */
async function tryToEdit(rest: Rest, posted: Posted, content: Message): Promise<boolean> {
  try {
    await editMessage(rest, posted, content);
    return true;
  } catch (error) {
    if (hasCode(error, Code.InvalidActionOnArchivedThread)) return false;
    throw error;
  }
}

async function discard(rest: Rest, posted: Posted): Promise<void> {
  await deleteMessage(rest, posted).catch((error: unknown) => {
    if (!hasCode(error, Code.UnknownMessage)) throw error;
  });
}

type Retry = Pick<PostRecord, "retryAt" | "refusedSince">;

/** Empty once the channel has refused for a week. */
export function putOff({ refusedSince }: Retry, now: number): Retry {
  const retryAt = nextTryAt(refusedSince ?? now, now);
  return retryAt === undefined ? {} : { refusedSince: refusedSince ?? now, retryAt };
}

/** A closed channel may open again. It is tried for a week, each wait as long as all before it. */
export function nextTryAt(refusedSince: number, now: number): number | undefined {
  const waited = now - refusedSince;
  return waited < WEEK ? now + Math.min(Math.max(waited, MINUTE), LONGEST_WAIT) : undefined;
}

/** A post that was put off is owed again once its time has come. */
export function owedAgain(record: PostRecord, now: number): PostRecord {
  const { retryAt, ...rest } = record;
  return retryAt !== undefined && retryAt <= now ? { ...rest, shows: "" } : record;
}

/** When the first of these is to be tried again. Infinite if none is. */
export function nextRetry(records: readonly (Retry | null)[]): number {
  return Math.min(...records.flatMap((record) => record?.retryAt ?? []));
}
