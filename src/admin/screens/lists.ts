/** Games as an admin's lists show them: a search, and one player's. */

import { buttons, menu, pageButtons } from "../../discord/components.ts";
import { choiceField, control, wordField } from "../../discord/controls.ts";
import { bold, details, lines, mention, plain, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import type { MatchFacts } from "../../match/model/facts.ts";
import { STATES, type State } from "../../match/model/match.ts";
import { nameOf, plainName } from "../../match/screens/names.ts";
import { awayDaysLeft, isAway } from "../../player/model/away.ts";
import { shownName } from "../../player/model/person.ts";
import type { Player } from "../../player/model/player.ts";
import type { Reader } from "../../player/request.ts";
import { noticeLine, testDmLine } from "../../player/screens/delivery.ts";
import { languageName } from "../../player/screens/settings.ts";
import type { Page } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import type { PlayerReport } from "../actions/player.ts";
import { IN_DISCORD, type Medium } from "./status.ts";

export const INSPECT = control("admin-inspect", {}, { picks: "game" });
export const ADMIN_GAMES = control("admin-games", {
  state: choiceField(STATES),
  player: wordField,
  cursor: wordField,
});

function titleOf(words: Words, facts: MatchFacts, show: (name: string) => string): string {
  if (facts.kind === "challenge")
    return words.admin.challenge({ challenger: show(shownName(facts.challenger, words.readIn)) });
  const [front, back] = [plainName(words, facts, "front"), plainName(words, facts, "back")];
  return words.lobby.pair({ front: show(front), back: show(back) });
}

export function adminLabel(words: Words, facts: MatchFacts): string {
  return details(facts.id, titleOf(words, facts, plain), words.states[facts.state]);
}

function inspectMenu(words: Words, games: readonly MatchFacts[]): Row[] {
  const options = games.map((facts) => ({ label: adminLabel(words, facts), value: facts.id }));
  return menu(INSPECT.menuId(), words.admin.inspect, options);
}

export function searchScreen(
  words: Words,
  page: Page<MatchFacts>,
  { state, player }: { state: State; player: string },
): Message {
  const { items } = page;
  const turnTo = (cursor: string): string => ADMIN_GAMES.id({ state, player, cursor });
  return {
    content: lines(
      `**${words.states[state]}**`,
      ...items.map((facts) => details(`\`${facts.id}\``, summaryOf(words, facts))),
      items.length === 0 && words.admin.noGames,
    ),
    rows: [
      ...inspectMenu(words, items),
      ...buttons(...pageButtons(page, turnTo, { next: words.games.more })),
    ],
  };
}

function summaryOf(words: Words, facts: MatchFacts): string {
  const title = titleOf(words, facts, bold);
  if (facts.kind === "challenge" || !facts.ending)
    return details(title, timestamp(facts.changedAt));
  const { winner, aborted, at } = facts.ending;
  const result = winner
    ? words.admin.beat({
        winner: nameOf(words, facts, winner),
        loser: nameOf(words, facts, otherSeat(winner)),
      })
    : details(title, words.games[aborted ? "aborted" : "drawn"]);
  return details(result, words.admin.ended({ when: timestamp(at) }));
}

/** With the longest names and reasons, a message holds no more. `games` lists the rest. */
const SHOWN = 4;

export function playerScreen({ id, forOperator, games }: PlayerReport, reader: Reader): Message {
  const { words } = reader;
  const shown = games.slice(0, SHOWN);
  const live = games.filter(({ facts }) => !facts.ending).length;
  const entries = shown.flatMap(({ facts, seat, notice }) => [
    details(
      `\`${facts.id}\``,
      words.games.against({ opponent: nameOf(words, facts, otherSeat(seat)) }),
      words.states[facts.state],
    ),
    `-# ${noticeLine(words, notice)}`,
  ]);
  return {
    content: lines(
      mention(id),
      forOperator && particulars(forOperator, reader),
      shown.length > 0
        ? words.admin.playersGames({ live, shown: shown.length })
        : words.admin.noGamesOf,
      ...entries,
    ),
    rows: inspectMenu(
      words,
      shown.map(({ facts }) => facts),
    ),
  };
}

function particulars(player: Player, { words, now }: Reader): string {
  const { admin, settings: say } = words;
  const { language, animation, dms, warnings } = player.settings;
  return lines(
    player.erasing && admin.erasing,
    details(
      say.language({ language: languageName(words, language) }),
      say.animation({ on: animation }),
      admin.dms({ on: dms }),
      words.danger.setting({ on: warnings }),
    ),
    absenceLine(words, player, now, IN_DISCORD),
    testDmLine(words, player),
  );
}

export function absenceLine({ admin }: Words, player: Player, now: number, medium: Medium): string {
  const absence = isAway(player, now)
    ? admin.away({ name: medium.user(player.id), until: medium.date(player.away.until) })
    : admin.notAway;
  return `${absence} ${admin.awayDaysLeft({ days: awayDaysLeft(player, now) })}`;
}

export function stoppedLine({ admin }: Words, facts: MatchFacts, id: string): string {
  return (facts.kind === "game" && facts.event ? admin.stoppedInEvent : admin.stopped)({ id });
}
