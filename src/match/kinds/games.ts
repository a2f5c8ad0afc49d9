/** Finds and changes a player's games. Only actions and duties come here: all of it holds both faces. */

import { otherSeat, type Seat } from "../../game/frame.ts";
import { holds, type Player } from "../../player/model/player.ts";
import type { Caller } from "../../player/request.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { folded } from "../../system/folding.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import { closureOf } from "../model/challenge.ts";
import { type GameOutcome, type PlayerFacts, playerFactsOf } from "../model/facts.ts";
import { isMatchId } from "../model/id.ts";
import {
  belongsTo,
  type Challenge,
  hasActed,
  isRevealed,
  type StartedMatch,
  toMove,
} from "../model/match.ts";
import { personAt, seatOf } from "../model/occupant.ts";
import { timerOf } from "../model/timer.ts";
import { readHistory } from "./history.ts";
import { changeMatch, readMatches, type Stored } from "./matches.ts";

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

export function factsAt({ match, ledger, seat, redrawing }: Seated): PlayerFacts {
  return playerFactsOf(match, ledger, seat, redrawing);
}

export function isWaiting({ match, seat }: Seated): boolean {
  return toMove(match) === seat;
}

/** Anybody's. To all but its players and the operators, a damaged match looks like none at all. */
export async function findMatch(
  { table, player, isOperator }: Caller,
  id: string,
): Promise<Stored | undefined> {
  const [stored] = isMatchId(id) ? await readMatches(table, [id]) : [];
  if (!(stored instanceof UnreadableItem)) return stored;
  if (isOperator || holds(player, id)) throw stored;
  return undefined;
}

/** Another's game looks the same as none. */
export async function findOwnGame(
  caller: Caller,
  id: string,
): Promise<Seated | Refused<"no-such-game" | "not-begun">> {
  const stored = await findMatch(caller, id);
  if (!stored) return refuse("no-such-game");
  const user = caller.player.id;
  const isOwnChallenge = stored.match.kind === "challenge" && belongsTo(stored.match, user);
  return seatedAt(stored, user) ?? refuse(isOwnChallenge ? "not-begun" : "no-such-game");
}

export type UnclearGame = "which-game" | "damaged" | "none-waiting" | "no-game";

/** Whether this is the opponent's name or a mention of them. A typed id has lost its spaces. */
export function isAgainst({ match, seat }: Seated, typed: string): boolean {
  const opponent = personAt(match, otherSeat(seat));
  const bare = (text: string): string => folded(text).replace(/[\s`]|^@/g, "");
  return !!opponent && [bare(opponent.name), `<@${opponent.id}>`].includes(bare(typed));
}

/** The game that is named, by its id or its opponent, or else the only one that the caller can mean. */
export async function findMeantGame(
  caller: Caller,
  id: string | undefined,
  among: "live" | "waiting",
): Promise<Seated | Refused<UnclearGame | "no-such-game" | "not-begun">> {
  const named = id === undefined ? undefined : await findOwnGame(caller, id);
  if (named && !(isRefused(named) && named.code === "no-such-game")) return named;
  const own = await readOwnGames(caller);
  const isMeant = (game: Seated): boolean => id === undefined || isAgainst(game, id);
  const [live, finished] = [own.live.filter(isMeant), own.finished.filter(isMeant)];
  // Handled a second time, a command must find the game that it changed, and not the next in line.
  const acted = [...live, ...finished].find(({ match }) => hasActed(match, caller.act.id));
  if (acted) return acted;
  if (named && live.length === 0) return named;
  if (own.damaged > 0) return refuse(live.length > 0 ? "which-game" : "damaged");
  const [only, another] = live.length > 1 && among === "waiting" ? live.filter(isWaiting) : live;
  if (another) return refuse("which-game");
  return only ?? refuse(live.length > 0 ? "none-waiting" : "no-game");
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

export function outcomeFrom<Code extends string>({
  game,
  refused,
}: Changed<Code>): GameOutcome<Code> {
  return refused ? { ...refused, game: factsAt(game) } : factsAt(game);
}

/** The whole of most actions: find the caller's game, change it, and give their facts. */
export async function changeOwnGame<Code extends string = never>(
  caller: Caller,
  id: string,
  decide: (match: StartedMatch, seat: Seat) => StartedMatch | Refused<Code>,
): Promise<GameOutcome<Code>> {
  const game = await findOwnGame(caller, id);
  if (isRefused(game)) return game;
  return outcomeFrom(
    await changeGame(caller, game, caller.act, (match) => decide(match, game.seat)),
  );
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

export interface OwnGames {
  /** Those that wait for the user come first, and among them the most urgent. */
  readonly live: Seated[];
  /** Only the latest: the rest are in their history. */
  readonly finished: Seated[];
  readonly sent: Challenge[];
  readonly received: Challenge[];
  readonly damaged: number;
}

export async function readOwnGames(caller: Caller): Promise<OwnGames> {
  const { player, act } = caller;
  const ids = [
    ...player.open.map(({ id }) => id),
    ...player.invited,
    ...player.finished.slice(0, 1),
  ];
  const { matches, damaged } = await readListed(caller, ids);
  const games = matches.flatMap((stored) => seatedAt(stored, player.id) ?? []);
  const open = matches.flatMap(({ match }) =>
    match.kind === "challenge" && !closureOf(match, act.at) ? match : [],
  );
  const urgency = ({ match, ledger }: Seated): number =>
    match.terms.hours ? timerOf(match, ledger.timer).deadline : Number.MAX_SAFE_INTEGER;
  return {
    live: games
      .filter(({ match }) => !match.ending)
      .sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)) || urgency(a) - urgency(b)),
    finished: games
      .filter(({ match }) => isRevealed(match))
      .sort((a, b) => (b.match.ending?.at ?? 0) - (a.match.ending?.at ?? 0)),
    sent: open.filter((challenge) => belongsTo(challenge, player.id)),
    received: open.filter(
      ({ invited, challenger }) => invited === player.id && !player.blocked.includes(challenger.id),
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
