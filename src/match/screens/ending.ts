/** Screens of a game that is over, when everything is open. */

import { type Button, button, buttons } from "../../discord/components.ts";
import { details, lines, literal } from "../../discord/markup.ts";
import type { File, Message } from "../../discord/message.ts";
import { otherSeat, perSeat, SEATS, type Seat } from "../../game/frame.ts";
import type { Reader } from "../../player/request.ts";
import { type Finale, finaleOf } from "../../strategy/finale.ts";
import type { Words } from "../../words/en.ts";
import { isFinished, type PlayerFacts, type PublicFacts } from "../model/facts.ts";
import { type Ending, gameOf, isRevealed } from "../model/match.ts";
import { computerIn } from "../model/occupant.ts";
import { isHistory, isOfferedRematch } from "../model/rematch.ts";
import { BACK, DECLINE_REMATCH, NEXT_GAME, OPEN, REMATCH, REPLAY, SHARE_GAME } from "./controls.ts";
import { footer, nameOf, plainName, standingsButton } from "./names.ts";
import { dangerNames, sentences } from "./phrases.ts";
import { bothFaces, type Rendering } from "./pictures.ts";
import { assistanceButtons, nextLevelButton, takenBackScreen } from "./solo.ts";

export function verdictFor(ending: Ending, seat: Seat): "won" | "lost" | "drawn" | "aborted" {
  if (ending.aborted) return "aborted";
  if (ending.winner === null) return "drawn";
  return ending.winner === seat ? "won" : "lost";
}

function finaleIn(facts: PublicFacts): Finale | undefined {
  return isFinished(facts) ? finaleOf(gameOf(facts)) : undefined;
}

function cause(words: Words, facts: PublicFacts, ending: Ending, reader?: Seat): string {
  const say = words.ending;
  const { aborted, by = "front" } = ending;
  const name = (seat: Seat): string => nameOf(words, facts, seat);
  switch (ending.reason) {
    case "finished":
    case "out-of-order":
    case "turn-limit": {
      const finale = finaleIn(facts);
      return finale ? tellFinale(words, finale, name, reader) : "";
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
  const name = (seat: Seat): string => nameOf(words, facts, seat);
  const finale = finaleIn(facts);
  if (finale?.winner && finale.reason === "finished") {
    return lines(say.wonRace({ name: name(finale.winner) }), lastNotch(words, finale, name));
  }
  const even = ending.aborted ? say.noResult : say.draw;
  const result = ending.winner ? say.winner({ name: name(ending.winner) }) : even;
  return sentences([result, cause(words, facts, ending)]);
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
  const offer =
    rematch?.by === seat ? words.rematch.youOffered : words.rematch.offered({ opponent });
  const mayRematch = facts.mayRematch && !isHistory(facts, now);
  return {
    content: lines(
      ending && words.ending[verdictFor(ending, seat)]({ opponent }),
      ending && cause(words, facts, ending, seat),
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

type Naming = (seat: Seat) => string;

/** How the rules ended a game: why, and then at which notch. The `reader` may be one of its players. */
export function tellFinale(words: Words, finale: Finale, name: Naming, reader?: Seat): string {
  return lines(whyItEnded(words, finale, name, reader), lastNotch(words, finale, name));
}

function whyItEnded(words: Words, finale: Finale, name: Naming, reader?: Seat): string {
  const say = words.finale;
  const { winner, reason, landings, trays } = finale;
  switch (reason) {
    case "finished":
      return winner
        ? say.finished({ winner: name(winner), isOwn: winner === reader })
        : say.bothFinished;
    case "out-of-order":
      return sentences(
        landings.map(
          ({ seat, counter: early, before: due }) =>
            due &&
            say.early({
              owner: name(seat),
              isOwn: seat === reader,
              ...dangerNames(words, { early, due }),
            }),
        ),
      );
    case "turn-limit": {
      const { front, back } = trays;
      return say.limit({ most: Math.max(front, back), fewest: Math.min(front, back) });
    }
  }
}

/** With whatever could surprise in it. The turn limit has no such notch. */
function lastNotch({ finale: say }: Words, finale: Finale, name: Naming): string {
  const { move, notch, winner, reason, forestalled, byException } = finale;
  const mover = name(finale.mover);
  const isBeaten = winner === otherSeat(finale.mover) && forestalled !== undefined;
  return sentences([
    reason !== "turn-limit" && say.notch({ move, mover, notch }),
    isBeaten && say.forestalled({ mover, notch: forestalled }),
    byException && say.exception({ mover }),
  ]);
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
