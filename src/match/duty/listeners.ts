import type { Player } from "../../player/model/player.ts";
import type { Service } from "../../store/service.ts";
import type { Match, StartedMatch } from "../model/match.ts";

/** One player's share of a result that counts. Against the computer it has no opponent. */
export interface Score {
  readonly match: StartedMatch;
  readonly player: string;
  readonly opponent: string | undefined;
  readonly game: { readonly id: string; readonly at: number; readonly points: number };
  /** The server in which it was played, if it was rated. */
  readonly ratedIn: string | undefined;
}

/** What other features may hear of a match. Each may be told twice, and a failure is tried again. */
export interface MatchListener {
  /** Comes only for a game that a channel's lobby lists: not an event's, nor one against the computer. */
  started?(service: Service, match: StartedMatch, now: number): Promise<void>;
  /** Comes while the game is still on the player's list, and never after. */
  scored?(service: Service, score: Score): Promise<void>;
  rated?(service: Service, player: Player): Promise<void>;
  /** A game is over, or a challenge has closed. */
  ended?(service: Service, match: Match, now: number): Promise<void>;
  removed?(service: Service, match: Match): Promise<void>;
}

export type Listeners = readonly MatchListener[];

/** One that fails keeps the news from no other. */
export async function tellAll(
  listeners: Listeners,
  tell: (listener: MatchListener) => Promise<void> | undefined,
): Promise<void> {
  const errors: unknown[] = [];
  for (const listener of listeners) await tell(listener)?.catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
