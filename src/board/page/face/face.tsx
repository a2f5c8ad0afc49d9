/** One face of the frame, in motion, with a grip on each wheel if it may be handled. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WHEELS, type Wheel } from "../../../game/frame.ts";
import { centreOf } from "../../../picture/layout.ts";
import { angleOf, type Drag, notchOf } from "../model/drag.ts";
import { viewAfter } from "../model/history.ts";
import { faceText } from "../phrases.ts";
import { useWords } from "../words.ts";
import { type Animation, type Direction, startAnimation } from "./animation.ts";
import { drawingIn } from "./drawing.tsx";
import { Grip, type Handling } from "./grip.tsx";
import { placeLever } from "./lever.ts";

/** A player's turn and the computer's reply, which is two turns after a penalty. */
const FILMS = 3;

interface FaceProps extends Omit<Direction, "films" | "isHeld" | "isOnlyShown"> {
  /** Whose face it is, for a screen reader. */
  readonly label: string;
  readonly handling?: Handling;
  /** The wheel round which a hand goes, to show how it is done. */
  readonly hint?: Wheel;
  /** The face first appears as it was after this many turns, and the rest are seen to be played. */
  readonly seen?: number;
  readonly films?: number;
}

export function Face(props: FaceProps): JSX.Element {
  const { view, label, turn, handling, hint, seen = view.turns.length, films = FILMS } = props;
  const words = useWords();
  const drawing = useRef<HTMLDivElement>(null);
  const lever = useRef<HTMLDivElement>(null);
  const animation = useRef<Animation>(undefined);
  // Between one notch and the next only the drawing changes, so the finger is no part of the state.
  const hand = useRef<{ wheel: Wheel; drag: Drag }>(undefined);

  function direct(): void {
    // What is shown must be what would be played, even if something else changed the turn.
    const finger = hand.current;
    const held =
      finger && finger.wheel === turn?.wheel && notchOf(finger.drag) === turn.notches && finger;
    const aimed = held ? { wheel: held.wheel, notches: angleOf(held.drag) } : turn;
    const isOnlyShown = handling === undefined;
    const direction = { ...props, films, isOnlyShown, turn: aimed, isHeld: Boolean(held) };
    if (!drawing.current || !lever.current) return;
    animation.current ??= startAnimation(
      drawingIn(drawing.current),
      viewAfter(view, seen),
      direction,
    );
    animation.current.direct(direction);
    lever.current.hidden = !held;
    if (held) placeLever(lever.current, centreOf(view.seat, held.wheel), held.drag.finger);
  }

  function onDrag(wheel: Wheel, drag: Drag | undefined): void {
    hand.current = drag && { wheel, drag };
    direct();
  }

  useLayoutEffect(direct);
  useLayoutEffect(() => () => animation.current?.stop(), []);
  return (
    <section class="face" aria-label={label}>
      <p class="spoken">{faceText(words, view, turn)}</p>
      <div class="drawing" ref={drawing} aria-hidden="true" />
      <div ref={lever}>
        <div class="lever arm" />
        <div class="lever fingertip" />
      </div>
      {handling &&
        WHEELS.map((wheel) => (
          <Grip
            key={wheel}
            {...handling}
            view={view}
            wheel={wheel}
            turn={turn}
            isHinted={wheel === hint && !turn}
            onDrag={onDrag}
          />
        ))}
    </section>
  );
}
