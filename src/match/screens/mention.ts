import { lines, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { otherSeat } from "../../game/frame.ts";
import { withCommandsOf } from "../../words/command-names.ts";
import type { Words } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import type { Seated } from "../kinds/games.ts";
import { hasJustLeft } from "../model/absence.ts";
import { reminderOwed } from "../model/debts.ts";
import { isOfferedDraw } from "../model/draw.ts";
import { publicFactsOf } from "../model/facts.ts";
import { toMove } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";
import { addressed, myBoard, wordsOfChannel } from "./card.ts";
import { ratingLine, resultLine } from "./ending.ts";
import { nameOf } from "./names.ts";

/** A notice in the channel, for a player who gets no DM. It has no picture. */
export function mentionOf(game: Seated, why: keyof Words["mention"]["why"]): Message {
  const { match, ledger, seat } = game;
  const person = personAt(match, seat);
  const words = withCommandsOf(wordsOfLocale(person?.locale ?? ""), wordsOfChannel(match));
  const say = words.mention;
  const facts = publicFactsOf(match, ledger);
  const { deadline, ending } = facts;
  const subject = subjectOf(game);
  return {
    content: lines(
      say.subjects[subject](addressed(words, facts, seat), nameOf(words, facts, otherSeat(seat))),
      ending && !match.rematch && resultLine(words, facts, ending),
      !match.rematch && ratingLine(words, facts),
      facts.toMove === seat && deadline !== null && say.due(timestamp(deadline)),
      `-# ${say.why[why]}`,
    ),
    rows: myBoard(words, facts, "mention"),
    pings: person ? [person.id] : [],
  };
}

/** What a notice is for. */
function subjectOf({ match, ledger, seat }: Seated): keyof Words["mention"]["subjects"] {
  const { ending, rematch, draw, origin, record } = match;
  if (rematch?.state === "offered" && rematch.by !== seat) return "rematchOffered";
  if (rematch?.state === "declined" && rematch.by === seat) return "rematchDeclined";
  if (ending) return ending.reason === "agreed" ? "drawAccepted" : "over";
  if (reminderOwed(match, ledger, seat) !== undefined) return "reminder";
  if (toMove(match) !== seat && hasJustLeft(match, otherSeat(seat))) return "away";
  if (isOfferedDraw(draw.offer, seat)) return "drawOffered";
  if (draw.offer?.declined && draw.offer.by === seat) return "drawDeclined";
  const isOfferer = origin.kind === "rematch" && origin.offeredBy === seat;
  if (isOfferer && record.moves.length === 0) return "rematchAccepted";
  return toMove(match) === seat ? "yourMove" : "away";
}
