import { isLasting, postMessage, recentMessages } from "../discord/channels.ts";
import { isOurFault, waitAfter } from "../discord/errors.ts";
import { nonceOf } from "../discord/posts.ts";
import { isServed } from "../server/actions.ts";
import { inChannel } from "../server/duty.ts";
import { readServer } from "../server/kinds.ts";
import type { Finish, Leaseholder, Worker } from "../store/duty.ts";
import { change } from "../store/items.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { countSolvers, dailyPostKind } from "./kinds.ts";
import { puzzleOn } from "./model/book.ts";
import { type DailyPost, nextDay, timeToPost } from "./model/post.ts";
import { dailyPost, playId } from "./screens/public.ts";

/** For this long after its time, the nonce stops a second post. Later, we must look for a first. */
const TRUSTED_NONCE = 2 * MINUTE;
const LONGEST_WAIT = 15 * MINUTE;

interface Step {
  readonly day: number;
  readonly isLate: boolean;
}

/** Posts each day's puzzle in a server that has asked for it. */
export async function dailyPostDuty(worker: Leaseholder<DailyPost>): Promise<Finish> {
  const { clock, lease } = worker;
  const errors: unknown[] = [];
  const post = await postIfDue(worker, lease.stored).catch((error: unknown) => {
    errors.push(error);
    return lease.stored;
  });
  if (post.state !== "on") return {};
  // Even a retry is a timer, so that no number of posts can queue ahead of a notice that is owed.
  const now = clock.now();
  const time = timeToPost(post.server, nextDay(post, now));
  const wait = Math.max(waitAfter(0, errors), Math.min(now - time, LONGEST_WAIT));
  return { errors, due: { queue: "timer", at: errors.length > 0 ? now + wait : time } };
}

async function postIfDue(worker: Worker, post: DailyPost): Promise<DailyPost> {
  const now = worker.clock.now();
  const day = nextDay(post, now);
  const lateness = now - timeToPost(post.server, day);
  if (post.state !== "on" || lateness < 0) return post;
  const step = { day, isLate: lateness > TRUSTED_NONCE };
  const state = (await isServed(worker, post.server)) ? await deliver(worker, post, step) : "off";
  return change(worker.table, dailyPostKind.at(post.server), (current): DailyPost => {
    if (state === "on") return { ...current, day };
    return current.state === "on" ? { ...current, state } : current;
  });
}

async function deliver(worker: Worker, post: DailyPost, step: Step): Promise<DailyPost["state"]> {
  const { server } = post;
  const { channel: lobby, lost } = await readServer(worker.table, server);
  const channel = lobby && !lost.channel ? lobby : post.channel;
  try {
    await inChannel(worker, { server, channel }, () => send(worker, post, channel, step));
    return "on";
  } catch (error) {
    if (!isLasting(error) || isOurFault(error)) throw error;
    return "lost";
  }
}

async function send(
  { table, rest }: Worker,
  { server, locale }: DailyPost,
  channel: string,
  { day, isLate }: Step,
): Promise<void> {
  const recent = isLate ? await recentMessages(rest, channel) : [];
  if (recent.some(({ customIds }) => customIds.includes(playId(day)))) return;
  const yesterday = await countSolvers(table, server, day - 1);
  const message = dailyPost(wordsOfLocale(locale), day, await puzzleOn(day), yesterday);
  await postMessage(rest, channel, message, {
    nonce: nonceOf("puzzle", server, day),
    silent: true,
  });
}
