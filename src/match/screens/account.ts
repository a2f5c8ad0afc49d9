import { lines } from "../../discord/markup.ts";
import type { Seat } from "../../game/frame.ts";
import { mirrored } from "../../game/move.ts";
import type { SeenTurn } from "../../game/view.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { PublicFacts } from "../model/facts.ts";
import { nameOf } from "./names.ts";
import { fallPhrases, sentences, shortening } from "./phrases.ts";

/** A turn as it looked from this side, where the opponent's clockwise is anticlockwise. */
export function account(words: Words, facts: PublicFacts, seat: Seat, turn: SeenTurn): string {
  const { board } = words;
  const how = turnOf(turn.move.wheel, mirrored(turn.notches, seat));
  const who =
    turn.seat === seat
      ? board.youTurned(how)
      : board.theyTurned({ opponent: nameOf(words, facts, turn.seat), ...how });
  return lines(
    sentences([who, ...fallPhrases(words, turn.falls, "dropped")]),
    turn.seat === seat && shortening(words, turn.move),
  );
}
