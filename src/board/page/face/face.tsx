/** One face of the frame, in motion, with a grip on each wheel if it may be handled. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { WHEELS, type Wheel } from "../../../game/frame.ts";
import type { View } from "../../../game/view.ts";
import { centreOf, type Point } from "../../../picture/layout.ts";
import { angleOf, type Drag } from "../model/drag.ts";
import { viewAfter } from "../model/history.ts";
import { type Looks, sceneIn } from "../model/scene.ts";
import type { TurnSoFar } from "../model/turn.ts";
import { faceText } from "../phrases.ts";
import { useWords } from "../words.ts";
import { useAnimation } from "./animation.ts";
import { Drawing } from "./drawing.tsx";
import { Grip, type Handling } from "./grip.tsx";

export interface FaceProps extends Looks {
  readonly view: View;
  /** Whose face it is, for a screen reader. */
  readonly label: string;
  readonly turn?: TurnSoFar;
  readonly handling?: Handling;
  /** The wheel round which a dot goes, to show how it is done. */
  readonly hint?: Wheel;
  /** The face first appears as it was after this many turns, and the rest are seen to be played. */
  readonly seen?: number;
  /** The most new turns that are seen to be played. */
  readonly films?: number;
  readonly isSilent?: boolean;
  /** Told each time that the face has caught up with a new view. */
  readonly onShown?: (view: View) => void;
}

export function Face(props: FaceProps): JSX.Element {
  const { view, label, turn, handling, hint, seen, films = 3, isSilent, onShown } = props;
  const words = useWords();
  const [hand, setHand] = useState<{ wheel: Wheel; drag: Drag }>();
  // A finger left on a wheel while the position changes holds nothing any more.
  const held = hand?.wheel === turn?.wheel ? hand : undefined;
  const aimed = held ? { wheel: held.wheel, notches: angleOf(held.drag) } : turn;
  const first = viewAfter(view, seen ?? view.turns.length);
  const { motion, pose, isFlying } = useAnimation(first, { view, turn: aimed, films }, !isSilent);

  const isShown = motion.view === view && !isFlying;
  useEffect(() => {
    if (isShown) onShown?.(view);
  }, [isShown, view]);

  // Between one notch and the next, only the drawing changes.
  const grips = useMemo(
    () =>
      handling &&
      WHEELS.map((wheel) => (
        <Grip
          key={wheel}
          {...handling}
          view={view}
          wheel={wheel}
          turn={turn}
          isHinted={wheel === hint && !turn}
          onDrag={(wheel, drag) => setHand(drag && { wheel, drag })}
        />
      )),
    [handling, view, turn, hint],
  );
  const description = useMemo(() => faceText(words, view, turn), [words, view, turn]);
  const looks = { ...props, isCrowned: props.isCrowned && motion.view === view };
  return (
    <fieldset class="face" aria-label={label}>
      <p class="spoken">{description}</p>
      <Drawing scene={sceneIn(motion, pose, looks)}>
        {held && <Lever axle={centreOf(view.seat, held.wheel)} finger={held.drag.finger} />}
      </Drawing>
      {grips}
    </fieldset>
  );
}

/** From the axle to the finger, which shows that the wheel is still held from far outside it. */
function Lever({ axle, finger }: { readonly axle: Point; readonly finger: Point }): JSX.Element {
  return (
    <g class="lever" transform={`translate(${axle.x} ${axle.y})`}>
      <path d={`M0 0L${finger.x} ${finger.y}`} />
      <circle cx={finger.x} cy={finger.y} r={34} />
    </g>
  );
}
