import { type Incoming, transmit } from "../../discord/transport.ts";
import { MINUTE, SECOND } from "../../system/time.ts";
import { failed, ok, skipped, type Verdict, warning } from "./finding.ts";

/** Beyond this, the bot takes each of Discord's signatures for an old one. */
const FATAL = 5 * MINUTE;
const CURE = "Turn on network time there, as with `timedatectl set-ntp true`.";

/** How far a server's clock is ahead of ours, in milliseconds: somewhere between these. */
interface Lead {
  readonly least: number;
  readonly most: number;
}

/** A way to call a server that also reads its clock, from the `Date` of its answers. */
export class ClockReader {
  lead: Lead | undefined;

  readonly transmit: typeof transmit = async (...request): Promise<Incoming> => {
    const sent = Date.now();
    const answer = await transmit(...request);
    // The header gives whole seconds, and was written at some moment while we waited.
    const date = Date.parse(answer.headers.get("date") ?? "");
    if (!Number.isNaN(date)) this.lead = { least: date - Date.now(), most: date + SECOND - sent };
    return answer;
  };
}

/** `isHere`: the bot runs on this machine, and so by its clock, whatever date a tunnel gives. */
export function judgeClock(
  discord: Lead | undefined,
  bot: Lead | undefined,
  isHere: boolean,
): Verdict {
  if (!discord) return skipped("Discord did not give its time.");
  const clocks = [
    { name: "The bot's clock", lead: bot, isBots: true },
    { name: "This machine's clock", lead: { least: 0, most: 0 }, isBots: isHere },
  ];
  const wrong = clocks.flatMap(({ name, lead, isBots }) => {
    if (!lead) return [];
    const [fast, slow] = [lead.least - discord.most, discord.least - lead.most];
    const error = Math.max(fast, slow);
    if (error < SECOND) return [];
    const seconds = Math.round(Math.abs(fast - slow) / 2 / SECOND);
    const detail = `${name} is about ${seconds} s ${fast > slow ? "ahead of" : "behind"} Discord's.`;
    return { detail, isFatal: isBots && error > FATAL };
  });
  if (wrong.length === 0) return ok("It agrees with Discord's.");
  const detail = wrong.map((clock) => clock.detail).join(" ");
  if (!wrong.some(({ isFatal }) => isFatal)) return warning(detail, CURE);
  return failed(`${detail} Past five minutes, the bot refuses every command.`, CURE);
}
