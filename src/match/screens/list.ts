/** A player's matches as lines, menu options and autocomplete choices. */

import { type Button, button, buttons, type Choice, menu } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { bold, details, lines, mention, plain, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import type { Reader } from "../../player/request.ts";
import type { Words } from "../../words/en.ts";
import { seatedAt } from "../kinds/games.ts";
import type { Stored } from "../kinds/matches.ts";
import { lapsesAt } from "../model/challenge.ts";
import { publicFactsOf } from "../model/facts.ts";
import type { Match } from "../model/match.ts";
import { verdictFor } from "./ending.ts";
import { fixtureTag, plainName } from "./names.ts";

export const PAGE = 10;

interface ListLine {
  readonly mark: string;
  readonly title: string;
  /** A deadline, or when it ended. */
  readonly time: number | null;
}

type Show = (name: string) => string;

function challengeEntry(match: Match, { words, player }: Reader, show: Show): ListLine {
  const say = words.games;
  if (match.kind !== "challenge") return { mark: "📤", title: say.sent, time: null };
  const { challenger, invited, invitedName } = match;
  const time = lapsesAt(match);
  if (invited === player.id) {
    return { mark: "📨", title: `${say.received} ${say.from(show(challenger.name))}`, time };
  }
  if (!invited) return { mark: "📤", title: `${say.sent} ${say.toAnyone}`, time };
  // A challenge from format 1 has no name for them, and a menu cannot show a mention.
  const whom = invitedName ? show(invitedName) : show === bold && mention(invited);
  return { mark: "📤", title: whom ? `${say.sent} ${say.to(whom)}` : say.sent, time };
}

function entryOf(stored: Stored, reader: Reader, show: Show): ListLine {
  const { words, player } = reader;
  const say = words.games;
  const game = seatedAt(stored, player.id);
  if (!game) return challengeEntry(stored.match, reader, show);
  const { ending, toMove, deadline, isHelped } = publicFactsOf(game.match, game.ledger);
  const opponent = show(plainName(words, game.match, otherSeat(game.seat)));
  const against = details(say.against(opponent), isHelped && words.assistance.tag);
  if (ending) {
    const verdict = verdictFor(ending, game.seat);
    const mark = verdict === "won" ? "🏆" : "🏁";
    return { mark, title: `${say[verdict]} ${against}`, time: ending.at };
  }
  const [mark, whose] = toMove === game.seat ? ["🟢", say.yourMove] : ["⏳", say.theirMove];
  return { mark, title: `${whose} ${against}`, time: deadline };
}

export function choiceOf(stored: Stored, reader: Reader): Choice {
  const { id, terms } = stored.match;
  const { title } = entryOf(stored, reader, plain);
  return { name: details(title, reader.words.modes[terms.mode], id), value: id };
}

export interface Page {
  readonly title: string;
  readonly matches: readonly Stored[];
  readonly notes: readonly (string | false)[];
  readonly buttons: readonly (Button | false)[];
}

export function listScreen(page: Page, reader: Reader): Message {
  const { words } = reader;
  const entries = page.matches.map((stored) => {
    const { id, terms } = stored.match;
    const { mark, title, time } = entryOf(stored, reader, bold);
    const when = time !== null && timestamp(time);
    return details(
      `${mark} ${title}`,
      fixtureTag(words, stored.match) ?? words.modes[terms.mode],
      when,
      `\`${id}\``,
    );
  });
  const options = page.matches.map((stored) => {
    const { name, value } = choiceOf(stored, reader);
    return { label: name, value };
  });
  return {
    content: lines(page.title, ...entries, ...page.notes),
    rows: [...menu(customId("open"), words.games.pick, options), ...buttons(...page.buttons)],
  };
}

/** For someone with no game. The bot's DMs have no lobby. */
export function firstSteps(words: Words, inBotDm: boolean): (Button | false)[] {
  return [
    button(customId("help", undefined, "tutorial"), words.help.topics.tutorial, { style: "blue" }),
    button(customId("first-game"), words.lobby.computer),
    !inBotDm && button(customId("find-game"), words.lobby.play),
  ];
}
