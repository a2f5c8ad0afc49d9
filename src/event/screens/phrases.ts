/** Names an event, its players and its pairings. */

import { bold, clip, details, plain } from "../../discord/markup.ts";
import { shownName } from "../../player/model/person.ts";
import type { Words } from "../../words/en.ts";
import {
  type Event,
  fieldFor,
  type GamePairing,
  isDecided,
  latestRound,
  type Member,
  memberAt,
  type Pairing,
  roundsOf,
} from "../model/event.ts";

/** Lines to a page. Ten pairs of the longest names fit one message. */
export const PAGE = 10;

export function plainMember(words: Words, member: Member): string {
  return member.kind === "person" ? plain(shownName(member, words.readIn)) : words.formerPlayer;
}

/** Cut short, since a name that takes a phone's whole line makes a table unreadable. */
export function nameAt(words: Words, event: Event, index: number): string {
  return bold(clip(plainMember(words, memberAt(event, index)), 28));
}

export function heading(event: Event, ...more: (string | false)[]): string {
  return details(`🏆 ${bold(event.name)}`, ...more);
}

export function roundName({ event: say }: Words, event: Event, round: number): string {
  const rounds = roundsOf(event);
  const { final, semiFinals, quarterFinals } = say.lastRounds;
  const named =
    event.format === "knockout" ? [final, semiFinals, quarterFinals][rounds - round] : undefined;
  return named ?? say.roundOf({ round, rounds });
}

/** The round that an event is in, or else that it is to come, or how it ended. */
export function progressOf(words: Words, event: Event): string {
  const { stages } = words.event;
  const { stage } = event;
  const round = latestRound(event);
  if (stage.kind === "playing" && round > 0) return roundName(words, event, round);
  if (stage.kind !== "over" || isDecided(event)) return stages[stage.kind];
  return stage.reason === "cancelled" ? stages.cancelled : stages.calledOff;
}

/** A Swiss may have too few players for the rounds that were asked for. */
export function shortfallOf({ event: say }: Words, event: Event): string | false {
  const [rounds, asked = 0] = [roundsOf(event), event.rounds];
  const figures = { rounds, asked, field: fieldFor(asked) };
  const line = event.stage.kind === "joining" ? say.roundsIfMore : say.fewerRounds;
  return rounds < asked && line(figures);
}

const SCORES = { front: "1–0", back: "0–1", draw: "½–½" } as const;

export function scoreOf(words: Words, { result }: GamePairing): string {
  return result === "live" ? words.event.versus : SCORES[result];
}

/** The player who moves first is named first. */
export function pairingLine(words: Words, event: Event, pairing: Pairing): string {
  const name = (index: number): string => nameAt(words, event, index);
  if (pairing.kind === "bye") return words.event.bye({ player: name(pairing.player) });
  return `${name(pairing.front)} ${scoreOf(words, pairing)} ${name(pairing.back)}`;
}

/** The first few, and how many more there are. */
export function firstOf(words: Words, most: number, items: readonly string[]): string[] {
  if (items.length <= most) return [...items];
  return [...items.slice(0, most - 1), words.event.more({ more: items.length - most + 1 })];
}
