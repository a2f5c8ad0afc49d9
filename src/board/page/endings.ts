/** What the page says of a game's end. */
import type { PerSeat, Seat } from "../../game/frame.ts";
import type { View } from "../../game/view.ts";
import { disorderIn } from "../../strategy/danger.ts";
import type { Ending } from "../protocol.ts";
import { dangerNames } from "./phrases.ts";
import type { Words } from "./words.ts";

/** Who won: told to a player if there is a `reader`, and otherwise to anyone. */
export function resultText(
  { ending: say }: Words,
  { winner, aborted }: Ending,
  names: PerSeat<string>,
  reader?: Seat,
): string {
  if (!winner) return aborted ? say.aborted : say.drawn;
  if (!reader) return say.winner({ name: names[winner] });
  return winner === reader ? say.won : say.lost;
}

/** Why it ended. The result post in Discord has more to say, and the reasons that are rare. */
export function endingText(
  words: Words,
  { reason, winner, aborted, by }: Ending,
  names: PerSeat<string>,
  views: readonly View[],
): string {
  const say = words.ending;
  const name = by && names[by];
  switch (reason) {
    case "finished":
      return winner ? say.finished({ name: names[winner] }) : say.bothFinished;
    case "out-of-order":
      return views
        .flatMap(({ face }) => disorderIn(face) ?? [])
        .map((disorder) => say.outOfOrder(dangerNames(words, disorder)))
        .join(" ");
    case "resigned":
      return name ? say[aborted ? "calledOff" : "resigned"]({ name }) : "";
    case "timeout":
    case "unreachable":
      return name ? say[reason]({ name }) : "";
    case "turn-limit":
      return say.turnLimit;
    case "taken-back":
      return say.takenBack;
    case "agreed":
    case "stopped":
      return say[reason];
    default:
      return "";
  }
}
