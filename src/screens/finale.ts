import { lines } from "../discord/markup.ts";
import { otherSeat, SEATS, type Seat } from "../game/frame.ts";
import type { Finale, Landing } from "../strategy/finale.ts";
import { counterName } from "./phrases.ts";
import type { Words } from "./words/en.ts";

/** How the rules ended a game: the turn, the notch, the counter and the rule, then any surprise. */
export function tellFinale(words: Words, finale: Finale, name: (seat: Seat) => string): string {
  const say = words.finale;
  const { move, mover, notch, winner, reason, landings, trays, forestalled, byException } = finale;
  const rule = say.rules[reason][winner ? "won" : "drawn"];
  const tell = ({ seat, counter, before }: Landing): string =>
    before
      ? say.early(counterName(words, counter), name(seat), counterName(words, before))
      : say.home(counterName(words, counter), name(seat));
  const isBeaten = winner === otherSeat(mover) && forestalled !== undefined;
  return lines(
    reason === "turn-limit"
      ? say.limit(move, words.and(SEATS.map((seat) => say.tray(trays[seat], name(seat)))), rule)
      : say.landed(move, notch, name(mover), words.and(landings.map(tell)), rule),
    isBeaten && say.forestalled(name(winner), name(mover), forestalled),
    byException && say.exception(name(mover)),
  );
}
