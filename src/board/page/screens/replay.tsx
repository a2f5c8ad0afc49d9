/** Going through a game: a live one on the player's own face, and a finished one on both. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat, type PerSeat } from "../../../game/frame.ts";
import type { View } from "../../../game/view.ts";
import type { Ending, GameSheet } from "../../protocol.ts";
import { endingText, resultText } from "../endings.ts";
import { Face } from "../face/face.tsx";
import { viewAfter } from "../model/history.ts";
import { Button } from "../parts/buttons.tsx";
import { Screen } from "../parts/screen.tsx";
import { useTimeline } from "../parts/timeline.tsx";
import { useWords } from "../words.ts";

interface LookingBackProps {
  readonly sheet: GameSheet;
  readonly onClose: () => void;
}

export function LookingBack({ sheet, onClose }: LookingBackProps): JSX.Element {
  const words = useWords();
  const other = otherSeat(sheet.view.seat);
  const timeline = useTimeline(sheet.view, { [other]: sheet.names[other] }, "end");
  const { view, position, line, controls, onShown } = timeline;
  return (
    <Screen
      title={position}
      details={[words.game.against({ name: sheet.names[other] })]}
      tools={<Button label={words.close} icon="close" onPress={onClose} />}
      stage={
        <Face
          view={view}
          label={words.face.own}
          warnings={sheet.warnings}
          films={1}
          onShown={onShown}
        />
      }
      lines={[line]}
      controls={controls}
    />
  );
}

interface ReplayProps {
  /** In the order in which they are shown. */
  readonly views: readonly [View, View];
  readonly names: PerSeat<string>;
  readonly ending: Ending;
  readonly onClose?: () => void;
}

export function Replay({ views, names, ending, onClose }: ReplayProps): JSX.Element {
  const words = useWords();
  const [left, right] = views;
  const { count, view, position, line, controls, onShown } = useTimeline(left, names, "end");
  const opposite = useMemo(() => viewAfter(right, count), [right, count]);
  const isAtEnd = count === left.turns.length;
  const faces = [view, opposite].map((side) => (
    <figure key={side.seat}>
      <Face
        view={side}
        label={words.face.of({ name: names[side.seat] })}
        warnings
        isCrowned={isAtEnd && ending.winner === side.seat}
        films={1}
        isSilent={side === opposite}
        onShown={side === view ? onShown : undefined}
      />
      <figcaption>{names[side.seat]}</figcaption>
    </figure>
  ));
  return (
    <Screen
      title={resultText(words, ending, names)}
      details={[position]}
      tools={onClose && <Button label={words.close} icon="close" onPress={onClose} />}
      stage={<div class="pair">{faces}</div>}
      lines={[isAtEnd && { text: endingText(words, ending, names, views), tone: "strong" }, line]}
      controls={controls}
    />
  );
}
