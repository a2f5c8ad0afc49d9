import { lines, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat, type Seat } from "../../game/frame.ts";
import type { Subject } from "../model/debts.ts";
import type { PublicFacts } from "../model/facts.ts";
import { personAt } from "../model/occupant.ts";
import { addressed, myBoard, wordsOfChannel } from "./card.ts";
import { ratingLine, resultLine } from "./ending.ts";
import { footer, nameOf } from "./names.ts";

/** A notice in the channel, for a player who gets no DM. Anyone can read it, so it does not say why. */
export function mentionOf(facts: PublicFacts, seat: Seat, subject: Subject): Message {
  const person = personAt(facts, seat);
  const words = wordsOfChannel(facts, person?.locale ?? "");
  const say = words.mention;
  const { deadline, ending } = facts;
  const due = subject === "yourMove" || subject === "reminder" ? say.due : say.yourMoveAndDue;
  return {
    content: lines(
      say.subjects[subject]({
        player: addressed(words, facts, seat),
        opponent: nameOf(words, facts, otherSeat(seat)),
      }),
      ending && !facts.rematch && resultLine(words, facts, ending),
      !facts.rematch && ratingLine(words, facts),
      facts.toMove === seat && deadline !== null && due({ when: timestamp(deadline) }),
      `-# ${say.howToPlay}`,
      footer(words, facts, seat),
    ),
    rows: myBoard(words, facts, "mention"),
    pings: person ? [person.id] : [],
  };
}
