/** Records in the ledger how each step for a player's board or mention went. */

import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { isChannelClosed, isChannelLost, isLasting } from "../../discord/channels.ts";
import { isOurFault, mayHaveArrived } from "../../discord/errors.ts";
import { DiscordError, hasCode } from "../../discord/http.ts";
import { putOff } from "../../discord/posts.ts";
import type { Seat } from "../../game/frame.ts";
import type { Notice } from "../../player/model/person.ts";
import type { Failure } from "../../store/duty.ts";
import { editionOf, isMentionWanted, isOwedNotice, reminderOwed } from "../model/debts.ts";
import type { Delivery } from "../model/ledger.ts";
import { beganWithWarning, type StartedMatch } from "../model/match.ts";
import { isHistory } from "../model/rematch.ts";
import { reminded, timerOf } from "../model/timer.ts";
import {
  canMention,
  dmError,
  dmState,
  isEditRefused,
  mayPass,
  needsMention,
  searchError,
} from "./routes.ts";
import { adoptStrays } from "./strays.ts";
import {
  errorOf,
  type Outcome,
  outcomeOf,
  replacing,
  type SeatStep,
  type Visit,
  withDelivery,
  withError,
  withLedger,
} from "./visit.ts";

type Started = Visit<StartedMatch>;

export function recordForSeat(
  visit: Started,
  step: SeatStep,
  outcome: Outcome | Failure,
  now: number,
): Started {
  const { kind, seat } = step;
  const shows = editionOf(visit.match, visit.ledger);
  if (kind === "settle") return settled(visit, seat, now);
  if (outcome.kind === "failed") return recordFailure(visit, step, outcome.error, now);
  if (outcome.kind === "opened") return withDmChannel(visit, seat, outcome.channel);
  if (outcome.kind === "found") {
    return adoptStrays(visit, seat, kind === "search-dms" ? "board" : "mention", outcome.recent);
  }
  if (outcome.kind === "posted") {
    if (kind === "mention") {
      const replaced = replacing(visit, seat, "mention", outcome.posted);
      const posted = mentionDone(replaced, seat, now);
      return step.silent ? posted : notified(posted, seat, "mention", now);
    }
    const replaced = replacing(
      replacing(visit, seat, "board", outcome.posted),
      seat,
      "mention",
      null,
    );
    const sent = withDelivery(replaced, seat, { shows, editedAt: 0, trouble: null });
    const isSilent = kind === "send" && step.silent;
    return settled(isSilent ? sent : notified(sent, seat, "dm", now), seat, now);
  }
  if (outcome.kind === "missed") return visit;
  if (kind === "edit-mention") return mentionDone(visit, seat, now);
  const edited = withDelivery(visit, seat, kind === "edit" ? { shows, editedAt: now } : { shows });
  return settled(edited, seat, now);
}

function withDmChannel(visit: Started, seat: Seat, dmChannel: string | null): Started {
  const { players } = visit;
  return { ...visit, players: { ...players, [seat]: { ...players[seat], dmChannel } } };
}

function recordFailure(visit: Started, step: SeatStep, error: unknown, now: number): Started {
  const { kind, seat } = step;
  if (kind === "edit-mention") return mentionUnedited(visit, seat, error, now);
  if (kind === "edit") {
    const isGone = hasCode(error, Code.UnknownMessage, Code.UnknownChannel);
    return withDelivery(visit, seat, { editedAt: now, ...(isGone && { board: null }) });
  }
  const isKeptChannel = ["send", "search-dms"].includes(kind) && !outcomeOf(visit, "open-dm", seat);
  if (isKeptChannel && hasCode(error, Code.UnknownChannel)) {
    // The step does not count: it is taken again once the DM has been opened afresh.
    return { ...withDmChannel(visit, seat, null), taken: visit.taken.slice(0, -1) };
  }
  return kind === "mention" && isOurFault(error) ? withError(visit, error) : visit;
}

/** Sent, edited or put off. It may have been all that was owed, and then no `settle` follows. */
function mentionDone(visit: Started, seat: Seat, now: number): Started {
  const mentionShows = editionOf(visit.match, visit.ledger);
  return withDelivery(visit, seat, { mentionShows, ...retryOf(visit, seat, now) });
}

function mentionUnedited(visit: Started, seat: Seat, error: unknown, now: number): Started {
  if (!isEditRefused(error)) return withError(visit, error);
  // We could neither delete nor replace it there, so it is put off.
  if (isChannelClosed(error) && !visit.match.ending) return mentionDone(visit, seat, now);
  // It was deleted, its thread is archived, or no change is to come. A player who needs one is owed another.
  return withDelivery(replacing(visit, seat, "mention", null), seat, { shows: "" });
}

/** The player has had their notice, or counts as if they had. */
function markTold(visit: Started, seat: Seat, now: number): Started {
  const { match, ledger } = visit;
  const wasMissed = ledger.deliveries[seat].lastNotice?.by === "nothing" || undefined;
  const told = withDelivery(visit, seat, { told: match.version, wasMissed });
  if (reminderOwed(match, ledger, seat) === undefined) return told;
  return withLedger(told, { timer: reminded(match, timerOf(match, ledger.timer), now) });
}

function notified(visit: Started, seat: Seat, by: Notice["by"], now: number): Started {
  const lastNotice = noticeOf(visit, seat, by, now);
  const reached = withDelivery(visit, seat, { lastNotice, reachedAt: now, trouble: null });
  return markTold(reached, seat, now);
}

function noticeOf(visit: Started, seat: Seat, by: Notice["by"], at: number): Notice {
  const causeOf = (error: unknown): { status: number; code?: number } | undefined => {
    if (error instanceof DiscordError) return { status: error.status, code: error.code };
    return error === undefined ? undefined : { status: 0 };
  };
  const dm = dmState(visit, seat) === "off" ? "off" : causeOf(dmError(visit, seat));
  if (by !== "nothing") return { at, by, dm };
  const mention = canMention(visit, seat) ? causeOf(errorOf(visit, "mention", seat)) : "no-channel";
  return { at, by, dm, mention };
}

/** Once there is nothing more to try for this player: records what is still owed, and what is to go. */
function settled(before: Started, seat: Seat, now: number): Started {
  const { match, ledger } = before;
  const { failingSince, mayHaveStrays } = ledger.deliveries[seat];
  const dms = dmState(before, seat);
  const unsearched = [errorOf(before, "search-dms", seat), searchError(before, seat)].find(
    (error) => error !== undefined && (mayPass(dms) || !isLasting(error)),
  );
  const error = mayPass(dms) ? dmError(before, seat) : unsearched;
  const sendings = [errorOf(before, "send", seat), errorOf(before, "mention", seat)];

  let visit = withDelivery(before, seat, {
    failingSince: error === undefined ? null : (failingSince ?? now),
    ...retryOf(before, seat, now),
    mayHaveStrays: (mayHaveStrays && error !== undefined) || sendings.some(mayHaveArrived),
  });
  visit = { ...visit, taken: [...visit.taken, { step: { kind: "settle", seat }, outcome: DONE }] };
  if (dms === "off")
    visit = withDelivery(replacing(visit, seat, "board", null), seat, { shows: "", trouble: null });
  if (!isMentionWanted(match, seat) || before.players[seat].erasing)
    visit = replacing(visit, seat, "mention", null);

  // Where no new DM can replace the board, an edit or a mention that failed must be tried again.
  const isReplaceable = dms === "open" && !isHistory(match, now);
  const failures = [errorOf(before, "edit", seat), errorOf(before, "mention", seat)];
  const passing = failures.find((one) => one !== undefined && !isLasting(one));
  const holdUp = error ?? (isReplaceable ? undefined : passing);
  if (holdUp !== undefined) visit = withError(visit, holdUp);
  else if (!isReplaceable) visit = withDelivery(visit, seat, { shows: editionOf(match, ledger) });

  if (isOwedNotice(match, ledger, seat)) return unreached(visit, seat, now);
  const isCutOff = dms === "closed" && !canMention(visit, seat);
  return isCutOff ? withDelivery(visit, seat, { trouble: "closed" }) : visit;
}

/** A channel may open again, or a deleted lobby be replaced, with no change to the game. */
function retryOf(visit: Started, seat: Seat, now: number): Partial<Delivery> {
  const delivery = visit.ledger.deliveries[seat];
  if (delivery.retryAt !== undefined) return {};
  const refusals = [errorOf(visit, "mention", seat), errorOf(visit, "edit-mention", seat)];
  return { refusedSince: undefined, ...(refusals.some(isChannelLost) && putOff(delivery, now)) };
}

const DONE = { kind: "done" } as const;

/** Neither a DM nor a mention got through. Decides whether to try again, and what the clock does. */
function unreached(before: Started, seat: Seat, now: number): Started {
  const { match, ledger } = before;
  const dms = dmState(before, seat);
  const mentionError = errorOf(before, "mention", seat) ?? searchError(before, seat);
  const visit = withDelivery(before, seat, {
    lastNotice: noticeOf(before, seat, "nothing", now),
    trouble: dms === "off" ? null : dms === "closed" ? "closed" : "failing",
  });
  if (mentionError !== undefined && !isLasting(mentionError)) return withError(visit, mentionError);
  if (dms === "failed" || !needsMention(visit, seat, now)) return visit;

  // Discord has said no to both routes.
  const isReminder = reminderOwed(match, ledger, seat) !== undefined;
  if (dms === "off" || dms === "closed") return markTold(visit, seat, now);
  const timer = timerOf(match, ledger.timer);
  if (isReminder && !beganWithWarning(match)) {
    const refused = withLedger(visit, { timer: { ...timer, stage: "refused" } });
    return withError(refused, dmError(visit, seat));
  }
  if (dms === "lost") return markTold(visit, seat, now);
  // The refusal may pass, so any news is still owed, though the clock waits for it no longer.
  return isReminder ? withLedger(visit, { timer: reminded(match, timer, now) }) : visit;
}
