import { isLasting, postMessage, recentMessages } from "../discord/channels.ts";
import { isOurFault, waitAfter } from "../discord/errors.ts";
import { nonceOf } from "../discord/posts.ts";
import { inChannel } from "../server/duty.ts";
import { readServer } from "../server/kinds.ts";
import { isServed } from "../server/model.ts";
import { changeDocument } from "../store/documents.ts";
import type { Duty, Worker } from "../store/duty.ts";
import { leasableDocument } from "../store/lease.ts";
import { ownerOf } from "../store/rows.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { countSolvers, postDocument } from "./kinds.ts";
import { puzzleOn } from "./model/book.ts";
import { type DailyPost, nextDay, timeToPost } from "./model/post.ts";
import { dailyPost, playId } from "./screens/public.ts";

/** For this long after its time, the nonce stops a second post. Later, we must look for a first. */
const TRUSTED_NONCE = 2 * MINUTE;
const LONGEST_WAIT = 15 * MINUTE;

interface Posting {
  readonly post: DailyPost;
  readonly errors: readonly unknown[];
}

interface Step {
  readonly day: number;
  readonly isLate: boolean;
}

type Outcome = { readonly kind: "saved"; readonly post: DailyPost };

/** Posts each day's puzzle in a server that has asked for it. */
export const puzzlePostDuty: Duty<DailyPost, Posting, Step, Outcome> = {
  item: (key) => leasableDocument(postDocument(ownerOf(key))),
  load: async ({ lease }) => ({ post: lease.stored, errors: [] }),

  plan({ post, errors }, now) {
    const day = nextDay(post, now);
    const lateness = now - timeToPost(post.server, day);
    const isDue = post.state === "on" && lateness >= 0 && errors.length === 0;
    return isDue ? [{ day, isLate: lateness > TRUSTED_NONCE }] : [];
  },

  async perform(worker, { post }, step) {
    const state: DailyPost["state"] = isServed(worker, post.server)
      ? await deliver(worker, post, step)
      : "off";
    const saved = await changeDocument(worker.table, postDocument(post.server), (current) => {
      if (state === "on") return { ...current, day: step.day };
      return current.state === "on" ? { ...current, state } : current;
    });
    return { kind: "saved", post: saved };
  },

  record: (posting, _step, outcome) =>
    outcome.kind === "failed"
      ? { ...posting, errors: [outcome.error] }
      : { ...posting, post: outcome.post },

  // Even a retry is a timer, so that no number of posts can queue ahead of a notice that is owed.
  part({ post, errors }, now) {
    if (post.state !== "on") return {};
    const time = timeToPost(post.server, nextDay(post, now));
    const wait = Math.max(waitAfter(0, errors), Math.min(now - time, LONGEST_WAIT));
    return { errors, due: { queue: "timer", at: errors.length > 0 ? now + wait : time } };
  },
};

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
