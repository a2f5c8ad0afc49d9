/** Looking on at a game, while it is played and afterwards. */

import { isFollowed } from "../../event/actions/finding.ts";
import type { Seat } from "../../game/frame.ts";
import { listGames, viewGame, viewLastAgainst } from "../../match/actions/games.ts";
import { findMatch } from "../../match/kinds/games.ts";
import {
  type FinishedFacts,
  isFinished,
  type PublicFacts,
  publicFactsOf,
} from "../../match/model/facts.ts";
import { pairingEventOf } from "../../match/model/in-event.ts";
import { belongsTo, isPostedIn } from "../../match/model/match.ts";
import { seatOf } from "../../match/model/occupant.ts";
import type { Caller } from "../../player/request.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";

/** For its players, for anyone in a channel where it was posted, and for those who may see its event. */
export async function followGame(
  caller: Caller,
  id: string,
): Promise<PublicFacts | Refused<"no-such-game" | "not-begun">> {
  const stored = await findMatch(caller, id);
  if (stored?.match.kind !== "started") return viewGame(caller, id);
  const { match, ledger } = stored;
  const isOpen =
    belongsTo(match, caller.player.id) ||
    isPostedIn(match, caller.here.channel) ||
    (await isFollowed(caller, pairingEventOf(match)));
  return isOpen ? publicFactsOf(match, ledger) : refuse("no-such-game");
}

/** The gate of every screen of a replay. With no id, it gives the caller's latest game. */
export async function openReplay(
  caller: Caller,
  id: string | undefined,
): Promise<Finished | Refused<"no-such-game" | "not-begun" | "still-live" | "no-finished-game">> {
  const facts = id === undefined ? await lastGame(caller) : await namedGame(caller, id);
  if (isRefused(facts)) return facts;
  if (!isFinished(facts)) return refuse("still-live");
  return { ...facts, seat: seatOf(facts, caller.player.id) };
}

async function namedGame(caller: Caller, given: string): ReturnType<typeof followGame> {
  const facts = await followGame(caller, given);
  return isRefused(facts) && facts.code === "no-such-game" ? viewLastAgainst(caller, given) : facts;
}

async function lastGame(caller: Caller): Promise<PublicFacts | Refused<"no-finished-game">> {
  const { lastFinished, live } = await listGames(caller);
  const [only, another] = live;
  return lastFinished ?? ((!another && only) || refuse("no-finished-game"));
}

/** A game that is over, and the reader's seat in it. An onlooker has none. */
export interface Finished extends FinishedFacts {
  readonly seat: Seat | undefined;
}
