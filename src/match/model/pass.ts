import type { Pass } from "../../player/model/keys.ts";
import type { PlayerFacts } from "./facts.ts";

/** What a key to this seat must say, as the game stands. */
export function seatPass({ id, view }: PlayerFacts, user: string): Extract<Pass, { to: "seat" }> {
  return {
    to: "seat",
    user,
    game: id,
    turns: view.turns.filter(({ seat }) => seat === view.seat).length,
  };
}
