import {
  editMessage,
  inFirstOpen,
  openDm,
  postMessage,
  recentMessages,
} from "../../discord/channels.ts";
import type { Message } from "../../discord/message.ts";
import { nonceOf } from "../../discord/posts.ts";
import { perSeat, type Seat } from "../../game/frame.ts";
import { discard } from "../../player/duty.ts";
import { keepDmChannel } from "../../player/kinds/players.ts";
import { linksOf } from "../../player/kinds/secret.ts";
import { inServersLanguage } from "../../server/kinds.ts";
import type { Table } from "../../store/database.ts";
import type { Leaseholder, Worker } from "../../store/duty.ts";
import { removeLeased, saveUnderLease } from "../../store/lease.ts";
import { isRefused, type Refused } from "../../system/refusal.ts";
import { wordsOfPlayer } from "../../words/languages.ts";
import { ledgerAttributes, readMatch } from "../kinds/matches.ts";
import { editionOf, noticeSubject, reminderOwed } from "../model/debts.ts";
import { playerFactsOf, publicFactsOf } from "../model/facts.ts";
import type { Match, StartedMatch } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";
import { boardOf } from "../screens/board.ts";
import { mentionOf } from "../screens/mention.ts";
import { endUnreached, saveIfUnchanged } from "./clock-endings.ts";
import { tellAll } from "./listeners.ts";
import { channelsOf, deleteLapseNotice, ensureCard, ensureClosingPost } from "./posts.ts";
import { countResult, readRatings, type WithListeners } from "./results.ts";
import { isStarted, type Outcome, type Step, type Visit, withDelivery } from "./visit.ts";

const DONE = { kind: "done" } as const;
const DEPARTED = { kind: "departed" } as const;

export async function perform(
  worker: Leaseholder & WithListeners,
  visit: Visit,
  step: Step,
): Promise<Outcome> {
  const { table, lease, clock } = worker;
  const { match } = visit;
  const now = clock.now();
  switch (step.kind) {
    case "save":
      return saved(await saveIfUnchanged(worker, visit, step.next, { at: now }));
    case "remove":
      await tellAll(worker.listeners, (one) => one.removed?.(worker, match));
      await deleteLapseNotice(worker, visit);
      await removeLeased(table, lease);
      return DONE;
    case "count":
      return { kind: "counted", ratingChanges: await countResult(worker, visit, now) };
    case "card":
      return { kind: "ensured", ...(await ensureCard(worker, visit, step.place)) };
    case "post": {
      const ensured = await ensureClosingPost(worker, visit, step.place);
      return ensured ? { kind: "ensured", ...ensured } : { kind: "missed" };
    }
    case "delete":
      await discard(worker, step.posted);
      return DONE;
    default:
      return isStarted(visit) ? performInGame(worker, visit, step) : DONE;
  }
}

async function performInGame(
  worker: Leaseholder & WithListeners,
  visit: Visit<StartedMatch>,
  step: Step,
): Promise<Outcome> {
  const { table, rest, lease, clock } = worker;
  const { match, ledger, players } = visit;
  const now = clock.now();
  if (step.kind === "freeze-ratings") {
    const ratings = await readRatings(worker, match, step.at);
    const isSaved = await saveUnderLease(table, lease, ledgerAttributes({ ...ledger, ratings }));
    if (!isSaved) throw new Error("The lease ran out.");
    return { kind: "frozen", ratings };
  }
  if (step.kind === "list") {
    await tellAll(worker.listeners, (one) => one.started?.(worker, match, now));
    return DONE;
  }
  if (!("seat" in step)) return DONE;
  const { seat } = step;
  const { id: user, dmChannel } = players[seat];
  const { board, mention } = ledger.deliveries[seat];
  const edition = editionOf(match, ledger);
  const reminder = reminderOwed(match, ledger, seat);
  switch (step.kind) {
    case "end-unreached":
      return saved(await endUnreached(worker, visit, seat, { at: now }));
    case "open-dm": {
      const channel = await openDm(rest, user);
      await keepDmChannel(table, user, channel);
      return { kind: "opened", channel };
    }
    case "search-dms":
      return { kind: "found", recent: await recentMessages(rest, dmChannel ?? "") };
    case "search-channel": {
      const channels = await channelsOf(table, match, personAt(match, seat));
      const recent = await inFirstOpen(channels, (one) => recentMessages(rest, one));
      return { kind: "found", recent };
    }
    case "check-redraw": {
      // The answer often notes its redraw just after we read the match, so we read it again.
      const { redrawn } = visit.redrawn ? visit : ((await readMatch(table, match.id)) ?? visit);
      return redrawn === edition ? DONE : { kind: "missed" };
    }
    case "edit":
      if (board) await editMessage(rest, board, await draw(worker, visit, seat));
      return DONE;
    case "send": {
      const nonce = nonceOf(match.id, seat, edition, reminder, board?.message);
      const sending = { nonce, silent: step.silent };
      const posted = await postMessage(
        rest,
        dmChannel ?? "",
        await draw(worker, visit, seat),
        sending,
      );
      return { kind: "posted", posted };
    }
    case "edit-mention":
      if (mention) await editMessage(rest, mention, await writeMention(table, visit, seat));
      return DONE;
    case "mention": {
      const { silent } = step;
      const cause = silent ? [edition, board?.message] : [match.alerts[seat], reminder];
      const sending = { nonce: nonceOf(match.id, seat, "mention", ...cause), silent };
      const message = await writeMention(table, visit, seat);
      const channels = await channelsOf(table, match, personAt(match, seat));
      const posted = await inFirstOpen(channels, (one) => postMessage(rest, one, message, sending));
      return { kind: "posted", posted };
    }
    case "settle":
      return DONE;
  }
}

function saved(match: Match | Refused): Outcome {
  return isRefused(match) ? { kind: "missed" } : { kind: "saved", match };
}

async function draw(worker: Worker, visit: Visit<StartedMatch>, seat: Seat): Promise<Message> {
  const player = visit.players[seat];
  const words = wordsOfPlayer(player, personAt(visit.match, seat)?.locale ?? "");
  // A board that arrives has no need to say that boards are not arriving.
  const { match, ledger } = withDelivery(visit, seat, { trouble: null });
  const reader = { words, player, now: worker.clock.now(), links: await linksOf(worker) };
  return boardOf(playerFactsOf(match, ledger, seat), reader, { animated: true });
}

/** A deletion resigns a player's games before it takes their name out, and this must not post it. */
async function writeMention(
  table: Table,
  { match, ledger, players }: Visit<StartedMatch>,
  seat: Seat,
): Promise<Message> {
  const named = perSeat((one) => (players[one].erasing ? DEPARTED : match.players[one]));
  const facts = publicFactsOf({ ...match, players: named }, ledger);
  return mentionOf(await inServersLanguage(table, facts), seat, noticeSubject(match, ledger, seat));
}
