/** The tutorial. It is played here, with no key and no server. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  attempt,
  LESSONS,
  type Lesson,
  type LessonTry,
  startOf,
} from "../../../coach/model/lessons.ts";
import type { Move } from "../../../game/move.ts";
import { viewOf } from "../../../game/view.ts";
import { isRefused } from "../../../system/refusal.ts";
import { Face } from "../face/face.tsx";
import type { TurnSoFar } from "../model/turn.ts";
import { Button } from "../parts/buttons.tsx";
import { Confetti } from "../parts/confetti.tsx";
import { Screen } from "../parts/screen.tsx";
import { announcementOf, handlingOf, TurnButtons, type Turning } from "../parts/turning.tsx";
import { type Lines, turnLines } from "../phrases.ts";
import { type Tutorial, useWords, type Words } from "../words.ts";

export function Lessons({ tutorial }: { readonly tutorial: Tutorial }): JSX.Element {
  const [name, setName] = useState<unknown>(history.state?.lesson);
  const lesson = LESSONS.find((each) => each.name === name) ?? LESSONS[0];

  /** The lesson is kept with the tab, so that a reload does not start the tutorial again. */
  function goTo({ name }: Lesson): void {
    history.replaceState({ lesson: name }, "");
    setName(name);
  }

  return <OneLesson key={lesson.name} tutorial={tutorial} lesson={lesson} goTo={goTo} />;
}

/** "Next" appears where "Play it" was, so it waits until a double tap is over. */
const DOUBLE_TAP_MS = 500;

interface LessonProps {
  readonly tutorial: Tutorial;
  readonly lesson: Lesson;
  readonly goTo: (lesson: Lesson) => void;
}

function OneLesson({ tutorial, lesson, goTo }: LessonProps): JSX.Element {
  const words = useWords();
  const [turn, setTurn] = useState<TurnSoFar>();
  const [tried, setTried] = useState<LessonTry>();
  const done = tried?.hint ? undefined : tried;
  const [mayGoOn, setMayGoOn] = useState(false);
  useEffect(() => {
    const timer = done && setTimeout(() => setMayGoOn(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [done]);
  const [view, other] = useMemo(() => {
    const game = done?.game ?? startOf(lesson);
    return [viewOf(game, "front"), viewOf(game, "back")] as const;
  }, [lesson, done]);
  const index = LESSONS.indexOf(lesson);
  const [previous, next] = [LESSONS[index - 1], LESSONS[index + 1]];
  const { title, intro, task, done: moral } = textsOf(words, tutorial, lesson);

  function play(move: Move): void {
    const outcome = attempt(lesson, move);
    if (!isRefused(outcome)) setTried(outcome);
    setTurn(undefined);
  }

  const outlook = { view, warnings: true };
  const turning: Turning = { outlook, turn, setTurn, mayTurn: !done, play };
  const goOn = (): void => goTo(next ?? LESSONS[0]);
  const face = (
    <Face
      view={view}
      label={words.face.own}
      turn={turn}
      handling={{ ...handlingOf(turning), ...(mayGoOn && { onConfirm: goOn }) }}
      warnings
      hint={!done && (index === 0 || tried) ? lesson.wheel : undefined}
      isCrowned={view.result?.winner === "front"}
    />
  );
  // The other face sees the same turn mirrored.
  const mirror = turn && { wheel: turn.wheel, notches: -turn.notches };
  const both = (
    <div class="pair lopsided">
      <figure>{face}</figure>
      <figure>
        <Face view={other} label={words.face.other} turn={mirror} isSilent />
      </figure>
    </div>
  );
  const opening: Lines = tried?.hint
    ? [{ text: hintText(words, tutorial, lesson, tried.hint), tone: "warning" }]
    : [{ text: intro }];
  const lines: Lines = done
    ? [{ text: moral, tone: "good" }, !next && { text: words.lesson.toDiscord }]
    : [{ text: task, tone: "strong" }, ...(turnLines(words, outlook, turn) ?? opening)];
  return (
    <Screen
      isWordy
      title={title}
      details={[words.lesson.step({ n: index + 1, lessons: LESSONS.length })]}
      tools={
        <>
          <Button
            label={words.lesson.previous}
            icon="back"
            onPress={previous && (() => goTo(previous))}
          />
          <Button label={words.lesson.skip} icon="forward" onPress={next && goOn} />
        </>
      }
      stage={
        <>
          {lesson.showsBoth ? both : face}
          {done && view.result?.winner === "front" && <Confetti />}
        </>
      }
      lines={lines}
      announcement={announcementOf(words, turning)}
      controls={
        done ? (
          <Button
            label={next ? tutorial.next : tutorial.restart}
            look="main"
            onPress={mayGoOn && goOn}
          />
        ) : (
          <TurnButtons {...turning} />
        )
      }
    />
  );
}

type Texts = Tutorial["lessons"][Lesson["name"]];

/** The bot's own texts, but for those that speak of its menu. */
function textsOf({ lesson: say }: Words, tutorial: Tutorial, { name }: Lesson): Texts {
  const { title, intro, task, done } = {
    ...tutorial.lessons[name],
    ...(name === "load" && { intro: say.loadIntro, task: say.loadTask }),
    ...(name === "waits" && { intro: say.waitsIntro }),
    ...(name === "exposed" && { task: say.exposedTask, done: say.exposedDone }),
  };
  const plain = (markdown: string): string => markdown.replaceAll("**", "");
  return { title, intro: plain(intro), task: plain(task), done: plain(done) };
}

function hintText(
  { lesson: say }: Words,
  { hints }: Tutorial,
  { wheel }: Lesson,
  hint: NonNullable<LessonTry["hint"]>,
): string {
  if (hint === "otherWheel") return hints.otherWheel({ wheel });
  if (hint === "waits") return say.waitsHint;
  return hint === "exposed" ? say.exposedHint : hints[hint];
}
