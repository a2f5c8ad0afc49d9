/** Which of the user's games an interaction is about. */

import type { Control } from "../../discord/controls.ts";
import type { Reply } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import { isRefused, type Refused, refuse } from "../../system/refusal.ts";
import type { Refusal } from "../../words/en.ts";
import { isWaiting, type OwnGames, ownGames, type Seated, seatedAt } from "../kinds/games.ts";
import { belongsTo, hasActed } from "../model/match.ts";

/** The game that the request names, if it is the user's. Another's looks the same as none. */
export function namedGame({ named, player, interaction }: Request): Seated | Refusal {
  const code = interaction.kind === "control" ? "not-a-player" : "no-such-game";
  if (!named || named === "missing") return refuse(code);
  const isOwnChallenge = named.match.kind === "challenge" && belongsTo(named.match, player.id);
  return seatedAt(named, player.id) ?? refuse(isOwnChallenge ? "not-begun" : code);
}

/** For a control of a game: only that game's players get as far as `handle`. */
export function onOwnGame(
  handle: (request: Request, game: Seated, control: Control) => Reply | Promise<Reply>,
): (request: Request, control: Control) => Promise<Reply> {
  return async (request, control) => {
    const game = namedGame(request);
    return isRefused(game) ? game : handle(request, game, control);
  };
}

/** The game that a command means: the one named, or the only one that it can mean. */
export async function meantGame(
  request: Request,
  among: "live" | "waiting",
): Promise<Seated | Refusal> {
  if (request.named) return namedGame(request);
  return meantAmong(request, await ownGames(request, request.player, request.now), among);
}

export function meantAmong(
  request: Request,
  { live, finished, damaged }: OwnGames,
  among: "live" | "waiting",
): Seated | Refusal {
  // Handled a second time, a command must find the game that it changed, and not the next in line.
  const acted = [...live, ...finished].find(({ match }) => hasActed(match, request.act.id));
  if (acted) return acted;
  if (damaged > 0) return refuse(live.length > 0 ? "which-game" : "damaged");
  const [only, another] = live.length > 1 && among === "waiting" ? live.filter(isWaiting) : live;
  if (another) return refuse("which-game");
  return only ?? refuse(live.length > 0 ? "none-waiting" : "no-game");
}

export function isAmbiguous(found: Seated | Refusal): found is Refused<"which-game"> {
  return isRefused(found) && found.code === "which-game";
}
