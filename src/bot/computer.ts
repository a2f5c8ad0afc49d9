import type { StartedMatch } from "../match/match.ts";
import type { SecretRandom } from "../match/start.ts";
import type { Computer } from "../match/turn.ts";
import { chooseMove } from "../strategy/computer.ts";

/** Its seeds are secret, or a script could try faces until it had the one that explains its moves. */
export function computerOf({ computer }: StartedMatch, random: SecretRandom): Computer {
  return (view) => chooseMove(view, computer?.level ?? "normal", random(2 ** 31));
}
