import type { Service } from "../../store/service.ts";
import type { Act } from "../../system/act.ts";
import { refuse } from "../../system/refusal.ts";
import { type Changed, changeGame, type Seated } from "../kinds/games.ts";
import { revise, wasTakenBack } from "../model/match.ts";

const MOST_CHANNELS = 10;

/** Opens a finished game against the computer to whoever is in a channel. */
export function shareGame(
  service: Service,
  game: Seated,
  channel: string,
  act: Act,
): Promise<Changed<"still-live" | "not-solo">> {
  return changeGame<"still-live" | "not-solo">(service, game, act, (match) => {
    const { ending, origin, sharedIn = [] } = match;
    if (!ending || wasTakenBack(match)) return refuse("still-live");
    if (origin.kind !== "solo") return refuse("not-solo");
    if (sharedIn.includes(channel)) return match;
    return revise(match, act, { sharedIn: [...sharedIn, channel].slice(-MOST_CHANNELS) });
  });
}
