/** One seat of a game: playing, planning, looking back, and its end. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { otherSeat } from "../../../game/frame.ts";
import type { Move } from "../../../game/move.ts";
import type { View } from "../../../game/view.ts";
import { latestTurns } from "../../../picture/scene.ts";
import type { GameSheet } from "../../protocol.ts";
import { Face } from "../face/face.tsx";
import { turnsSeen } from "../model/history.ts";
import { moveOf } from "../model/turn.ts";
import { Button } from "../parts/buttons.tsx";
import { Screen } from "../parts/screen.tsx";
import {
  announcementOf,
  handlingOf,
  isAwaiting,
  TurnButtons,
  type Turning,
  troubleLines,
  useTurn,
} from "../parts/turning.tsx";
import { type Lines, playedText, standingLines, turnLines } from "../phrases.ts";
import type { Session } from "../session.ts";
import { useWords, type Words } from "../words.ts";
import { Over } from "./over.tsx";
import { Planning } from "./planning.tsx";
import { LookingBack } from "./replay.tsx";

const MINUTE = 60_000;

export interface GameProps {
  readonly sheet: GameSheet;
  readonly session: Session;
}

export function Game({ sheet, session }: GameProps): JSX.Element {
  const { view, names, warnings, ending } = sheet;
  const words = useWords();
  const [aside, setAside] = useState<{ mode: "planning" | "looking-back"; at: number }>();
  // The opponent's turn, or the end, brings the player back to the game.
  const at = view.turns.length;
  const mode = aside?.at === at && !ending ? aside.mode : undefined;
  const [turn, setTurn] = useTurn(sheet);
  /** The last view that the face has caught up with. */
  const [shown, setShown] = useState<View>();
  const { timeLeft } = sheet;
  const minutes = timeLeft && Math.round((timeLeft + session.since - Date.now()) / MINUTE);
  const due = useMemo(() => minutes !== null && dueText(words, minutes), [words, minutes]);
  const opponent = names[otherSeat(view.seat)];
  const isOwnTurn = view.toMove === view.seat && !ending;

  function resume(move?: Move): void {
    if (move) setTurn(move);
    setAside(undefined);
  }

  // The end is told only once its last turn has been seen.
  if (ending && shown === view) return <Over sheet={sheet} session={session} ending={ending} />;
  if (mode === "planning") return <Planning sheet={sheet} start={moveOf(turn)} onClose={resume} />;
  if (mode === "looking-back") return <LookingBack sheet={sheet} onClose={() => resume()} />;

  const outlook = { view, warnings };
  const turning: Turning = {
    outlook,
    turn,
    setTurn,
    mayTurn: isOwnTurn,
    play: session.play,
    session,
  };
  const isFree = !isAwaiting(session) && !ending;
  const next = session.othersWaiting > 0 && isFree && session.nextGame;
  const waiting = ending ? words.title : words.game.waiting({ name: opponent });
  const touched: Lines | undefined =
    turn && !isOwnTurn ? [{ text: words.bars.notYourTurn }] : turnLines(words, outlook, turn);
  return (
    <Screen
      title={isOwnTurn ? words.game.yourMove : waiting}
      details={[
        isOwnTurn
          ? words.game.against({ name: opponent })
          : words.game.move({ n: view.turns.length + 1 }),
        due,
      ]}
      tools={
        <>
          {isOwnTurn && next && <Button label={words.game.next} icon="forward" onPress={next} />}
          <Button
            label={words.history.open}
            icon="history"
            onPress={
              isFree && view.turns.length > 0 && (() => setAside({ mode: "looking-back", at }))
            }
          />
        </>
      }
      stage={
        <Face
          view={view}
          label={words.face.own}
          turn={ending ? undefined : turn}
          handling={handlingOf(turning)}
          warnings={warnings}
          hint={isOwnTurn && turnsSeen(view) === 0 && !view.bars[1] ? 1 : undefined}
          seen={shown?.turns.length ?? turnsSeen(view)}
          isCrowned={ending?.winner === view.seat}
          onShown={setShown}
        />
      }
      lines={[
        ...troubleLines(words, session, moveOf(turn)),
        ...(touched ?? newsLines(words, sheet)),
      ]}
      announcement={announcementOf(words, turning)}
      controls={
        <>
          <Button
            label={words.plan.open}
            onPress={isFree && (() => setAside({ mode: "planning", at }))}
          />
          {!isOwnTurn && next ? (
            <Button label={words.game.next} look="main" onPress={next} />
          ) : (
            <TurnButtons {...turning} />
          )}
        </>
      }
    />
  );
}

function newsLines(words: Words, sheet: GameSheet): Lines {
  const { view, names, warnings, ending, isDrawOffered } = sheet;
  const other = otherSeat(view.seat);
  const name = names[other];
  const played = latestTurns(view).map((turn) => ({
    text: playedText(words, view, turn, { [other]: name }),
  }));
  if (ending) return played;
  const isOwnTurn = view.toMove === view.seat;
  return [
    ...standingLines(words, { view, warnings }),
    isDrawOffered && { text: words.game.drawOffered({ name }), tone: "good" },
    ...played,
    view.turns.length === 0 && { text: words.game.goal },
    isOwnTurn && view.turns.at(-1)?.seat === view.seat && { text: words.bars.missed({ name }) },
    isOwnTurn && view.turns.length < 4 && { text: words.wheel.how, tone: "quiet" },
    !isOwnTurn && { text: words.game.stay, tone: "quiet" },
  ];
}

function dueText({ game, language }: Words, minutes: number): string {
  const hours = Math.round(minutes / 60);
  const left = (amount: number, unit: string): string => {
    const time = amount.toLocaleString(language, { style: "unit", unit });
    return game.timeLeft({ time });
  };
  if (minutes < 90) return left(Math.max(1, minutes), "minute");
  return hours < 48 ? left(hours, "hour") : left(Math.floor(hours / 24), "day");
}
