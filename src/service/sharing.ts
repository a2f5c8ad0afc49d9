import { type Act, revise, wasTakenBack } from "../match/match.ts";
import { LIMITS, type Player } from "../match/player.ts";
import { changeKnownPlayer, changePlayer } from "../store/players.ts";
import { refuse } from "../system/refusal.ts";
import { type Changed, changeGame, type Seated } from "./games.ts";
import type { Service } from "./service.ts";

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

type Posted = Player["shared"][number];

/** Remembers a message that a player has shared, so that it can be deleted with their data. */
export async function keepShared({ table }: Service, user: string, posted: Posted): Promise<void> {
  await changePlayer(table, user, (player) => ({
    ...player,
    shared: [posted, ...without(player, posted)].slice(0, LIMITS.shared),
  }));
}

export async function forgetShared(
  { table }: Service,
  user: string,
  posted: Posted,
): Promise<void> {
  await changeKnownPlayer(table, user, (known) => ({ ...known, shared: without(known, posted) }));
}

function without({ shared }: Player, posted: Posted): Posted[] {
  return shared.filter(({ message }) => message !== posted.message);
}
