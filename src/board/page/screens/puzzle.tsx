/** The daily puzzle. It has no plan, since every try is counted. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../game/view.ts";
import { disorderIn } from "../../../strategy/danger.ts";
import type { PuzzleSheet } from "../../protocol.ts";
import { Face } from "../face/face.tsx";
import { viewAfter } from "../model/history.ts";
import { moveOf } from "../model/turn.ts";
import { Button } from "../parts/buttons.tsx";
import { Confetti } from "../parts/confetti.tsx";
import { Screen } from "../parts/screen.tsx";
import { useTimeline } from "../parts/timeline.tsx";
import {
  announcementOf,
  handlingOf,
  isAwaiting,
  TurnButtons,
  type Turning,
  troubleLines,
  useTurn,
} from "../parts/turning.tsx";
import { dangerNames, type Lines, playedText, turnLines } from "../phrases.ts";
import type { Session } from "../session.ts";
import { useWords, type Words } from "../words.ts";

interface PuzzleProps {
  readonly sheet: PuzzleSheet;
  readonly session: Session;
}

export function Puzzle({ sheet, session }: PuzzleProps): JSX.Element {
  const { view, day, par, tries, counts, score, isOver, solution } = sheet;
  const words = useWords();
  const say = words.puzzle;
  const [turn, setTurn] = useTurn(sheet);
  const [isAsked, setAsked] = useState(false);
  const [closed, setClosed] = useState<View>();
  if (solution && solution !== closed) {
    return <Solution solved={solution} onClose={() => setClosed(solution)} />;
  }

  function showSolution(): void {
    setAsked(false);
    session.step({ kind: "solution" });
  }

  const outlook = { view, warnings: false, alone: true };
  const play: Turning["play"] = (move) => session.step({ kind: "turn", move });
  const turning: Turning = { outlook, turn, setTurn, mayTurn: !isOver, play, session };
  const isFree = !isAwaiting(session);
  const goBack = (kind: "undo" | "restart"): (() => void) | false =>
    isFree && view.turns.length > 0 && (() => session.step({ kind }));
  const lines: Lines = isAsked
    ? [{ text: say.givesUp, tone: "warning" }]
    : (turnLines(words, outlook, turn) ?? standingOf(words, sheet));
  const question = (
    <>
      <Button label={say.carryOn} onPress={() => setAsked(false)} />
      <Button label={say.showSolution} look="fatal" onPress={showSolution} />
    </>
  );
  const buttons = (
    <>
      <Button label={say.undo} onPress={goBack("undo")} />
      {isOver && isFree ? (
        <Button label={say.restart} look="main" onPress={goBack("restart")} />
      ) : (
        <TurnButtons {...turning} />
      )}
    </>
  );
  return (
    <Screen
      title={say.title({ day })}
      details={[
        say.used({ n: view.turns.length, par }),
        counts || score?.tries === tries ? say.try({ n: tries }) : say.practice,
      ]}
      tools={
        <>
          {!isOver && <Button label={say.restart} icon="first" onPress={goBack("restart")} />}
          <Button
            label={say.showSolution}
            icon="solution"
            onPress={isFree && !isAsked && (counts ? () => setAsked(true) : showSolution)}
          />
        </>
      }
      stage={
        <>
          <Face
            view={view}
            label={say.title({ day })}
            turn={turn}
            handling={{ ...handlingOf(turning), ...(isAsked && { isFrozen: true }) }}
            isCrowned={isSolved(view)}
          />
          {isSolved(view) && <Confetti />}
        </>
      }
      lines={[...troubleLines(words, session, moveOf(turn)), ...lines]}
      announcement={isAsked ? undefined : announcementOf(words, turning)}
      controls={isAsked ? question : buttons}
    />
  );
}

function isSolved({ result }: View): boolean {
  return result?.reason === "finished";
}

function standingOf(words: Words, sheet: PuzzleSheet): Lines {
  const { view, par, score, streak, isOver, counts } = sheet;
  const say = words.puzzle;
  const n = view.turns.length;
  const last = view.turns.at(-1);
  if (isSolved(view)) {
    return [
      { text: n === par ? say.atPar({ n }) : say.overPar({ n, over: n - par }), tone: "good" },
      score !== null && { text: say.score({ n: score.turns, tries: score.tries }) },
      streak > 1 && { text: say.streak({ n: streak }), tone: "strong" },
    ];
  }
  const disorder = disorderIn(view.face);
  return [
    disorder && { text: words.ending.outOfOrder(dangerNames(words, disorder)), tone: "danger" },
    { text: isOver ? say.over : last ? playedText(words, view, last, {}) : say.task },
    counts && n > 0 && { text: say.stakes, tone: "quiet" },
  ];
}

function Solution({ solved, onClose }: { solved: View; onClose: () => void }): JSX.Element {
  const words = useWords();
  const { view, position, controls, onShown } = useTimeline(solved, {}, "running");
  const title = words.puzzle.solution;
  const move = view.turns.at(-1)?.move;
  const before = viewAfter(solved, view.turns.length - 1);
  return (
    <Screen
      title={title}
      details={[position]}
      tools={<Button label={words.close} icon="close" onPress={onClose} />}
      stage={<Face view={view} label={title} films={1} onShown={onShown} />}
      lines={turnLines(words, { view: before, warnings: false, alone: true }, move) ?? []}
      controls={controls}
    />
  );
}
