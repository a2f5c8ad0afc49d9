import { editMessage, isLasting, postMessage, recentMessages } from "../../discord/channels.ts";
import { nonceOf } from "../../discord/posts.ts";
import type { MatchListener } from "../../match/duty/listeners.ts";
import type { Player } from "../../player/model/player.ts";
import { type Forget, planned, type Worker } from "../../store/duty.ts";
import { once } from "../../system/once.ts";
import { leaveAllEvents } from "../kinds/erasure.ts";
import { beginEvent, changeEvent, type StoredEvent } from "../kinds/events.ts";
import { creditWinners, reportResult, syncGame } from "./games.ts";
import { finish, type Outcome, plan, record, type Step, type Visit } from "./plan.ts";

export const loadRounds = once(() => import("../model/rounds.ts"));

/** Starts an event, pairs its rounds, makes their games, and keeps its posts. */
export const eventDuty = planned<StoredEvent, Visit, Step, Outcome>({
  load: async ({ lease }) => ({ ...lease.stored, taken: [], errors: [] }),
  plan,
  perform,
  record,
  finish,
});

export const eventListener: MatchListener = { ended: reportResult };

export const forgetEvents: Forget<Player> = async ({ table, clock }, { id }) => {
  await leaveAllEvents(table, id, { at: clock.now() });
  return "through";
};

async function perform(worker: Worker, visit: Visit, step: Step): Promise<Outcome> {
  const { event, version, ledger } = visit;
  const stored = { event, version, ledger };
  const act = { at: worker.clock.now() };
  switch (step.kind) {
    case "begin":
      return { kind: "saved", stored: await beginEvent(worker, stored, act) };
    case "advance": {
      // A worker that only serves matches need not load the pairing library.
      const { advance } = await loadRounds();
      const next = await changeEvent(worker.table, stored, act, (one) => advance(one, act.at));
      return { kind: "saved", stored: next };
    }
    case "game":
      await syncGame(worker, stored, step.pairing, act);
      return { kind: "done" };
    case "crown":
      await creditWinners(worker, event);
      return { kind: "done" };
    case "post":
      return { kind: "posted", message: await show(worker, visit, step) };
  }
}

/** Edits a post, or makes it. Gives its message. */
async function show(
  { rest }: Worker,
  { event, ledger }: Visit,
  { post, message }: Extract<Step, { kind: "post" }>,
): Promise<string> {
  const { channel } = event.place;
  const known = post === "card" ? event.card : ledger.posts[post]?.message;
  // A nonce stops a second copy for a few minutes only. Posts are few, so we always look first.
  const lookFor = async (): Promise<string | undefined> => {
    const mark = Object(message.rows?.[0]?.components[0]).custom_id;
    const recent = await recentMessages(rest, channel).catch((error: unknown) => {
      if (isLasting(error)) return [];
      throw error;
    });
    return recent.find(({ customIds }) => customIds.includes(mark))?.posted.message;
  };
  const found = known ?? (await lookFor());
  if (found) {
    await editMessage(rest, { channel, message: found }, message);
    return found;
  }
  const sending = { nonce: nonceOf(event.id, post), silent: true };
  return (await postMessage(rest, channel, message, sending)).message;
}
