/** A slider through the turns of a game, which can also run by itself. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PerSeat } from "../../../game/frame.ts";
import type { View } from "../../../game/view.ts";
import { reducedMotion } from "../face/animation.ts";
import { viewAfter } from "../model/history.ts";
import { type Line, playedText } from "../phrases.ts";
import { useWords } from "../words.ts";
import { Button } from "./buttons.tsx";

/** In milliseconds, between the turns of a running timeline. */
const PAUSE = 200;
const PAUSE_WITH_NO_FILM = 2000;

export interface Timeline {
  /** How many turns have been played at the slider's place. */
  readonly count: number;
  readonly view: View;
  readonly position: string;
  readonly line: Line;
  readonly controls: JSX.Element;
  /** For the face: once it has shown a turn, a running timeline goes on to the next. */
  readonly onShown: (view: View) => void;
}

/** It starts at the end, or runs from the beginning. */
export function useTimeline(
  whole: View,
  names: Partial<PerSeat<string>>,
  start: "end" | "running",
): Timeline {
  const words = useWords();
  const say = words.history;
  const moves = whole.turns.length;
  const [place, setPlace] = useState({ count: start === "end" ? moves : 0, runs: start !== "end" });
  const { count } = place;
  const runs = place.runs && count < moves;
  const view = useMemo(() => viewAfter(whole, count), [whole, count]);
  const last = view.turns.at(-1);
  const position = say.position({ n: count, moves });
  const goTo = (count: number): void => setPlace({ count, runs: false });
  const run = (): void => setPlace({ count: count < moves ? count + 1 : 0, runs: true });

  const [shown, setShown] = useState<View>();
  useEffect(() => {
    if (!runs || shown !== view) return undefined;
    const timer = setTimeout(run, reducedMotion.matches ? PAUSE_WITH_NO_FILM : PAUSE);
    return () => clearTimeout(timer);
  }, [runs, shown, view]);

  const controls = (
    <>
      <Button
        label={runs ? say.pause : say.watch}
        icon={runs ? "pause" : "watch"}
        onPress={moves > 0 && (runs ? () => goTo(count) : run)}
      />
      <input
        type="range"
        min={0}
        max={moves}
        value={count}
        aria-label={say.slider}
        aria-valuetext={position}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <Button label={say.back} icon="back" onPress={count > 0 && (() => goTo(count - 1))} />
      <Button
        label={say.forward}
        icon="forward"
        onPress={count < moves && (() => goTo(count + 1))}
      />
    </>
  );
  const line = { text: last ? playedText(words, view, last, names) : say.start };
  return { count, view, position, line, controls, onShown: setShown };
}
