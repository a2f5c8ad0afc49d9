/** Screens of a game that is over, when everything is open. */

import { type Button, button, buttons } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import { details, lines, literal } from "../../discord/markup.ts";
import type { File, Message } from "../../discord/message.ts";
import { otherSeat, perSeat, SEATS, type Seat } from "../../game/frame.ts";
import { viewOf } from "../../game/view.ts";
import type { Reader } from "../../player/request.ts";
import { type Finale, finaleOf, type Landing } from "../../strategy/finale.ts";
import type { Words } from "../../words/en.ts";
import type { Seated } from "../kinds/games.ts";
import { type PublicFacts, publicFactsOf } from "../model/facts.ts";
import { type Ending, gameOf, type StartedMatch } from "../model/match.ts";
import { computerIn } from "../model/occupant.ts";
import { canRematch, isOfferedRematch } from "../model/rematch.ts";
import { account } from "./account.ts";
import { footer, nameOf, plainName, standingsButton } from "./names.ts";
import { counterName } from "./phrases.ts";
import { bothFaces, type Rendering } from "./pictures.ts";
import { nextLevelButton, takeBackButton, takenBackScreen } from "./solo.ts";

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
      const game = facts.revealed();
      const finale = game && finaleOf(game);
      return finale ? tellFinale(words, finale, name) : "";
    }
    case "resigned":
      return aborted ? say.calledOff(name(by)) : say.resigned(name(by));
    case "timeout":
      return computerIn(facts) ? say.leftAlone : say.timeout(name(by));
    case "agreed":
      return say.agreed;
    case "unreachable":
      return say.unreachable(name(by));
    case "removed":
      return words.event.expelled(name(by));
    case "too-long":
      return words.event.tooLong[ending.winner ? "fuller" : "equal"];
    case "taken-back":
      return words.assistance.wentOn;
    case "stopped":
      return say.stopped(literal(ending.note ?? ""));
  }
}

/** The result as a bystander is told it. */
export function resultLine(words: Words, facts: PublicFacts, ending: Ending): string {
  const say = words.ending;
  const even = ending.aborted ? say.noResult : say.draw;
  const result = ending.winner ? say.winner(nameOf(words, facts, ending.winner)) : even;
  return `${result} ${cause(words, facts, ending)}`;
}

export function facesCaption(words: Words, facts: PublicFacts): string {
  return `-# ${words.ending.faces(nameOf(words, facts, "front"), nameOf(words, facts, "back"))}`;
}

/** Both faces of a match. It refuses a live one, so that no slip elsewhere can show them. */
export function finalPicture(words: Words, match: StartedMatch, as?: Rendering): File {
  if (!match.ending) throw new Error(`Match ${match.id} is not over.`);
  const names = perSeat((seat) => plainName(words, match, seat));
  // With nobody to move no wheel is drawn locked, even if the game ended by resigning.
  return bothFaces(words, { ...gameOf(match), toMove: null }, names, as, match.ending.winner);
}

export function nextGameButton(facts: PublicFacts, { words, player }: Reader): Button | false {
  const hasOthers = player.open.some(({ id }) => id !== facts.id);
  return hasOthers && button(customId("next", facts), words.board.nextGame, { style: "blue" });
}

export function finalBoard({ match, ledger, seat }: Seated, reader: Reader): Message {
  const { words } = reader;
  const facts = publicFactsOf(match, ledger);
  const { ending, rematch } = match;
  if (ending?.next) return takenBackScreen(words, ending.next);
  const opponent = nameOf(words, facts, otherSeat(seat));
  const { result, turns } = viewOf(gameOf(match), seat);
  const lastTurns = result ? turns.slice(-1) : [];
  const offer = rematch?.by === seat ? words.rematch.youOffered : words.rematch.offered(opponent);
  const awaitsRatings = match.terms.rated && !ending?.aborted && !ledger.counted;
  return {
    content: lines(
      ending && words.ending[verdictFor(ending, seat)](opponent),
      ending && cause(words, facts, ending),
      ...lastTurns.map((turn) => account(words, facts, seat, turn)),
      awaitsRatings ? `-# ${words.ending.ratingsToCome}` : ratingLine(words, facts),
      rematch && canRematch(match, seat, reader.now) && offer,
      rematch?.state === "declined" && words.rematch.declined,
      facesCaption(words, facts),
      footer(words, facts, seat, words.terms.moves(facts.moves.length)),
    ),
    rows: buttons(
      ...rematchButtons(match, seat, reader),
      nextLevelButton(words, match, seat),
      button(customId("replay", facts), words.ending.replay),
      takeBackButton(words, match, seat),
      standingsButton(words, facts),
      match.origin.kind === "solo" && button(customId("share", facts), words.share.button),
      nextGameButton(facts, reader),
      awaitsRatings && button(customId("back", facts), words.board.refresh),
    ),
    files: [finalPicture(words, match)],
  };
}

function rematchButtons(match: StartedMatch, seat: Seat, { words, now }: Reader): Button[] {
  const say = words.rematch;
  const rematch = (label: string): Button =>
    button(customId("rematch", match), label, { style: "blue" });
  if (match.rematch?.state === "accepted") return [rematch(say.open)];
  if (!canRematch(match, seat, now)) return [];
  if (!isOfferedRematch(match, seat)) return match.rematch ? [] : [rematch(say.offer)];
  return [rematch(say.accept), button(customId("decline-rematch", match), say.decline)];
}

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

/** What a game did to each rating. It is known once the worker has counted the result. */
export function ratingLine(words: Words, facts: PublicFacts): string | false {
  const changes = SEATS.flatMap((seat) => {
    const change = facts.ratingChanges[seat];
    if (!change) return [];
    const { from, to } = change;
    return `${nameOf(words, facts, seat)} ${to} (${to < from ? "−" : "+"}${Math.abs(to - from)})`;
  });
  return changes.length > 0 && words.terms.ratings(details(...changes));
}
