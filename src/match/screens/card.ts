/** What the whole channel sees of a match. */

import { button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { details, lines, mention, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import type { Seat } from "../../game/frame.ts";
import type { Words } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import type { Stored } from "../kinds/matches.ts";
import { closureOf, lapsesAt } from "../model/challenge.ts";
import { type PublicFacts, publicFactsOf } from "../model/facts.ts";
import type { Challenge, Match } from "../model/match.ts";
import { placeOf } from "../model/match.ts";
import { personAt } from "../model/occupant.ts";
import { facesCaption, finalPicture, ratingLine, resultLine } from "./ending.ts";
import { footer, nameOf, termsOf } from "./names.ts";
import { placeWarning } from "./permissions.ts";

export function wordsOfChannel(match: Match): Words {
  return wordsOfLocale(placeOf(match)?.locale ?? "");
}

/** In the server's language, unless it is for one reader. */
export function cardOf(
  { match, ledger }: Stored,
  now: number,
  words: Words = wordsOfChannel(match),
): Message {
  if (match.kind === "challenge") return challengeCard(words, match, now);
  const facts = publicFactsOf(match, ledger);
  const { ending } = facts;
  const title = words.card.versus(
    addressed(words, facts, "front"),
    addressed(words, facts, "back"),
  );
  if (!ending) {
    const begun = words.card.begun;
    const warning = placeWarning(words, match);
    const content = lines(title, begun, warning, footer(words, facts, "front"));
    return { content, rows: myBoard(words, facts, "live") };
  }
  return {
    content: lines(
      title,
      resultLine(words, facts, ending),
      ratingLine(words, facts),
      facesCaption(words, facts),
      footer(words, facts, "front", words.terms.moves(facts.moves.length)),
    ),
    rows: myBoard(words, facts, "over"),
    files: [finalPicture(words, match)],
  };
}

export function addressed(words: Words, facts: PublicFacts, seat: Seat): string {
  const person = personAt(facts, seat);
  return person ? mention(person.id) : nameOf(words, facts, seat);
}

export function myBoard(words: Words, facts: PublicFacts, on: "live" | "over" | "mention"): Row[] {
  return buttons(
    button(customId("board", facts, on), words.card.myBoard, { style: "blue" }),
    on === "live" && button(customId("watch", facts), words.watch.button),
    on === "over" && button(customId("replay", facts), words.ending.replay),
  );
}

function challengeCard(words: Words, challenge: Challenge, now: number): Message {
  const { card } = words;
  const { invited, terms, first } = challenge;
  const challenger = mention(challenge.challenger.id);
  const closure = closureOf(challenge, now);
  if (closure) return { content: card.closed[closure](challenger) };
  return {
    content: lines(
      invited ? card.challenges(challenger, mention(invited)) : card.challengesAnyone(challenger),
      details(termsOf(words, terms), first !== "random" && card.first[first]),
      placeWarning(words, challenge),
      `-# ${card.lapses(timestamp(lapsesAt(challenge)))}`,
    ),
    rows: buttons(
      button(customId("accept", challenge), card.accept, { style: "green" }),
      invited !== null && button(customId("decline", challenge), card.decline),
      button(customId("withdraw", challenge), card.withdraw),
    ),
  };
}
