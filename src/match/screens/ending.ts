/** Screens of a game that is over, when everything is open. */

import { type Button, button, buttons } from "../../discord/components.ts";
import { details, lines, literal } from "../../discord/markup.ts";
import type { File, Message } from "../../discord/message.ts";
import { otherSeat, perSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Reader } from "../../player/request.ts";
import { type Finale, finaleOf, type Landing } from "../../strategy/finale.ts";
import { listOf } from "../../words/arguments.ts";
import type { Words } from "../../words/en.ts";
import { isFinished, type PlayerFacts, type PublicFacts } from "../model/facts.ts";
import { type Ending, gameOf, isRevealed } from "../model/match.ts";
import { computerIn } from "../model/occupant.ts";
import { isHistory, isOfferedRematch } from "../model/rematch.ts";
import { account } from "./account.ts";
import { BACK, DECLINE_REMATCH, NEXT_GAME, OPEN, REMATCH, REPLAY, SHARE_GAME } from "./controls.ts";
import { footer, nameOf, plainName, standingsButton } from "./names.ts";
import { counterName } from "./phrases.ts";
import { bothFaces, type Rendering } from "./pictures.ts";
import { assistanceButtons, nextLevelButton, takenBackScreen } from "./solo.ts";

export function verdictFor(ending: Ending, seat: Seat): "won" | "lost" | "drawn" | "aborted" {
  if (ending.aborted) return "aborted";
  if (ending.winner === null) return "drawn";
  return ending.winner === seat ? "won" : "lost";
}

function cause(words: Words, facts: PublicFacts, ending: Ending): string {
  const say = words.ending;
  const { aborted, by = "front" } = ending;
  const name = (seat: Seat): string => nameOf(words, facts, seat);
  switch (ending.reason) {
    case "finished":
    case "out-of-order":
    case "turn-limit": {
      const finale = isFinished(facts) && finaleOf(gameOf(facts));
      return finale ? tellFinale(words, finale, name) : "";
    }
    case "resigned":
      return aborted ? say.calledOff({ player: name(by) }) : say.resigned({ player: name(by) });
    case "timeout":
      return computerIn(facts) ? say.leftAlone : say.timeout({ player: name(by) });
    case "agreed":
      return say.agreed;
    case "unreachable":
      return say.unreachable({ player: name(by) });
    case "removed":
      return words.event.expelled({ player: name(by) });
    case "too-long":
      return words.event.tooLong[ending.winner ? "fuller" : "equal"];
    case "taken-back":
      return words.assistance.wentOn;
    case "stopped":
      return say.stopped({ reason: literal(ending.note ?? "") });
  }
}

/** The result as a bystander is told it. */
export function resultLine(words: Words, facts: PublicFacts, ending: Ending): string {
  const say = words.ending;
  const even = ending.aborted ? say.noResult : say.draw;
  const result = ending.winner ? say.winner({ name: nameOf(words, facts, ending.winner) }) : even;
  return `${result} ${cause(words, facts, ending)}`;
}

export function facesCaption(words: Words, facts: PublicFacts): string {
  return `-# ${words.ending.faces({ front: nameOf(words, facts, "front"), back: nameOf(words, facts, "back") })}`;
}

/** Both faces of a game. It refuses one that is not over, so that no slip elsewhere can show them. */
export function finalPicture(
  words: Words,
  facts: Pick<PublicFacts, "id" | "players" | "ending" | "record">,
  as?: Rendering,
): File {
  const { id, ending, record } = facts;
  if (!record || !isRevealed(facts)) throw new Error(`Match ${id} is not over.`);
  const names = perSeat((seat) => plainName(words, facts, seat));
  // With nobody to move no wheel is drawn locked, even if the game ended by resigning.
  return bothFaces(words, { ...gameOf({ id, record }), toMove: null }, names, as, ending?.winner);
}

export function finalBoard(facts: PlayerFacts, reader: Reader): Message {
  const { words, now } = reader;
  const { view, ending, rematch, awaitsRatings } = facts;
  const { seat } = view;
  if (ending?.next) return takenBackScreen(words, ending.next);
  const opponent = nameOf(words, facts, otherSeat(seat));
  const lastTurns = view.result ? view.turns.slice(-1) : [];
  const offer =
    rematch?.by === seat ? words.rematch.youOffered : words.rematch.offered({ opponent });
  const mayRematch = facts.mayRematch && !isHistory(facts, now);
  return {
    content: lines(
      ending && words.ending[verdictFor(ending, seat)]({ opponent }),
      ending && cause(words, facts, ending),
      ...lastTurns.map((turn) => account(words, facts, seat, turn)),
      awaitsRatings ? `-# ${words.ending.ratingsToCome}` : ratingLine(words, facts),
      rematch && mayRematch && offer,
      rematch?.state === "declined" && words.rematch.declined,
      facesCaption(words, facts),
      footer(words, facts, seat, words.terms.moves({ moves: facts.moves.length })),
    ),
    rows: buttons(
      ...(mayRematch || rematch?.state === "accepted" ? rematchButtons(words, facts) : []),
      nextLevelButton(words, facts),
      button(REPLAY.id({ on: facts, isResult: false }), words.ending.replay),
      ...assistanceButtons(words, facts),
      standingsButton(words, facts),
      !!computerIn(facts) && button(SHARE_GAME.id({ on: facts }), words.share.button),
      nextGameButton(facts, reader),
      awaitsRatings && button(BACK.id({ on: facts }), words.board.refresh),
    ),
    files: [finalPicture(words, facts)],
  };
}

function rematchButtons({ rematch: say }: Words, facts: PlayerFacts): Button[] {
  const rematch = (label: string): Button =>
    button(REMATCH.id({ on: facts }), label, { style: "blue" });
  if (facts.rematch?.state === "accepted") return [rematch(say.open)];
  if (!isOfferedRematch(facts, facts.view.seat)) return facts.rematch ? [] : [rematch(say.offer)];
  return [rematch(say.accept), button(DECLINE_REMATCH.id({ on: facts }), say.decline)];
}

export function rematchBegun({ board, card }: Words, game: PublicFacts): Message {
  return {
    content: board.rematchBegun,
    rows: buttons(button(OPEN.id({ on: game }), card.myBoard)),
  };
}

export function nextGameButton(facts: PublicFacts, { words, player }: Reader): Button | false {
  const hasOthers = player.open.some(({ id }) => id !== facts.id);
  return hasOthers && button(NEXT_GAME.id({ on: facts }), words.board.nextGame, { style: "blue" });
}

/** How the rules ended a game: the turn, the notch, the counter and the rule, then any surprise. */
export function tellFinale(words: Words, finale: Finale, name: (seat: Seat) => string): string {
  const say = words.finale;
  const { move, mover, notch, winner, reason, landings, trays, forestalled, byException } = finale;
  const rule = say.rules[reason][winner ? "won" : "drawn"];
  const tell = ({ seat, counter, before }: Landing): string =>
    before
      ? say.early({
          counter: counterName(words, counter),
          owner: name(seat),
          due: counterName(words, before),
        })
      : say.home({ counter: counterName(words, counter), owner: name(seat) });
  const isBeaten = winner === otherSeat(mover) && forestalled !== undefined;
  return lines(
    reason === "turn-limit"
      ? say.limit({
          move,
          trays: listOf(
            words,
            SEATS.map((seat) => say.tray({ counters: trays[seat], owner: name(seat) })),
          ),
          rule,
        })
      : say.landed({
          move,
          notch,
          mover: name(mover),
          events: listOf(words, landings.map(tell)),
          rule,
        }),
    isBeaten && say.forestalled({ winner: name(winner), mover: name(mover), notch: forestalled }),
    byException && say.exception({ mover: name(mover) }),
  );
}

/** What a game did to each rating. It is known once the worker has counted the result. */
export function ratingLine(words: Words, facts: PublicFacts): string | false {
  const changes = SEATS.flatMap((seat) => {
    const change = facts.ratingChanges[seat];
    if (!change) return [];
    const { from, to } = change;
    return `${nameOf(words, facts, seat)} ${to} (${to < from ? "−" : "+"}${Math.abs(to - from)})`;
  });
  return changes.length > 0 && words.terms.ratings({ changes: details(...changes) });
}
