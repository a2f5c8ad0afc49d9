/** The end of a player's game: the frame turns round, and shows what was behind it all along. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { otherSeat } from "../../../game/frame.ts";
import type { Ending, GameSheet } from "../../protocol.ts";
import { endingText, resultText } from "../endings.ts";
import { Face } from "../face/face.tsx";
import { Button } from "../parts/buttons.tsx";
import { Confetti } from "../parts/confetti.tsx";
import { Screen } from "../parts/screen.tsx";
import { troubleLines } from "../parts/turning.tsx";
import type { Session } from "../session.ts";
import { useWords } from "../words.ts";
import { Replay } from "./replay.tsx";

/** In milliseconds: long enough to take in the result. */
const PAUSE_BEFORE_TURNING = 1800;

interface OverProps {
  readonly sheet: GameSheet;
  readonly ending: Ending;
  readonly session: Session;
}

export function Over({ sheet, ending, session }: OverProps): JSX.Element {
  const { view, other, names, mayRematch } = sheet;
  const words = useWords();
  const say = words.ending;
  /** Undefined until the frame has first been turned, by the player or by itself. */
  const [isTurned, setTurned] = useState<boolean>();
  const [replay, setReplay] = useState<"open" | "seen">();
  useEffect(() => {
    const timer = setTimeout(() => setTurned((turned) => turned ?? true), PAUSE_BEFORE_TURNING);
    return () => clearTimeout(timer);
  }, []);

  if (other && replay === "open") {
    const close = (): void => setReplay("seen");
    return <Replay views={[view, other]} names={names} ending={ending} onClose={close} />;
  }
  const name = names[otherSeat(view.seat)];
  const showsOther = other !== null && isTurned === true;
  const hasWon = ending.winner === view.seat;
  const views = other ? [view, other] : [view];
  return (
    <Screen
      title={resultText(words, ending, names, view.seat)}
      details={[words.game.against({ name })]}
      tools={
        session.othersWaiting > 0 && (
          <Button label={words.game.next} icon="forward" onPress={session.nextGame} />
        )
      }
      stage={
        <>
          <div class={showsOther ? "both-sides turned" : "both-sides"}>
            {views.map((side) => (
              <Face
                key={side.seat}
                view={side}
                label={side === view ? words.face.own : words.face.of({ name })}
                isCrowned={ending.winner === side.seat}
              />
            ))}
          </div>
          {hasWon && !replay && <Confetti />}
        </>
      }
      lines={[
        ...troubleLines(words, session),
        { text: endingText(words, ending, names, views), tone: "strong" },
        { text: showsOther ? say.otherSide({ name }) : say.ownSide },
        mayRematch && { text: say.rematch, tone: "quiet" },
      ]}
      controls={
        other && (
          <>
            <Button label={say.replay} onPress={() => setReplay("open")} />
            <Button label={say.turnRound} look="main" onPress={() => setTurned(!isTurned)} />
          </>
        )
      }
    />
  );
}
