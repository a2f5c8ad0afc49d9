import type { Seat } from "../game/frame.ts";
import { isPostedIn, type StartedMatch } from "../match/match.ts";
import type { Refusal } from "../screens/words/en.ts";
import { isFollowed } from "../service/event/finding.ts";
import type { Stored } from "../store/matches.ts";
import { isRefused } from "../system/refusal.ts";
import { askerOf } from "./event/meant-event.ts";
import { namedGame } from "./meant-game.ts";
import type { Request } from "./request.ts";

/** An onlooker has no seat. */
export type Opened = Stored<StartedMatch> & { readonly seat?: Seat };

/**
 * The game that the request names: for its players, for anyone in a channel where it was posted, and
 * for those who may see its event.
 */
export async function openedGame(request: Request): Promise<Opened | Refusal> {
  const { named, interaction } = request;
  const own = namedGame(request);
  if (!isRefused(own) || typeof named !== "object" || named.match.kind !== "started") return own;
  const { match } = named;
  const isOpen =
    isPostedIn(match, interaction.channel) || (await isFollowed(request, match, askerOf(request)));
  return isOpen ? { ...named, match } : own;
}
