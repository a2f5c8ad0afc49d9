/** What the whole channel sees of a match. */

import { button, buttons } from "../../discord/components.ts";
import { details, lines, mention, timestamp } from "../../discord/markup.ts";
import type { Message, Row } from "../../discord/message.ts";
import type { Seat } from "../../game/frame.ts";
import type { Place } from "../../player/model/person.ts";
import type { Words } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import { closureOf, lapsesAt } from "../model/challenge.ts";
import type { ChallengeFacts, MatchFacts, PublicFacts } from "../model/facts.ts";
import { personAt } from "../model/occupant.ts";
import { ACCEPT, DECLINE, FIND_GAME, MY_BOARD, REPLAY, WATCH, WITHDRAW } from "./controls.ts";
import { facesCaption, finalPicture, ratingLine, resultLine } from "./ending.ts";
import { footer, nameOf, termsOf } from "./names.ts";
import { placeWarning } from "./permissions.ts";

export function wordsOfChannel({ place }: MatchFacts, appLocale?: string): Words {
  return wordsOfLocale(place?.locale ?? "", appLocale);
}

/** For the card whose button was pressed `here`. Its server's language may have changed since. */
export function wordsOfCard(facts: MatchFacts, here: Place): Words {
  return here.server
    ? { ...wordsOfLocale(here.locale), readIn: here.server }
    : wordsOfChannel(facts);
}

/** In the server's language, unless it is for one reader. */
export function cardOf(
  facts: MatchFacts,
  now: number,
  words: Words = wordsOfChannel(facts),
): Message {
  if (facts.kind === "challenge") return challengeCard(words, facts, now);
  const { ending } = facts;
  const title = words.card.versus({
    front: addressed(words, facts, "front"),
    back: addressed(words, facts, "back"),
  });
  if (!ending) {
    const begun = words.card.begun;
    const warning = placeWarning(words, facts);
    const content = lines(title, begun, warning, footer(words, facts, "front"));
    return { content, rows: myBoard(words, facts, "live") };
  }
  return {
    content: lines(
      title,
      resultLine(words, facts, ending),
      ratingLine(words, facts),
      facesCaption(words, facts),
      footer(words, facts, "front", words.terms.moves({ moves: facts.moves.length })),
    ),
    rows: myBoard(words, facts, "over"),
    files: [finalPicture(words, facts)],
  };
}

export function addressed(words: Words, facts: PublicFacts, seat: Seat): string {
  const person = personAt(facts, seat);
  return person ? mention(person.id) : nameOf(words, facts, seat);
}

export function myBoard(
  words: Words,
  facts: PublicFacts,
  from: "live" | "over" | "mention",
): Row[] {
  return buttons(
    button(MY_BOARD.id({ on: facts, from }), words.card.myBoard, { style: "blue" }),
    from === "live" && button(WATCH.id({ on: facts, isRefresh: false }), words.watch.button),
    from === "over" && button(REPLAY.id({ on: facts, isResult: false }), words.ending.replay),
  );
}

/** It names nobody, so a DM of it need not be remembered. */
export function lapseText(words: Words, { terms }: ChallengeFacts): string {
  return words.lobby.lapsed({ terms: termsOf(words, terms) });
}

export function lapseNotice(words: Words, challenge: ChallengeFacts): Message {
  const { challenger } = challenge;
  return {
    content: `${mention(challenger.id)} ${lapseText(words, challenge)}`,
    pings: [challenger.id],
    rows: buttons(button(FIND_GAME.id({ on: challenge }), words.lobby.play)),
  };
}

function challengeCard(words: Words, challenge: ChallengeFacts, now: number): Message {
  const { card } = words;
  const { invited, terms, first } = challenge;
  const challenger = mention(challenge.challenger.id);
  const closure = closureOf(challenge, now);
  // It names nobody, since we forget a closed challenge and could never take a name out again.
  if (closure) return { content: card.closed[closure] };
  return {
    content: lines(
      invited
        ? card.challenges({ challenger, invited: mention(invited) })
        : card.challengesAnyone({ challenger }),
      details(termsOf(words, terms), first !== "random" && card.first[first]),
      placeWarning(words, challenge),
      `-# ${card.lapses({ when: timestamp(lapsesAt(challenge)) })}`,
    ),
    rows: buttons(
      button(ACCEPT.id({ on: challenge }), card.accept, { style: "green" }),
      invited !== null && button(DECLINE.id({ on: challenge }), card.decline),
      button(WITHDRAW.id({ on: challenge }), card.withdraw),
    ),
  };
}
