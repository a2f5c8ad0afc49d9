/** A player looks at their games. */

import { playerKind } from "../../player/kinds/players.ts";
import type { Player } from "../../player/model/player.ts";
import type { Caller } from "../../player/request.ts";
import { getAll } from "../../store/database.ts";
import { valueIn } from "../../store/items.ts";
import { firstPageOf, type Page } from "../../system/page.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import {
  changeOwnGame,
  factsAt,
  findMatch,
  findMeantGame,
  findOwnGame,
  isAgainst,
  isWaiting,
  latestGames,
  type OwnGames,
  readListed,
  readOwnGames,
  seatedAt,
  type UnclearGame,
} from "../kinds/games.ts";
import { readHistory } from "../kinds/history.ts";
import { matchKind, recordRedraw } from "../kinds/matches.ts";
import {
  type ChallengeFacts,
  challengeFactsOf,
  factsOf,
  type GameOutcome,
  type MatchFacts,
  type PlayerFacts,
  type PublicFacts,
  publicFactsOf,
} from "../model/facts.ts";
import type { Delivery } from "../model/ledger.ts";
import { type Challenge, isRevealed, revise } from "../model/match.ts";

export async function viewGame(caller: Caller, id: string): Promise<GameOutcome> {
  const game = await findOwnGame(caller, id);
  return isRefused(game) ? game : factsAt(game);
}

/** The same, or a challenge that is theirs to withdraw or to answer. An opponent's name will do. */
export async function viewMatch(
  caller: Caller,
  id: string,
): Promise<GameOutcome<UnclearGame> | ChallengeFacts> {
  const match = (await findMatch(caller, id))?.match;
  const isTheirs =
    match?.kind === "challenge" && [match.challenger.id, match.invited].includes(caller.player.id);
  return isTheirs ? challengeFactsOf(match) : viewMeantGame(caller, id, "waiting");
}

/** The game that is named, or else the only one that they can mean. */
export async function viewMeantGame(
  caller: Caller,
  id: string | undefined,
  among: "live" | "waiting",
): Promise<GameOutcome<UnclearGame>> {
  const game = await findMeantGame(caller, id, among);
  return isRefused(game) ? game : factsAt(game);
}

/** Of their last few games against this opponent, the latest to have ended, or else a live one. */
export async function viewLastAgainst(caller: Caller, name: string): Promise<GameOutcome> {
  const games = (await latestGames(caller, caller.player)).filter((game) => isAgainst(game, name));
  const [last] = games.sort((a, b) => (b.match.ending?.at ?? 0) - (a.match.ending?.at ?? 0));
  return last ? factsAt(last) : refuse("no-such-game");
}

export interface GameList {
  readonly kind: "list";
  /** Those that wait for the player come first, and among them the most urgent. */
  readonly live: readonly PublicFacts[];
  readonly lastFinished: PublicFacts | undefined;
  readonly sent: readonly ChallengeFacts[];
  readonly received: readonly ChallengeFacts[];
  /** Why notices are not reaching them. */
  readonly troubles: readonly NonNullable<Delivery["trouble"]>[];
  readonly damaged: number;
}

function listOf({ live, finished: [last], sent, received, damaged }: OwnGames): GameList {
  const troubles = live.flatMap(({ ledger, seat }) => ledger.deliveries[seat].trouble ?? []);
  return {
    kind: "list",
    live: live.map(({ match, ledger }) => publicFactsOf(match, ledger)),
    lastFinished: last && publicFactsOf(last.match, last.ledger),
    sent: sent.map(challengeFactsOf),
    received: received.map(challengeFactsOf),
    troubles: [...new Set(troubles)],
    damaged,
  };
}

export async function listGames(caller: Caller): Promise<GameList> {
  return listOf(await readOwnGames(caller));
}

/** The one game that they are likely to want, or the list if there are several. */
export async function viewCurrent(
  caller: Caller,
): Promise<PlayerFacts | GameList | Refused<"damaged" | "no-game">> {
  const own = await readOwnGames(caller);
  const waiting = own.live.filter(isWaiting);
  const [only, another] = waiting.length === 1 ? waiting : own.live;
  if (another) return listOf(own);
  const game = only ?? (own.damaged > 0 ? undefined : own.finished[0]);
  return game ? factsAt(game) : refuse(own.damaged > 0 ? "damaged" : "no-game");
}

/** The most urgent other game that waits for them, or the list if none does. */
export async function viewNext(caller: Caller, after: string): Promise<PlayerFacts | GameList> {
  const own = await readOwnGames(caller);
  const next = own.live.find((game) => isWaiting(game) && game.match.id !== after);
  return next ? factsAt(next) : listOf(own);
}

export interface History extends Page<MatchFacts> {
  readonly damaged: number;
}

/** A page of their finished games, newest first. */
export async function listFinished(caller: Caller, size: number, cursor = ""): Promise<History> {
  const rows = await readHistory(caller.table, caller.player.id, size + 1, cursor);
  const { items, next } = firstPageOf(rows, size);
  const { matches, damaged } = await readListed(
    caller,
    items.map(({ match }) => match),
  );
  return { items: matches.map(factsOf), next, damaged };
}

/**
 * Follows an answer that has drawn `shown` over the message that was pressed. Two answers can cross,
 * so that the older lands last: this gives what to draw instead, if the game has moved on.
 */
export async function checkRedraw(
  { table, player, act }: Caller,
  shown: PlayerFacts,
): Promise<{ player: Player; game: PlayerFacts } | undefined> {
  // Saves the worker from editing a DM board that this answer has brought up to date.
  const isOwnChange = shown.redraw?.act === act.id && shown.redraw.message === act.redrawing;
  if (isOwnChange && (await recordRedraw(table, shown, shown.edition))) return undefined;
  const [own, match] = [playerKind.at(player.id), matchKind.at(shown.id)];
  const items = await getAll({ ...table, memory: undefined }, [own.key, match.key]);
  const stored = valueIn(match, items[1]);
  const current = stored && seatedAt(stored, player.id);
  if (!current || current.match.version === shown.version) return undefined;
  return { player: valueIn(own, items[0]), game: factsAt(current) };
}

const MOST_CHANNELS = 10;

/** Opens a finished game against the computer to whoever is in the caller's channel. */
export function shareGame(
  caller: Caller,
  id: string,
): Promise<GameOutcome<"still-live" | "not-solo">> {
  const { here, act } = caller;
  return changeOwnGame<"still-live" | "not-solo">(caller, id, (match) => {
    const { origin, sharedIn = [] } = match;
    if (!isRevealed(match)) return refuse("still-live");
    if (origin.kind !== "solo") return refuse("not-solo");
    if (sharedIn.includes(here.channel)) return match;
    return revise(match, act, { sharedIn: [...sharedIn, here.channel].slice(-MOST_CHANNELS) });
  });
}

/** For their own data: their challenges whole, their side of each live game, and their last result. */
export async function listOwnMatches(caller: Caller): Promise<(Challenge | PlayerFacts)[]> {
  const { sent, received, live, finished } = await readOwnGames(caller);
  return [...sent, ...received, ...[...live, ...finished].map(factsAt)];
}
