import { type Ensured, owedAgain } from "../../discord/posts.ts";
import type { MatchListener } from "../../match/duty/listeners.ts";
import type { Player } from "../../player/model/player.ts";
import { postIn } from "../../server/duty.ts";
import { chosenLocale } from "../../server/kinds.ts";
import { type Forget, type Leaseholder, planned, type Worker } from "../../store/duty.ts";
import { once } from "../../system/once.ts";
import { startOnTime } from "../actions/organising.ts";
import { leaveAllEvents } from "../kinds/erasure.ts";
import { changeEvent, readEvent, type StoredEvent } from "../kinds/events.ts";
import { linkNames, passOnWinners } from "../kinds/series.ts";
import { isOver } from "../model/event.ts";
import { JOIN, LEAVE } from "../screens/controls.ts";
import { tellOfBye } from "./byes.ts";
import { creditWinners, reportResult, syncGame } from "./games.ts";
import { finish, type Outcome, plan, record, type Step, type Visit } from "./plan.ts";
import { openNext } from "./series.ts";

export const loadRounds = once(() => import("../model/rounds.ts"));

/** Starts an event, pairs its rounds, makes their games, and keeps its posts. */
export const eventDuty = planned<StoredEvent, Visit, Step, Outcome>({
  load,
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

async function load({ table, lease, clock }: Leaseholder<StoredEvent>): Promise<Visit> {
  const { event, ledger } = lease.stored;
  const locale = await chosenLocale(table, event.place.server);
  const posts = Object.fromEntries(
    Object.entries(ledger.posts).map(([post, known]) => [post, owedAgain(known, clock.now())]),
  );
  return { ...lease.stored, ledger: { ...ledger, posts }, locale, taken: [], errors: [] };
}

async function perform(worker: Worker, visit: Visit, step: Step): Promise<Outcome> {
  const { event, version, ledger } = visit;
  const stored = { event, version, ledger };
  const act = { at: worker.clock.now() };
  switch (step.kind) {
    case "link":
      await linkNames(worker, event, act);
      return { kind: "saved", stored: (await readEvent(worker.table, event.id)) ?? stored };
    case "repeat":
      return { kind: "saved", stored: await openNext(worker, stored, act) };
    case "begin":
      return { kind: "saved", stored: await startOnTime(worker, stored, act) };
    case "advance": {
      // A worker that only serves matches need not load the pairing library.
      const { advance } = await loadRounds();
      const next = await changeEvent(worker.table, stored, act, (one) => advance(one, act.at));
      return { kind: "saved", stored: next };
    }
    case "game":
      await syncGame(worker, stored, step.pairing, act);
      return { kind: "done" };
    case "bye":
      await tellOfBye(worker, event, step.bye);
      return { kind: "done" };
    case "crown":
      await creditWinners(worker, event);
      await passOnWinners(worker, event, act);
      return { kind: "done" };
    case "post":
      return { kind: "posted", ...(await show(worker, visit, step)) };
  }
}

function show(
  worker: Worker,
  { event, ledger }: Visit,
  { post, message: content, shows: edition }: Extract<Step, { kind: "post" }>,
): Promise<Ensured> {
  const { id, place, card } = event;
  const mark = Object(content.rows?.[0]?.components[0]).custom_id;
  // An event's posts are few, so one that is not recorded is always looked for first.
  const known = ledger.posts[post];
  const message = known?.message ?? (post === "card" ? card : null);
  const mayBeStray = known?.mayBeStray || !message;
  // A series' card that was never recorded may show an earlier stage, and is no use once it is over.
  const isUnseenCard = post === "card" && !message;
  const marks = isUnseenCard
    ? [JOIN.id({ event: id }), LEAVE.id({ event: id, answer: "" })]
    : [mark];
  const wanted = {
    name: `${id} ${post}`,
    content,
    edition,
    isIt: (one: string) => marks.includes(one),
    isOptional: isUnseenCard && isOver(event),
  };
  return postIn(worker, place, wanted, { shows: "", ...known, message, mayBeStray });
}
