import { button, buttons, menu, pageButtons } from "../../discord/components.ts";
import { control, wordField } from "../../discord/controls.ts";
import { clip, details, lines, literal, mention, plain, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { pageOf } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import type { ListedBan } from "../actions/bans.ts";

export const BANS = control("bans", { cursor: wordField });
export const LIFT_BAN = control(
  "lift-ban",
  { cursor: wordField, digest: wordField },
  { picks: "digest" },
);
export const SETUP = control("setup");

/** How many fit in one message, and in how many characters of each reason. */
const ON_A_PAGE = { bans: 5, reason: 250 };
const IN_SETUP = { bans: 3, reason: 60 };

/** How many there are, and the latest. */
export function bansInBrief(words: Words, bans: readonly ListedBan[]): string {
  return lines(
    words.bans.count({ players: bans.length }),
    ...bans.slice(0, IN_SETUP.bans).map((ban) => `- ${banLine(words, ban, IN_SETUP.reason)}`),
  );
}

export function bansScreen(words: Words, bans: readonly ListedBan[], cursor: string): Message {
  const say = words.bans;
  const page = pageOf(bans, ON_A_PAGE.bans, cursor);
  // A menu cannot show a mention, so a number ties each of its lines to one.
  const numberOf = (ban: ListedBan): number => bans.indexOf(ban) + 1;
  const liftable = page.items.map((ban) => ({
    value: ban.digest,
    label: say.lift({ number: numberOf(ban) }),
    description: (ban.reason && plain(ban.reason)) || undefined,
  }));
  return {
    content: lines(
      `**${say.count({ players: bans.length })}**`,
      ...page.items.map((ban) => `${numberOf(ban)}) ${banLine(words, ban, ON_A_PAGE.reason)}`),
      `-# ${say.hint}`,
    ),
    rows: [
      ...menu(LIFT_BAN.menuId({ cursor: String(page.number) }), say.choose, liftable),
      ...buttons(
        ...pageButtons(page, (to) => BANS.id({ cursor: to }), words.settings.pages),
        button(SETUP.id({}), words.server.back),
      ),
    ],
  };
}

function banLine(words: Words, { user, by, at, reason }: ListedBan, longest: number): string {
  return details(
    user ? mention(user) : words.formerPlayer,
    words.bans.by({ manager: mention(by), date: timestamp(at, "d") }),
    reason && clip(literal(reason), longest),
  );
}
