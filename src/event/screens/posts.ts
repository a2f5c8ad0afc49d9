/** What the whole channel sees of an event: its card, a post for each round, and the podium. */

import { button, buttons } from "../../discord/components.ts";
import { bold, details, lines, timestamp } from "../../discord/markup.ts";
import { LONGEST_CONTENT, type Message, type Row } from "../../discord/message.ts";
import { STANDINGS } from "../../match/screens/controls.ts";
import { termsOf } from "../../match/screens/names.ts";
import { permissionNames } from "../../match/screens/permissions.ts";
import { EVENT_LIMITS } from "../../system/limits.ts";
import { HOUR } from "../../system/time.ts";
import { durationOf, listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import {
  type Bye,
  type Event,
  gameLengthOf,
  longestOf,
  type Pairing,
  roundsOf,
} from "../model/event.ts";
import { bracketOf, type Tie } from "../model/knockout.ts";
import type { Post } from "../model/ledger.ts";
import { podiumOf } from "../model/standings.ts";
import { AGAIN, JOIN, LEAVE, OPEN_EVENT, ROUND } from "./controls.ts";
import {
  firstOf,
  heading,
  nameAt,
  pairingLine,
  plainMember,
  roundName,
  shortfallOf,
} from "./phrases.ts";
import { lastWinnersLine, seriesLine } from "./series.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** In the server's language. */
export function postOf(event: Event, post: Post, locale = event.place.locale): Message {
  const words = wordsOfLocale(locale);
  if (post === "card") return eventCard(words, event);
  if (post === "stop") return stopPost(words, event);
  return post === "closing" ? closingPost(words, event) : roundPost(words, event, post);
}

export function eventCard(words: Words, event: Event): Message {
  const say = words.event;
  const { stage, format, entrants, startsAt } = event;
  const names = entrants.map((_, index) => nameAt(words, event, index));
  const isJoining = stage.kind === "joining";
  const mayGrow = isJoining && format !== "round-robin" && !event.rounds;
  const when = isJoining
    ? say.starts({ date: timestamp(startsAt, "f"), when: timestamp(startsAt) })
    : say.began({ when: timestamp(startsAt) });
  const lasts = say.lasts({
    game: lengthOf(words, gameLengthOf(event)),
    whole: lengthOf(words, longestOf(event)),
  });
  return {
    content: lines(
      heading(event, say.by({ organiser: bold(plainMember(words, event.organiser)) })),
      details(words.formats[format], words.formatHints[format]),
      details(termsOf(words, event.terms), roundsLine(words, event)),
      stage.kind === "over"
        ? closingLine(words, event)
        : lines(when, mayGrow ? `${lasts} ${say.mayGrow}` : lasts),
      event.series && details(`🔁 ${say.repeats[event.series.repeat]}`, seriesLine(words, event)),
      lastWinnersLine(words, event),
      say.entrants({ entered: entrants.length, most: EVENT_LIMITS.players[format] }),
      firstOf(words, 16, names).join(", ") || (isJoining && say.nobody),
      isJoining && lackWarning(words, event),
      `-# ${details(isJoining && say.consent, `\`${event.id}\``)}`,
    ),
    rows: buttons(
      isJoining && button(JOIN.id({ event: event.id }), say.join, { style: "green" }),
      stage.kind !== "over" && button(LEAVE.id({ event: event.id, answer: "" }), say.leave),
      button(STANDINGS.id({ event: event.id, cursor: "" }), say.standings),
    ),
  };
}

/** Its posts have no pictures, and a private thread is warned of only until the first edit. */
function lackWarning(words: Words, { lacks }: Event): string | undefined {
  if (!lacks) return undefined;
  const permissions = lacks.permissions.filter(
    (one) => one !== "AttachFiles" && one !== "PrivateThread",
  );
  const names = listOf(words, permissionNames(words, permissions));
  return names && `⚠️ ${words.permissions.missing({ names })}`;
}

function roundsLine(words: Words, event: Event): string | false {
  if (event.format === "round-robin") return false;
  return shortfallOf(words, event) || words.event.rounds({ rounds: roundsOf(event) });
}

/** Rounded up to whole days, beyond the first. */
function lengthOf(words: Words, time: number): string {
  const hours = time / HOUR;
  return durationOf(words, hours < 24 ? hours : 24 * Math.ceil(hours / 24));
}

/** How it ended, and who won. */
export function closingLine(words: Words, event: Event): string | false {
  if (event.stage.kind !== "over") return false;
  const closing = words.event.closings[event.stage.reason];
  const first = podiumOf(event).filter(({ rank }) => rank === 1);
  const names = first.map(({ index }) => nameAt(words, event, index));
  if (names.length === 0) return closing;
  return `${closing} ${words.event.winners({ names: firstOf(words, 4, names).join(", "), winners: names.length })}`;
}

function roundPost(words: Words, event: Event, round: number): Message {
  const paired = event.pairings.filter((pairing) => pairing.round === round);
  const lineOf = (pairing: Pairing): string => unplayed(words, event, pairing);
  const games =
    event.format === "knockout"
      ? bracketOf(event).flatMap((tie) => (tie.round === round ? tieLine(words, event, tie) : []))
      : paired.filter(({ kind }) => kind === "game").map(lineOf);
  const top = lines(heading(event, roundName(words, event, round)), ...firstOf(words, 6, games));
  const resting = paired.flatMap((one) =>
    one.kind === "bye" ? nameAt(words, event, one.player) : [],
  );
  return {
    content: lines(top, byesLine(words, resting, LONGEST_CONTENT - top.length - 1)),
    rows: pairingsButton(words, event, round),
  };
}

/** As many as there is room for, since nothing else tells a player who takes no DMs. */
function byesLine(words: Words, names: readonly string[], room: number): string | undefined {
  const [player, another] = names;
  if (!another) return player && words.event.bye({ player });
  return names
    .map((_, n) => words.event.byes({ players: firstOf(words, n + 1, names).join(", ") }))
    .findLast((line) => line.length <= room);
}

function pairingsButton(words: Words, { id }: Event, round: number): Row[] {
  return buttons(button(ROUND.id({ event: id, round, cursor: "" }), words.event.allPairings));
}

/** For the player's DMs. */
export function byeNotice(words: Words, event: Event, { round }: Bye): Message {
  const { through, point } = words.event.byeNotice;
  return {
    content: lines(
      heading(event, roundName(words, event, round)),
      event.format === "knockout" ? through : point,
    ),
    rows: pairingsButton(words, event, round),
  };
}

/** A post gives no results, so it need not be edited as they come. */
function unplayed(words: Words, event: Event, pairing: Pairing): string {
  const isGame = pairing.kind === "game";
  return pairingLine(words, event, isGame ? { ...pairing, result: "live" } : pairing);
}

/** A knockout's round is posted with its first game, when other ties may still lack a player. */
function tieLine(words: Words, event: Event, { slots, pairings: [first], through }: Tie): string[] {
  const say = words.event;
  if (slots.includes("nobody") || through === "nobody" || first?.kind === "bye") return [];
  if (first) return [unplayed(words, event, first)];
  const sides = slots.map((slot) =>
    typeof slot === "number" ? nameAt(words, event, slot) : say.undecided,
  );
  return [sides.join(` ${say.versus} `)];
}

function stopPost(words: Words, event: Event): Message {
  return {
    content: lines(heading(event), seriesLine(words, event)),
    rows: buttons(button(OPEN_EVENT.id({ event: event.id }), words.event.pickEvent)),
  };
}

function closingPost(words: Words, event: Event): Message {
  const say = words.event;
  const podium = podiumOf(event).map(({ rank, index, points }) =>
    details(
      `${MEDALS[rank - 1]} ${nameAt(words, event, index)}`,
      event.format !== "knockout" && say.points({ points }),
    ),
  );
  return {
    content: lines(
      heading(event),
      closingLine(words, event),
      ...firstOf(words, 10, podium),
      seriesLine(words, event),
    ),
    rows: buttons(
      button(AGAIN.id({ event: event.id }), say.again, { style: "blue" }),
      event.pairings.length > 0 &&
        button(STANDINGS.id({ event: event.id, cursor: "1" }), say.standings),
    ),
  };
}
