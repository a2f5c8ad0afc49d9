/** A player's matches as lines, menu options and autocomplete choices. */

import {
  type Button,
  button,
  buttons,
  type Choice,
  matching,
  menu,
  pageButtons,
} from "../../discord/components.ts";
import { bold, details, lines, mention, plain, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import { shownName } from "../../player/model/person.ts";
import type { Reader } from "../../player/request.ts";
import { pageOf } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import type { AwayFacts } from "../actions/away.ts";
import type { GameList, History } from "../actions/games.ts";
import { lapsesAt } from "../model/challenge.ts";
import type { ChallengeFacts, MatchFacts } from "../model/facts.ts";
import { seatOf } from "../model/occupant.ts";
import { COME_BACK, FIND_GAME, FIRST_GAME, GAMES, HELP, HISTORY, OPEN } from "./controls.ts";
import { verdictFor } from "./ending.ts";
import { fixtureTag, nameOf, plainName } from "./names.ts";

export const GAMES_A_PAGE = 10;

interface ListLine {
  readonly mark: string;
  readonly title: string;
  /** A deadline, or when it ended. */
  readonly time: number | null;
}

type Show = (name: string) => string;

function challengeLine(facts: ChallengeFacts, { words, player }: Reader, show: Show): ListLine {
  const say = words.games;
  const { challenger, invited, invitedName: name, invitedNickname: nickname } = facts;
  const time = lapsesAt(facts);
  if (invited === player.id) {
    return {
      mark: "📨",
      title: say.entries.received({ challenger: show(shownName(challenger, words.readIn)) }),
      time,
    };
  }
  if (!invited) return { mark: "📤", title: say.entries.sentToAnyone, time };
  // A challenge from format 1 has no name for them, and a menu cannot show a mention.
  const whom = name
    ? show(shownName({ name, nickname }, words.readIn))
    : show === bold && mention(invited);
  return { mark: "📤", title: whom ? say.entries.sent({ invited: whom }) : say.sent, time };
}

function lineOf(facts: MatchFacts, reader: Reader, show: Show): ListLine {
  if (facts.kind === "challenge") return challengeLine(facts, reader, show);
  const { words, player } = reader;
  const say = words.games;
  const { ending, toMove, deadline, isHelped } = facts;
  const seat = seatOf(facts, player.id) ?? "front";
  const opponent = show(plainName(words, facts, otherSeat(seat)));
  const help = isHelped && words.assistance.tag;
  if (ending) {
    const verdict = verdictFor(ending, seat);
    const mark = verdict === "won" ? "🏆" : "🏁";
    return { mark, title: details(say.entries[verdict]({ opponent }), help), time: ending.at };
  }
  const [mark, whose] =
    toMove === seat ? ["🟢", say.entries.yourMove] : ["⏳", say.entries.theirMove];
  return { mark, title: details(whose({ opponent }), help), time: deadline };
}

function labelOf(facts: MatchFacts, reader: Reader): string {
  const { title } = lineOf(facts, reader, plain);
  return details(title, reader.words.modes[facts.terms.mode], facts.id);
}

export function choicesOf(matches: readonly MatchFacts[], reader: Reader, typed: string): Choice[] {
  const choices = matches.map((facts) => ({ name: labelOf(facts, reader), value: facts.id }));
  return matching(choices, typed);
}

interface Sheet {
  readonly title: string;
  readonly matches: readonly MatchFacts[];
  readonly notes: readonly (string | false)[];
  readonly buttons: readonly (Button | false)[];
}

function listScreen(sheet: Sheet, reader: Reader): Message {
  const { words } = reader;
  const entries = sheet.matches.map((facts) => {
    const { mark, title, time } = lineOf(facts, reader, bold);
    return details(
      `${mark} ${title}`,
      fixtureTag(words, facts) ?? words.modes[facts.terms.mode],
      time !== null && timestamp(time),
      `\`${facts.id}\``,
    );
  });
  const options = sheet.matches.map((one) => ({ label: labelOf(one, reader), value: one.id }));
  return {
    content: lines(sheet.title, ...entries, ...sheet.notes),
    rows: [...menu(OPEN.menuId(), words.games.pick, options), ...buttons(...sheet.buttons)],
  };
}

/** What waits for the player comes first. */
export function gamesScreen(
  { live, received, sent, lastFinished, troubles, damaged }: GameList,
  reader: Reader,
  { inBotDm, cursor = "", title }: { inBotDm: boolean; cursor?: string; title?: string },
): Message {
  const { words, player } = reader;
  const say = words.games;
  const waiting = live.filter((game) => game.toMove === seatOf(game, player.id));
  const all = [...waiting, ...received, ...live.filter((game) => !waiting.includes(game)), ...sent];
  const page = pageOf(all, GAMES_A_PAGE, cursor);
  const sheet = {
    title: title ?? (all.length > 0 ? say.title : say.none),
    matches: page.items,
    notes: [
      ...troubles.map((why) => words.board.trouble[why]),
      damaged > 0 && say.damaged({ games: damaged }),
    ],
    buttons: [
      ...(all.length > 0 ? [] : firstSteps(words, inBotDm)),
      ...pageButtons(page, (to) => GAMES.id({ cursor: to }), { next: say.more }),
      !!lastFinished && button(HISTORY.id({ cursor: "" }), say.finished),
    ],
  };
  return listScreen(sheet, reader);
}

export function historyScreen(history: History, reader: Reader): Message {
  const say = reader.words.games;
  const { items, damaged } = history;
  const sheet = {
    title: items.length + damaged > 0 ? say.finishedTitle : say.noneFinished,
    matches: items,
    notes: [damaged > 0 && say.damaged({ games: damaged })],
    buttons: [
      ...pageButtons(history, (cursor) => HISTORY.id({ cursor }), { next: say.more }),
      button(GAMES.id({ cursor: "" }), say.current),
    ],
  };
  return listScreen(sheet, reader);
}

/** For someone with no game. The bot's DMs have no lobby. */
export function firstSteps(words: Words, inBotDm: boolean): (Button | false)[] {
  return [
    button(HELP.id({ topic: "tutorial" }), words.help.topics.tutorial, { style: "blue" }),
    button(FIRST_GAME.id({}), words.lobby.computer),
    !inBotDm && button(FIND_GAME.id({}), words.lobby.play),
  ];
}

/** As many long names as a message holds. */
const MOST_NAMED = 15;

/** Where a player's absence stands, and which of their live games do not wait for it. */
export function awayScreen({ words, player, now }: Reader, facts: AwayFacts): Message {
  const say = words.away;
  const games = facts.running;
  const left = say.left({ days: awayDaysLeft(player, now) });
  if (!isAway(player, now)) return { content: `${say.back} ${left}` };
  const running = games.map((game) => {
    const opponent = nameOf(words, game, otherSeat(seatOf(game, player.id) ?? "front"));
    return details(`- \`${game.id}\``, words.games.against({ opponent }));
  });
  return {
    content: lines(
      facts.isAlreadyLonger && say.unchanged,
      `${say.until({ until: timestamp(player.away.until, "f") })} ${left}`,
      running.length > 0 ? say.stillRunning({ games: running.length }) : `-# ${say.exception}`,
      ...running.slice(0, MOST_NAMED),
      running.length > MOST_NAMED && "- …",
    ),
    rows: buttons(button(COME_BACK.id({}), say.comeBack)),
  };
}
