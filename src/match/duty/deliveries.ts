/** What each step towards a player's board and notice tells us. */

import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { isLasting } from "../../discord/channels.ts";
import { isOurFault, mayHaveArrived } from "../../discord/errors.ts";
import { DiscordError, hasCode } from "../../discord/http.ts";
import type { Seat } from "../../game/frame.ts";
import type { Notice } from "../../player/model/person.ts";
import type { Failure } from "../../store/duty.ts";
import { editionOf, isOwedNotice, reminderOwed } from "../model/debts.ts";
import { beganWithWarning, type StartedMatch } from "../model/match.ts";
import { reminded, timerOf } from "../model/timer.ts";
import { canMention, dmError, dmState, mayPass, needsMention, searchError } from "./routes.ts";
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
      return notified(replacing(visit, seat, "mention", outcome.posted), seat, "mention", now);
    }
    const sent = withDelivery(replacing(visit, seat, "board", outcome.posted), seat, {
      shows,
      editedAt: 0,
      trouble: null,
    });
    if (kind === "send" && step.silent) return settled(sent, seat, now);
    return settled(notified(replacing(sent, seat, "mention", null), seat, "dm", now), seat, now);
  }
  if (outcome.kind === "missed") return visit;
  const edited = withDelivery(visit, seat, kind === "edit" ? { shows, editedAt: now } : { shows });
  return settled(edited, seat, now);
}

function withDmChannel(visit: Started, seat: Seat, dmChannel: string | null): Started {
  const { players } = visit;
  return { ...visit, players: { ...players, [seat]: { ...players[seat], dmChannel } } };
}

function recordFailure(visit: Started, step: SeatStep, error: unknown, now: number): Started {
  const { kind, seat } = step;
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

/** The player has had their notice, or counts as if they had. */
function markTold(visit: Started, seat: Seat, now: number): Started {
  const { match, ledger } = visit;
  const told = withDelivery(visit, seat, { told: match.version });
  if (reminderOwed(match, ledger, seat) === undefined) return told;
  return withLedger(told, { timer: reminded(match, timerOf(match, ledger.timer), now) });
}

function notified(visit: Started, seat: Seat, by: Notice["by"], now: number): Started {
  const lastNotice = noticeOf(visit, seat, by, now);
  return withDelivery(markTold(visit, seat, now), seat, {
    lastNotice,
    reachedAt: now,
    trouble: null,
  });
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

/** Draws the conclusions, once there is nothing more to try for this player. */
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
    mayHaveStrays: (mayHaveStrays && error !== undefined) || sendings.some(mayHaveArrived),
  });
  visit = { ...visit, taken: [...visit.taken, { step: { kind: "settle", seat }, outcome: DONE }] };
  if (dms === "off")
    visit = withDelivery(replacing(visit, seat, "board", null), seat, { trouble: null });
  // A board that cannot be replaced must wait until it can be edited.
  const editError = dms === "open" ? undefined : errorOf(before, "edit", seat);
  const holdUp = error ?? (isLasting(editError) ? undefined : editError);
  if (holdUp !== undefined) visit = withError(visit, holdUp);
  else if (dms !== "open") visit = withDelivery(visit, seat, { shows: editionOf(match, ledger) });

  if (isOwedNotice(match, ledger, seat)) return unreached(visit, seat, now);
  const hasActed = match.alerts[seat] === 0 && timerOf(match, ledger.timer).stage === "running";
  if (hasActed) visit = replacing(visit, seat, "mention", null);
  const isCutOff = dms === "closed" && !canMention(visit, seat);
  return isCutOff ? withDelivery(visit, seat, { trouble: "closed" }) : visit;
}

const DONE = { kind: "done" } as const;

/** A notice has gone by neither route. */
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
