/** Finds and changes a player's games. Nothing reaches a face except through `seatedAt`. */
import type { Seat } from "../../game/frame.ts";
import { playerDocument, playerKey } from "../../player/kinds/players.ts";
import type { Player } from "../../player/model/player.ts";
import { getAll, type Table } from "../../store/database.ts";
import { decodeDocument } from "../../store/documents.ts";
import { orUnreadable, UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import type { Refused } from "../../system/refusal.ts";
import { closureOf } from "../model/challenge.ts";
import { publicFactsOf } from "../model/facts.ts";
import { belongsTo, type StartedMatch, toMove, wasTakenBack } from "../model/match.ts";
import { seatOf } from "../model/occupant.ts";
import { readHistory } from "./history.ts";
import { changeMatch, decodeMatch, matchKey, readMatches, type Stored } from "./matches.ts";

/** One player's place at one match. */
export interface Seated extends Stored<StartedMatch> {
  readonly seat: Seat;
}

export function seatedAt(stored: Stored, user: string): Seated | undefined {
  const { match } = stored;
  if (match.kind !== "started") return undefined;
  const seat = seatOf(match, user);
  return seat && { ...stored, match, seat };
}

export function isWaiting({ match, seat }: Seated): boolean {
  return toMove(match) === seat;
}

/** A game after a change, or as it stood when the change was refused. */
export interface Changed<Code extends string> {
  readonly game: Seated;
  readonly refused?: Refused<Code>;
}

export async function changeGame<Code extends string = never>(
  { table }: Service,
  game: Seated,
  act: Act,
  decide: (match: StartedMatch) => StartedMatch | Refused<Code>,
): Promise<Changed<Code>> {
  // A match never turns back into a challenge.
  const { stored, refused } = await changeMatch(table, game, act, (match) =>
    decide(match as StartedMatch),
  );
  return { game: { ...stored, match: stored.match as StartedMatch, seat: game.seat }, refused };
}

export interface Found {
  readonly matches: Stored[];
  readonly damaged: number;
}

/** Ids that lead nowhere are left out, and damaged matches are reported and counted. */
export async function readListed(service: Service, ids: readonly string[]): Promise<Found> {
  const read = await readMatches(service.table, [...new Set(ids)]);
  const damaged = read.filter((one) => one instanceof UnreadableItem);
  for (const error of damaged) service.telemetry.failure("An item is unreadable", error);
  const matches = read.filter((one): one is Stored => !!one && !(one instanceof UnreadableItem));
  return { matches, damaged: damaged.length };
}

export interface FinishedPage extends Found {
  /** The cursor of the next page, if there is one. */
  readonly next: string | undefined;
}

/** A page of a player's history, newest first. */
export async function finishedGames(
  service: Service,
  user: string,
  size: number,
  cursor?: string,
): Promise<FinishedPage> {
  const rows = await readHistory(service.table, user, size + 1, cursor);
  const ids = rows.slice(0, size).map(({ match }) => match);
  const next = rows.length > size ? rows[size - 1]?.cursor : undefined;
  return { ...(await readListed(service, ids)), next };
}

export interface OwnGames {
  /** Those that wait for the user come first, and among them the most urgent. */
  readonly live: Seated[];
  /** Only the latest: the rest are in their history. */
  readonly finished: Seated[];
  readonly sent: Stored[];
  readonly received: Stored[];
  readonly damaged: number;
}

export async function ownGames(service: Service, player: Player, now: number): Promise<OwnGames> {
  const ids = [
    ...player.open.map(({ id }) => id),
    ...player.invited,
    ...player.finished.slice(0, 1),
  ];
  const { matches, damaged } = await readListed(service, ids);
  const games = matches.flatMap((stored) => seatedAt(stored, player.id) ?? []);
  const open = matches.filter(({ match }) => match.kind === "challenge" && !closureOf(match, now));
  const urgency = ({ match, ledger }: Seated): number =>
    publicFactsOf(match, ledger).deadline ?? Number.MAX_SAFE_INTEGER;
  return {
    live: games
      .filter(({ match }) => !match.ending)
      .sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)) || urgency(a) - urgency(b)),
    finished: games
      .filter(({ match }) => match.ending && !wasTakenBack(match))
      .sort((a, b) => (b.match.ending?.at ?? 0) - (a.match.ending?.at ?? 0)),
    sent: open.filter(({ match }) => belongsTo(match, player.id)),
    received: open.filter(
      ({ match }) =>
        match.kind === "challenge" &&
        match.invited === player.id &&
        !player.blocked.includes(match.challenger.id),
    ),
    damaged,
  };
}

const LATEST_FINISHED = 25;

/** Every game that a player has open, and the last few that they finished. */
export async function latestGames(service: Service, { id, open }: Player): Promise<Seated[]> {
  const rows = await readHistory(service.table, id, LATEST_FINISHED);
  const ids = [...open.map((entry) => entry.id), ...rows.map(({ match }) => match)];
  return (await readListed(service, ids)).matches.flatMap((stored) => seatedAt(stored, id) ?? []);
}

/** All that most interactions need, in one call. */
export async function readPlayerAndMatch(
  table: Table,
  user: string,
  match: string | undefined,
): Promise<{ player: Player; version: number; stored: Stored | UnreadableItem | undefined }> {
  const [own, item] = await getAll(table, [playerKey(user), ...(match ? [matchKey(match)] : [])]);
  const { value: player, version } = decodeDocument(playerDocument(user), own);
  return {
    player,
    version,
    stored: item && orUnreadable(() => decodeMatch(item)),
  };
}
