/** An event for one reader, a page at a time: the table, a round's games, or the bracket. */
import { type Button, button, buttons, menu, pageButtons } from "../../discord/components.ts";
import { details, lines } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import { STANDINGS } from "../../match/screens/controls.ts";
import type { Reader } from "../../player/request.ts";
import { pageOf } from "../../system/page.ts";
import type { Words } from "../../words/en.ts";
import {
  type Event,
  entrantIndex,
  type GamePairing,
  gameIdOf,
  gamesOf,
  isDecided,
  isIn,
  isRemoved,
  latestRound,
  liveGamesOf,
  memberAt,
  playersOf,
  roundsOf,
} from "../model/event.ts";
import { bracketOf, type Slot, type Tie } from "../model/knockout.ts";
import { type Standing, standingsOf } from "../model/standings.ts";
import { EVENT_GAME, ROUND } from "./controls.ts";
import { ownLine } from "./own-place.ts";
import {
  heading,
  nameAt,
  PAGE,
  pairingLine,
  plainMember,
  progressOf,
  roundName,
  scoreOf,
} from "./phrases.ts";
import { closingLine } from "./posts.ts";

interface Line {
  readonly text: string;
  readonly indexes: readonly Slot[];
  /** The games that can be opened from it. */
  readonly games: readonly GamePairing[];
}

interface Sheet {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly note: string | false;
  readonly turnTo: (cursor: string) => string;
  readonly buttons: readonly (Button | false)[];
}

/** A knockout that has begun is shown as its bracket, at the first round that is still in play. */
export function standingsScreen(reader: Reader, event: Event, cursor = ""): Message {
  const { words } = reader;
  const say = words.event;
  const round = latestRound(event);
  if (event.format === "knockout" && round > 0) {
    const inPlay = Math.min(round, ...liveGamesOf(event).map((pairing) => pairing.round));
    return roundScreen(reader, event, inPlay, cursor);
  }
  const latest = gamesOf(event).reverse();
  const rows = standingsOf(event).map((standing) => ({
    text: round > 0 ? tableLine(words, event, standing) : nameAt(words, event, standing.index),
    indexes: [standing.index],
    games: latest.filter(({ front, back }) => front === standing.index || back === standing.index),
  }));
  return paged(reader, event, cursor, {
    title: tableTitle(words, event),
    lines: rows,
    note: round > 0 && say.tiebreaks[event.format],
    turnTo: (to) => STANDINGS.id({ event: event.id, cursor: to }),
    buttons: [round > 0 && button(ROUND.id({ event: event.id, round, cursor: "" }), say.games)],
  });
}

function tableTitle(words: Words, event: Event): string {
  return isDecided(event) ? words.event.finalTable : progressOf(words, event);
}

function tableLine(
  words: Words,
  event: Event,
  { rank, index, points, tiebreak }: Standing,
): string {
  const say = words.event;
  return details(
    `\`${rank ?? "–"}\` ${nameAt(words, event, index)}`,
    `${say.points({ points })} (${say.number({ amount: tiebreak })})`,
    !isIn(event, index) && (isRemoved(event, index) ? say.wasRemoved : say.withdrawn),
  );
}

export function roundScreen(reader: Reader, event: Event, round: number, cursor = ""): Message {
  const { words } = reader;
  const isBracket = event.format === "knockout";
  const last = isBracket ? roundsOf(event) : latestRound(event);
  const toRound = (to: number, label: (name: string) => string): Button | false =>
    to >= 1 &&
    to <= last &&
    button(
      ROUND.id({ event: event.id, round: to, cursor: "" }),
      label(roundName(words, event, to)),
    );
  return paged(reader, event, cursor, {
    title: roundName(words, event, round),
    lines: isBracket ? bracketLines(words, event, round) : pairingLines(words, event, round),
    note: isBracket && words.event.tiebreaks.knockout,
    turnTo: (to) => ROUND.id({ event: event.id, round, cursor: to }),
    buttons: [
      toRound(round - 1, (name) => `◀ ${name}`),
      toRound(round + 1, (name) => `${name} ▶`),
      !isBracket && button(STANDINGS.id({ event: event.id, cursor: "1" }), words.event.standings),
    ],
  });
}

function pairingLines(words: Words, event: Event, round: number): Line[] {
  return event.pairings
    .filter((pairing) => pairing.round === round)
    .map((pairing) => ({
      text: pairingLine(words, event, pairing),
      indexes: playersOf(pairing),
      games: pairing.kind === "game" ? [pairing] : [],
    }));
}

function bracketLines(words: Words, event: Event, round: number): Line[] {
  return bracketOf(event)
    .filter((tie) => tie.round === round && tie.slots.some((slot) => slot !== "nobody"))
    .map((tie) => ({
      text: tieLine(words, event, tie),
      indexes: tie.slots,
      games: tie.pairings.filter((pairing) => pairing.kind === "game"),
    }));
}

function tieLine(words: Words, event: Event, { slots, pairings, through }: Tie): string {
  const say = words.event;
  const sides = slots.flatMap((slot) => {
    if (typeof slot !== "number") return slot === "undecided" ? say.undecided : [];
    return `${slot === through ? "✅ " : ""}${nameAt(words, event, slot)} (${slot + 1})`;
  });
  const games = pairings.filter((one) => one.kind === "game");
  // A replay swaps the seats, and each score is for the players in the order in which they are named.
  const scores = games.map((game) => {
    if (game.result === "live") return say.replaying;
    if (game.result === "draw") return scoreOf(words, game);
    return scoreOf(words, { ...game, result: game[game.result] === slots[0] ? "front" : "back" });
  });
  const both = sides.join(` ${say.versus} `);
  return details(
    sides.length === 1 && through === slots[0] ? say.bye({ player: both }) : both,
    ...(games[0]?.result === "draw" ? scores : []),
  );
}

function paged(reader: Reader, event: Event, cursor: string, sheet: Sheet): Message {
  const { words, player } = reader;
  const say = words.event;
  const page = pageOf(sheet.lines, PAGE, cursor);
  const { items: shown, number, pages } = page;
  const own = entrantIndex(event, player.id) ?? -1;
  return {
    content: lines(
      heading(event, sheet.title),
      event.stage.kind === "over" && event.stage.reason !== "played" && closingLine(words, event),
      ownLine(reader, event),
      ...shown.map(({ text, indexes }) => (indexes.includes(own) ? `${text} 👈` : text)),
      event.entrants.length === 0 && say.nobody,
      `-# ${details(pages > 1 && say.page({ page: number, pages }), sheet.note, `\`${event.id}\``)}`,
    ),
    rows: [
      ...gamesMenu(words, event, shown),
      ...buttons(...pageButtons(page, sheet.turnTo, say)),
      ...buttons(...sheet.buttons),
    ],
  };
}

/** The latest rounds come first, since a menu holds only so many. */
function gamesMenu(words: Words, event: Event, shown: readonly Line[]): Row[] {
  const games = [...new Set(shown.flatMap((line) => line.games))];
  const name = (index: number): string => plainMember(words, memberAt(event, index));
  const options = games
    .sort((one, other) => other.round - one.round)
    .map((pairing) => ({
      label: `${name(pairing.front)} ${scoreOf(words, pairing)} ${name(pairing.back)}`,
      description: roundName(words, event, pairing.round),
      value: gameIdOf(event, pairing),
    }));
  return menu(EVENT_GAME.menuId({ event: event.id }), words.event.pickGame, options);
}
