import { SEATS } from "../../game/frame.ts";
import { changeMatch } from "../../match/kinds/matches.ts";
import { openMatch } from "../../match/kinds/reservations.ts";
import { addTrace } from "../../match/kinds/traces.ts";
import { expel, resign } from "../../match/model/ending.ts";
import type { Identity } from "../../match/model/id.ts";
import { fixtureOf, goOnAlone } from "../../match/model/in-event.ts";
import type { Match, StartedMatch } from "../../match/model/match.ts";
import { startMatch } from "../../match/model/start.ts";
import { playerKind } from "../../player/kinds/players.ts";
import { hold } from "../../player/model/player.ts";
import { UnreadableItem } from "../../store/format.ts";
import { change } from "../../store/items.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { markWon } from "../kinds/calendars.ts";
import { changeEvent, readEvent, type StoredEvent } from "../kinds/events.ts";
import {
  type Event,
  type GamePairing,
  gameIdOf,
  gameLengthOf,
  isOver,
  isRemoved,
  keyOf,
  type Member,
  memberAt,
} from "../model/event.ts";
import { forfeiterOf } from "../model/ledger.ts";
import { reportOf, takeResult } from "../model/life.ts";
import { podiumOf } from "../model/standings.ts";

/** Makes a pairing's game if it has none, and brings it into line with what the event has become. */
export async function syncGame(
  service: Service,
  stored: StoredEvent,
  pairing: GamePairing,
  act: Act,
): Promise<void> {
  const { table } = service;
  const { event } = stored;
  const idSource = keyOf(event, pairing);
  const opened = await openMatch(service, { idSource, owner: "" }, (identity) =>
    newGame(service, identity, event, pairing, act),
  );
  if (isRefused(opened)) return;
  const { id } = opened.match;
  if (id !== gameIdOf(event, pairing)) {
    await changeEvent(table, stored, act, (one) => ({
      ...one,
      otherIds: { ...one.otherIds, [idSource]: id },
    }));
  }
  // A game reports its own end, but one that was imported may have done so to no event.
  await reportResult(service, opened.match);
  await changeMatch(table, opened, act, (match) =>
    match.kind === "started" ? synced(match, event, pairing, act) : match,
  );
}

function synced(match: StartedMatch, event: Event, pairing: GamePairing, act: Act): StartedMatch {
  const gone = SEATS.find((seat) => match.players[seat].kind === "departed");
  const seat = forfeiterOf(event, pairing) ?? gone;
  if (!seat) return isOver(event) ? goOnAlone(match, act) : match;
  const ended = (isRemoved(event, pairing[seat]) ? expel : resign)(match, seat, act);
  return isRefused(ended) ? match : ended;
}

async function newGame(
  service: Service,
  identity: Identity,
  event: Event,
  pairing: GamePairing,
  act: Act,
): Promise<Match> {
  const { id, name, terms, place } = event;
  const seat = (index: number): Promise<Member> =>
    seatMember(service, memberAt(event, index), identity.id, act.at);
  const [front, back] = await Promise.all([seat(pairing.front), seat(pairing.back)]);
  const fixture = { id, name, round: pairing.round, endsAt: act.at + gameLengthOf(event) };
  const origin = { kind: "event", place: { ...place, canPost: true }, event: fixture } as const;
  const match = startMatch(
    { ...identity, terms, origin, players: { front, back } },
    act,
    service.random,
  );
  // It may be over before it is first written. Neither player began it, so both must hear of it.
  return { ...synced(match, event, pairing, act), version: 1, alerts: { front: 1, back: 1 } };
}

/** Puts the game on a player's list, whatever their limits. One who is deleting their data has left. */
async function seatMember(
  { table }: Service,
  member: Member,
  game: string,
  now: number,
): Promise<Member> {
  if (member.kind === "departed") return member;
  const outcome = await change(table, playerKind.at(member.id), (player, exists) =>
    exists && !player.erasing ? hold(player, game, now) : refuse("erasing"),
  ).catch((error: unknown) => {
    if (!(error instanceof UnreadableItem)) throw error;
    // The event goes on, so their deletion needs another way to find this game.
    return addTrace(table, member.id, game);
  });
  return isRefused(outcome) ? { kind: "departed" } : member;
}

/** Gives a finished game's result to its event, if it has one. */
export async function reportResult({ table }: Service, match: Match): Promise<void> {
  const fixture = fixtureOf(match);
  if (!fixture || match.kind !== "started" || !match.ending) return;
  const report = reportOf(match, match.ending);
  const stored = await readEvent(table, fixture.id);
  const act = { at: match.changedAt };
  if (stored) await changeEvent(table, stored, act, (event) => takeResult(event, report));
}

export async function creditWinners({ table }: Service, event: Event): Promise<void> {
  for (const { index } of podiumOf(event).filter(({ rank }) => rank === 1)) {
    const member = memberAt(event, index);
    if (member.kind === "person") await markWon(table, member.id, event);
  }
}
