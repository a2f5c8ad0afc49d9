/** The part of a wheel that is touched, typed at and read aloud. It draws nothing. */
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Wheel } from "../../../game/frame.ts";
import type { View } from "../../../game/view.ts";
import { centreOf, HEIGHT, type Point, radiusOf, WIDTH } from "../../../picture/layout.ts";
import { type Drag, dragTo, notchOf } from "../model/drag.ts";
import { NO_REACH, nextStop, notchesOn, reachOf, type TurnSoFar, within } from "../model/turn.ts";
import { pocketsText, valueText } from "../phrases.ts";
import { useWords } from "../words.ts";
import { hrefOf } from "./art.ts";
import { sound } from "./sound.ts";

/** What the player may do to a face. */
export interface Handling {
  /** If not, every wheel only gives a little. */
  readonly mayTurn: boolean;
  /** The wheels stay exactly as they are, and keep the keyboard's focus. */
  readonly isFrozen?: boolean;
  readonly onTurn: (turn: TurnSoFar) => void;
  /** The Enter key. */
  readonly onConfirm: () => void;
}

interface GripProps extends Handling {
  readonly view: View;
  readonly wheel: Wheel;
  readonly turn: TurnSoFar | undefined;
  readonly isHinted: boolean;
  /** Told of every move of the finger, and then that it has let go. */
  readonly onDrag: (wheel: Wheel, drag: Drag | undefined) => void;
}

export function Grip(props: GripProps): JSX.Element {
  const { view, wheel, turn, mayTurn, isFrozen, isHinted, onTurn, onConfirm, onDrag } = props;
  const words = useWords();
  const held = useRef<{ pointer: number; box: DOMRect; drag: Drag } | undefined>(undefined);
  const reach = useMemo(() => (mayTurn ? reachOf(view, wheel) : NO_REACH), [view, wheel, mayTurn]);
  const notches = notchesOn(turn, wheel);
  const isStuck = reach === NO_REACH;
  const radius = radiusOf(wheel);

  function fingerOf({ clientX, clientY }: PointerEvent, box: DOMRect): Point {
    const scale = (2 * radius) / box.width;
    return { x: (clientX - box.x) * scale - radius, y: (clientY - box.y) * scale - radius };
  }

  function take(event: PointerEvent & { currentTarget: HTMLElement }): void {
    // One wheel at a time: a second finger does nothing.
    if (isFrozen || !event.isPrimary || event.button !== 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const drag = { finger: fingerOf(event, box), pulled: notches, reach };
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = { pointer: event.pointerId, box, drag };
    if (isStuck) sound("locked", true);
    onTurn({ wheel, notches });
    onDrag(wheel, drag);
  }

  function pull(event: PointerEvent): void {
    if (held.current?.pointer !== event.pointerId) return;
    // The turn has been sent, or the position has changed, with the finger still down.
    if (isFrozen || turn?.wheel !== wheel) {
      release(event);
      return;
    }
    const drag = dragTo(held.current.drag, fingerOf(event, held.current.box));
    held.current.drag = drag;
    if (notchOf(drag) !== notches) onTurn({ wheel, notches: notchOf(drag) });
    onDrag(wheel, drag);
  }

  function release(event: PointerEvent): void {
    if (held.current?.pointer !== event.pointerId) return;
    held.current = undefined;
    onDrag(wheel, undefined);
  }

  function press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const wanted = notchesAfterKey(event.key, view, { wheel, notches });
    if (wanted !== undefined && !isFrozen) {
      if (isStuck) sound("locked", false);
      onTurn({ wheel, notches: within(reach, wanted) });
    } else if (event.key === "Enter" && !event.repeat) onConfirm();
    else return;
    event.preventDefault();
  }

  const { x, y } = centreOf(view.seat, wheel);
  return (
    <div
      class="grip"
      style={{
        left: `${(100 * (x - radius)) / WIDTH}%`,
        top: `${(100 * (y - radius)) / HEIGHT}%`,
        width: `${(200 * radius) / WIDTH}%`,
      }}
      role="slider"
      tabIndex={0}
      aria-label={words.wheel.name({ wheel })}
      aria-valuemin={reach.least}
      aria-valuemax={reach.most}
      aria-valuenow={notches}
      aria-valuetext={valueText(words, view, { wheel, notches })}
      aria-description={pocketsText(words, view, wheel, turn)}
      aria-disabled={isStuck || isFrozen}
      onPointerDown={take}
      onPointerMove={pull}
      // Or Chrome takes a quick drag for a fling, and spends the tap on "Play it" stopping that.
      onTouchMove={(event) => event.preventDefault()}
      onLostPointerCapture={release}
      onKeyDown={press}
    >
      {isHinted && (
        <svg class="hint" viewBox="-90 -90 180 180" aria-hidden="true">
          <use href={hrefOf("hand")} transform="scale(0.7)" />
        </svg>
      )}
    </div>
  );
}

function notchesAfterKey(key: string, view: View, turn: TurnSoFar): number | undefined {
  if (key === "ArrowRight" || key === "ArrowUp") return turn.notches + 1;
  if (key === "ArrowLeft" || key === "ArrowDown") return turn.notches - 1;
  if (key === "PageUp") return nextStop(view, turn, 1);
  if (key === "PageDown") return nextStop(view, turn, -1);
  return key === "Escape" || key === "Home" ? 0 : undefined;
}
