import { isFollowed } from "../../event/actions/finding.ts";
import { askerOf } from "../../event/commands/meant-event.ts";
import type { Seat } from "../../game/frame.ts";
import { namedGame } from "../../match/commands/meant-game.ts";
import type { Stored } from "../../match/kinds/matches.ts";
import { isPostedIn, type StartedMatch } from "../../match/model/match.ts";
import type { Request } from "../../player/request.ts";
import { isRefused } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";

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
