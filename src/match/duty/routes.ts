/** The two routes to a player, their DMs and a mention in the channel, and how each has gone. */
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { BARRED, isLasting } from "../../discord/channels.ts";
import { hasCode } from "../../discord/http.ts";
import type { Seat } from "../../game/frame.ts";
import { MINUTE } from "../../system/time.ts";
import { placeOf, type StartedMatch } from "../model/match.ts";
import { errorOf, type Visit } from "./visit.ts";

/** How long a DM may fail before a mention stands in for it. */
export const DM_PATIENCE = 10 * MINUTE;

export type DmState =
  /** Nothing has gone wrong. */
  | "open"
  /** The player has turned them off in our settings, or closed them in Discord's. */
  | "off"
  | "closed"
  /** Discord will not let us reach them, as when we share no server. */
  | "lost"
  /** Discord said no, for a reason that may pass. */
  | "refused"
  /** An outage, or a rate limit. */
  | "failed";

export function dmError(visit: Visit, seat: Seat): unknown {
  const search = errorOf(visit, "search-dms", seat);
  const edit = errorOf(visit, "edit", seat);
  return (
    errorOf(visit, "open-dm", seat) ??
    errorOf(visit, "send", seat) ??
    search ??
    // A board that cannot be edited is replaced, so only an outage holds things up.
    (isEditRefused(edit) ? undefined : edit)
  );
}

export function isEditRefused(error: unknown): boolean {
  return (
    isLasting(error) || hasCode(error, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
  );
}

export function dmState(visit: Visit, seat: Seat): DmState {
  const { settings, erasing } = visit.players[seat];
  if (!settings.dms || erasing) return "off";
  const error = dmError(visit, seat);
  if (error === undefined) return "open";
  if (hasCode(error, Code.CannotSendMessagesToThisUser)) return "closed";
  if (
    hasCode(
      error,
      Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
      Code.UnknownUser,
      BARRED,
    )
  )
    return "lost";
  return isLasting(error) ? "refused" : "failed";
}

export function mayPass(state: DmState): boolean {
  return state === "refused" || state === "failed";
}

export function isOverdue({ ledger }: Visit, seat: Seat, now: number): boolean {
  return now >= (ledger.deliveries[seat].failingSince ?? now) + DM_PATIENCE;
}

/** Whether it is time for a mention to stand in for the DM. */
export function needsMention(visit: Visit, seat: Seat, now: number): boolean {
  const state = dmState(visit, seat);
  return mayPass(state) ? isOverdue(visit, seat, now) : state !== "open";
}

export function canMention({ match, players }: Visit<StartedMatch>, seat: Seat): boolean {
  return !!placeOf(match)?.canPost && !players[seat].erasing;
}

/** Whether to post a mention now: it is needed, and no unrecorded one can be there already. */
export function mayMention(visit: Visit<StartedMatch>, seat: Seat, now: number): boolean {
  const isClear = canMention(visit, seat) && searchError(visit, seat) === undefined;
  return isClear && needsMention(visit, seat, now);
}

/** Why the channel could not be searched. A lasting refusal is passed over, or no notice would go. */
export function searchError(visit: Visit, seat: Seat): unknown {
  const error = errorOf(visit, "search-channel", seat);
  return isLasting(error) ? undefined : error;
}
