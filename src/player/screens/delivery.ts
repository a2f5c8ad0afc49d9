/** What became of a notice or a test DM, with Discord's reason in plain words. */
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { BARRED } from "../../discord/channels.ts";
import { lines, timestamp } from "../../discord/markup.ts";
import type { Words } from "../../words/en.ts";
import type { Cause, ShownNotice } from "../model/person.ts";
import type { Player } from "../model/player.ts";

type Reason = keyof Words["delivery"]["reasons"];
type When = (time: number) => string;

const REASONS: Readonly<Record<number, Reason>> = {
  [Code.CannotSendMessagesToThisUser]: "closed",
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds]: "no-server",
  [Code.UnknownUser]: "no-user",
  [Code.MissingAccess]: "no-access",
  [Code.MissingPermissions]: "no-permission",
  [Code.UnknownChannel]: "gone",
  [Code.ThreadLocked]: "locked",
  [Code.OpeningDirectMessagesTooFast]: "too-fast",
  [BARRED]: "barred",
};

function reasonFor({ status, code = 0 }: Cause): Reason {
  if (status === 0 || status >= 500) return "outage";
  if (status === 401) return "token";
  return status === 429 ? "too-fast" : (REASONS[code] ?? "other");
}

/** With Discord's own number, which is what its documentation goes by. */
function explain({ delivery: { reasons } }: Words, cause: Cause | Reason): string {
  if (typeof cause === "string") return reasons[cause];
  const number = cause.code || cause.status;
  return reasons[reasonFor(cause)] + (number ? ` (${number})` : "");
}

export function noticeLine(
  words: Words,
  notice: ShownNotice | null,
  when: When = timestamp,
): string {
  const say = words.delivery;
  if (!notice) return say.noNotice;
  const { by, at, dm, mention } = notice;
  const sentences = [
    say.by[by]({ when: when(at) }),
    dm && say.noDm({ reason: explain(words, dm) }),
    mention && say.noMention({ reason: explain(words, mention) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function testDmLine(
  words: Words,
  { testDm }: Player,
  when: When = timestamp,
): string | undefined {
  if (!testDm) return undefined;
  const { at, outcome } = testDm;
  const say = words.testDm;
  if (!outcome) return say.waiting({ when: when(at) });
  return outcome === "delivered"
    ? say.delivered({ when: when(at) })
    : say.failed({ when: when(at), reason: explain(words, outcome) });
}

/** The outcome as its player is told it, with what they can do about it. */
export function testDmReport(words: Words, player: Player): string {
  const { cures, turnOn } = words.testDm;
  const outcome = player.testDm?.outcome;
  const reason = typeof outcome === "object" && reasonFor(outcome);
  const cure = reason && cures[reason === "closed" || reason === "no-server" ? reason : "other"];
  return lines(testDmLine(words, player), cure, !player.settings.dms && turnOn);
}
