/** Making a turn, which is the same in a game, a puzzle and a lesson. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../game/move.ts";
import { asStop } from "../../../strategy/stops.ts";
import type { GameSheet, PuzzleSheet } from "../../protocol.ts";
import type { Handling } from "../face/grip.tsx";
import { followsFrom } from "../model/history.ts";
import { moveOf, reachOf, type TurnSoFar, within } from "../model/turn.ts";
import { type Lines, notchText, type Outlook } from "../phrases.ts";
import type { Session } from "../session.ts";
import { useWords, type Words } from "../words.ts";
import { Button } from "./buttons.tsx";

export type SetTurn = (turn: TurnSoFar | undefined) => void;

/**
 * The turn so far. It lasts for as long as the position on which it was made, through news of other
 * things, unless the server has just refused it.
 */
export function useTurn(sheet: GameSheet | PuzzleSheet): [TurnSoFar | undefined, SetTurn] {
  const [made, setMade] = useState<{ on: typeof sheet; turn?: TurnSoFar }>({ on: sheet });
  const [before, now] = [made.on.view, sheet.view];
  const isSamePosition = before.turns.length === now.turns.length && followsFrom(now, before);
  const isCurrent = made.on === sheet || (isSamePosition && !sheet.note);
  if (!isCurrent) setMade({ on: sheet });
  return [isCurrent ? made.turn : undefined, (turn) => setMade({ on: sheet, turn })];
}

export interface Turning {
  readonly outlook: Outlook;
  readonly turn: TurnSoFar | undefined;
  readonly setTurn: SetTurn;
  readonly mayTurn: boolean;
  readonly play: (move: Move) => void;
  /** While the server has not answered, the turn that was sent stays as it is. */
  readonly session?: Session;
}

export function isAwaiting(session: Session | undefined): boolean {
  return session?.status === "asking" || session?.status === "unanswered";
}

export function handlingOf({ turn, setTurn, mayTurn, play, session }: Turning): Handling {
  const move = moveOf(turn);
  return {
    mayTurn,
    isFrozen: isAwaiting(session),
    onTurn: setTurn,
    onConfirm() {
      if (isAwaiting(session)) session?.tryAgain();
      else if (move) play(move);
    },
  };
}

export function announcementOf(words: Words, turning: Turning): string | undefined {
  const { outlook, turn, session } = turning;
  const move = moveOf(turn);
  return move && !isAwaiting(session) ? notchText(words, outlook, move) : undefined;
}

/** What has gone wrong between the page and its server. */
export function troubleLines({ notes }: Words, { status, sheet }: Session, turn?: Move): Lines {
  const note = sheet?.note && notes[sheet.note === "moved-on" ? "movedOn" : "notAllowed"];
  const silence = turn ? notes.unanswered : notes.unreachable;
  return [
    status === "unanswered" && { text: silence, tone: "danger" },
    status === "out-of-touch" && { text: notes.outOfTouch, tone: "warning" },
    status === "ready" && !turn && note !== undefined && { text: note, tone: "warning" },
  ];
}

/** "Play it", between two buttons for the last notch or so. */
export function TurnButtons(turning: Turning): JSX.Element {
  const { outlook, turn, setTurn, mayTurn, play, session } = turning;
  const { view, warnings } = outlook;
  const words = useWords();
  if (session?.status === "unanswered") {
    return <Button label={words.notes.tryAgain} look="main" onPress={session.tryAgain} />;
  }
  const isBusy = isAwaiting(session);
  const move = moveOf(turn);
  const stop = move && asStop(view, move);
  const isRisky = (warnings && stop?.danger) || (move && view.bars[move.wheel]);
  const look = stop?.fate === "out-of-order" ? "fatal" : isRisky ? "careful" : "go";

  function nudge(way: "clockwise" | "anticlockwise", label: string): JSX.Element {
    const step = way === "clockwise" ? 1 : -1;
    const next = turn && {
      ...turn,
      notches: within(reachOf(view, turn.wheel), turn.notches + step),
    };
    const mayNudge = mayTurn && !isBusy && next?.notches !== turn?.notches;
    return <Button label={label} icon={way} onPress={mayNudge && (() => setTurn(next))} />;
  }

  return (
    <>
      {nudge("anticlockwise", words.wheel.oneAnticlockwise)}
      {nudge("clockwise", words.wheel.oneClockwise)}
      <Button
        label={words.game.play}
        look={look}
        isBusy={isBusy}
        onPress={!isBusy && move && (() => play(move))}
      />
    </>
  );
}
