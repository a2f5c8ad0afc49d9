/** Finds the games that belong to the user. Nothing reaches a face except through `seatedAt`. */

import { closureOf } from "../match/challenge.ts";
import { publicFactsOf } from "../match/facts.ts";
import { belongsTo, hasActed, type StartedMatch } from "../match/match.ts";
import type { Refusal } from "../screens/words/en.ts";
import type { Seated } from "../service/games.ts";
import { isWaiting, seatedAt } from "../service/games.ts";
import { UnreadableItem } from "../store/format.ts";
import { changeMatch, readMatches, type Stored } from "../store/matches.ts";
import type { Request } from "./request.ts";

/** The game that the request names, if it is the user's. Another's looks the same as none. */
export function namedGame({ named, player, interaction }: Request): Seated | Refusal {
  const refusal = interaction.kind === "control" ? "not-a-player" : "no-such-game";
  if (!named || named === "missing") return refusal;
  const isOwnChallenge = named.match.kind === "challenge" && belongsTo(named.match, player.id);
  return seatedAt(named, player.id) ?? (isOwnChallenge ? "not-begun" : refusal);
}

export interface Found {
  readonly matches: Stored[];
  readonly damaged: number;
}

/** Ids that lead nowhere are left out, and damaged matches are reported and counted. */
export async function readListed(request: Request, ids: readonly string[]): Promise<Found> {
  const read = await readMatches(request.table, [...new Set(ids)]);
  const damaged = read.filter((one) => one instanceof UnreadableItem);
  for (const error of damaged) request.telemetry.failure("An item is unreadable", error);
  const matches = read.filter((one): one is Stored => !!one && !(one instanceof UnreadableItem));
  return { matches, damaged: damaged.length };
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

export async function ownGames(request: Request): Promise<OwnGames> {
  const { player, now } = request;
  const ids = [
    ...player.open.map(({ id }) => id),
    ...player.invited,
    ...player.finished.slice(0, 1),
  ];
  const { matches, damaged } = await readListed(request, ids);
  const games = matches.flatMap((stored) => seatedAt(stored, player.id) ?? []);
  const open = matches.filter(({ match }) => match.kind === "challenge" && !closureOf(match, now));
  const urgency = ({ match, ledger }: Seated): number =>
    publicFactsOf(match, ledger).deadline ?? Number.MAX_SAFE_INTEGER;
  return {
    live: games
      .filter(({ match }) => !match.ending)
      .sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)) || urgency(a) - urgency(b)),
    finished: games
      .filter(({ match }) => match.ending)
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

/** The game that a command means: the one named, or the only one that it can mean. */
export async function meantGame(
  request: Request,
  among: "live" | "waiting",
): Promise<Seated | Refusal> {
  if (request.named) return namedGame(request);
  const { live, finished, damaged } = await ownGames(request);
  // Handled a second time, a command must find the game that it changed, and not the next in line.
  const acted = [...live, ...finished].find(({ match }) => hasActed(match, request.act.id));
  if (acted) return acted;
  if (damaged > 0) return live.length > 0 ? "which-game" : "damaged";
  const [only, another] = live.length > 1 && among === "waiting" ? live.filter(isWaiting) : live;
  if (another) return "which-game";
  return only ?? (live.length > 0 ? "none-waiting" : "no-game");
}

/** Changes one of the user's games, and gives it as it then stands. */
export async function changeGame<R extends string>(
  { table, act }: Request,
  game: Seated,
  decide: (match: StartedMatch) => StartedMatch | R,
): Promise<{ game: Seated; refused: R | undefined }> {
  // A match never turns back into a challenge.
  const { stored, refused } = await changeMatch(table, game, act, (match) =>
    decide(match as StartedMatch),
  );
  return { game: { ...stored, match: stored.match as StartedMatch, seat: game.seat }, refused };
}
