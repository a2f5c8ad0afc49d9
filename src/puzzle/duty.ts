import { isChannelDeleted } from "../discord/channels.ts";
import { waitAfter } from "../discord/errors.ts";
import type { Ensured } from "../discord/posts.ts";
import { isServed } from "../server/actions.ts";
import { postIn } from "../server/duty.ts";
import { readServer } from "../server/kinds.ts";
import { lobbyInUse } from "../server/model/setup.ts";
import type { Finish, Leaseholder, Worker } from "../store/duty.ts";
import { change } from "../store/items.ts";
import { MINUTE } from "../system/time.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { countSolvers, dailyPostKind } from "./kinds.ts";
import { puzzleOn } from "./model/book.ts";
import { type DailyPost, nextDay, timeToPost } from "./model/post.ts";
import { dailyPost, playId } from "./screens/public.ts";

/** For this long after its time, the nonce stops a second post. Later, we must look for a first. */
const TRUSTED_NONCE = 1.5 * MINUTE;
const LONGEST_WAIT = 15 * MINUTE;

/** Posts each day's puzzle in a server that has asked for it. */
export async function dailyPostDuty(worker: Leaseholder<DailyPost>): Promise<Finish> {
  const { clock, lease } = worker;
  const { post, errors, retryAt } = await postIfDue(worker, lease.stored).catch(
    (error: unknown): Tried => ({ post: lease.stored, errors: [error] }),
  );
  if (post.state !== "on") return {};
  // Even a retry is a timer, so that no number of posts can queue ahead of a notice that is owed.
  const now = clock.now();
  const timeOf = (day: number): number => timeToPost(post.server, day);
  const day = nextDay(post, now);
  const wait = Math.max(waitAfter(0, errors), Math.min(now - timeOf(day), LONGEST_WAIT));
  const retry = errors.length > 0 ? now + wait : retryAt;
  return {
    errors,
    due: { queue: "timer", at: retry ? Math.min(retry, timeOf(day + 1)) : timeOf(day) },
  };
}

interface Tried {
  readonly post: DailyPost;
  readonly errors: readonly unknown[];
  readonly retryAt?: number;
}

async function postIfDue(worker: Worker, post: DailyPost): Promise<Tried> {
  const now = worker.clock.now();
  const day = nextDay(post, now);
  if (post.state !== "on" || now < timeToPost(post.server, day)) return { post, errors: [] };
  const save = (changes: Partial<DailyPost>): Promise<DailyPost> =>
    change(worker.table, dailyPostKind.at(post.server), (current) =>
      changes.state && current.state !== "on" ? current : { ...current, ...changes },
    );
  if (!(await isServed(worker, post.server)))
    return { post: await save({ state: "off" }), errors: [] };
  const { record, errors, refusal } = await send(worker, post, day);
  // One that was found needs nothing more, as it never changes.
  const isOwed = !record.message && (record.retryAt || !record.shows);
  if (isOwed) return { post, errors, retryAt: record.retryAt };
  return { post: await save(isChannelDeleted(refusal) ? { state: "lost" } : { day }), errors };
}

async function send(worker: Worker, post: DailyPost, day: number): Promise<Ensured> {
  const { table, clock } = worker;
  const { server } = post;
  const setup = await readServer(table, server);
  const locale = setup.locale ?? post.locale;
  const channel = lobbyInUse(setup, clock.now()) ?? post.channel;
  const yesterday = await countSolvers(table, server, day - 1);
  const wanted = {
    name: `puzzle ${server} ${day}`,
    content: dailyPost(wordsOfLocale(locale), day, await puzzleOn(day), yesterday),
    edition: String(day),
    isIt: (customId: string) => customId === playId(day),
  };
  // No record of it is stored: how late it is tells us as much.
  const time = timeToPost(server, day);
  const mayBeStray = clock.now() > time + TRUSTED_NONCE;
  const known = { message: null, shows: "", mayBeStray, refusedSince: time };
  return postIn(worker, { server, channel }, wanted, known);
}
