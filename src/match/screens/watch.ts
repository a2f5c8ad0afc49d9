/** What onlookers are shown of a game. */

import { button, buttons } from "../../discord/components.ts";
import { details, lines, timestamp } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import type { Links } from "../../player/model/keys.ts";
import { turnOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import type { PublicFacts } from "../model/facts.ts";
import { FIND_GAME, REPLAY, WATCH } from "./controls.ts";
import { facesCaption, finalPicture, ratingLine, resultLine } from "./ending.ts";
import { withReplayLink } from "./links.ts";
import { footer, nameOf } from "./names.ts";

const TURNS_SHOWN = 5;

/** The turns are as their players gave them, so nothing here depends on a face. */
export function watchScreen(words: Words, facts: PublicFacts): Message {
  const { toMove, deadline, ending, turns } = facts;
  const told = turns.map(({ seat, move }, n) =>
    words.board.theyTurned({
      opponent: `${n + 1}. ${nameOf(words, facts, seat)}`,
      ...turnOf(move.wheel, move.notches),
    }),
  );
  return {
    content: lines(
      words.card.versus({
        front: nameOf(words, facts, "front"),
        back: nameOf(words, facts, "back"),
      }),
      ending && resultLine(words, facts, ending),
      toMove &&
        details(
          words.watch.toMove({ name: nameOf(words, facts, toMove) }),
          deadline !== null && words.board.due({ when: timestamp(deadline) }),
        ),
      ...told.slice(-TURNS_SHOWN),
      !ending && `-# ${words.watch.hidden}`,
      footer(words, facts, "front", words.terms.moves({ moves: turns.length })),
    ),
    rows: buttons(
      ending
        ? button(REPLAY.id({ on: facts, isResult: false }), words.ending.replay, { style: "blue" })
        : button(WATCH.id({ on: facts, isRefresh: true }), words.board.refresh),
    ),
  };
}

/** A finished game, for a whole channel. */
export function resultPost(words: Words, facts: PublicFacts, links?: Links): Message {
  const { ending, moves } = facts;
  const post = {
    content: lines(
      words.card.versus({
        front: nameOf(words, facts, "front"),
        back: nameOf(words, facts, "back"),
      }),
      ending && resultLine(words, facts, ending),
      ratingLine(words, facts),
      facesCaption(words, facts),
      footer(words, facts, "front", words.terms.moves({ moves: moves.length })),
    ),
    rows: buttons(
      button(REPLAY.id({ on: facts, isResult: true }), words.ending.replay, { style: "blue" }),
      button(FIND_GAME.id({}), words.lobby.play),
    ),
    files: [finalPicture(words, facts, moves.length > 0 ? "finish" : "still")],
  };
  return withReplayLink(post, facts, words, links);
}
