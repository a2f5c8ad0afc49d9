/** Trying turns ahead. Nothing here asks the server anything. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { otherSeat } from "../../../game/frame.ts";
import type { Move } from "../../../game/move.ts";
import type { GameSheet } from "../../protocol.ts";
import { Face } from "../face/face.tsx";
import { firstMove, type Plan, planned } from "../model/plan.ts";
import { moveOf, type TurnSoFar } from "../model/turn.ts";
import { Button } from "../parts/buttons.tsx";
import { Screen } from "../parts/screen.tsx";
import { announcementOf, handlingOf, type Turning } from "../parts/turning.tsx";
import { standingLines, turnLines } from "../phrases.ts";
import { useWords } from "../words.ts";

interface PlanningProps {
  readonly sheet: GameSheet;
  /** The turn that the player had in hand. */
  readonly start: Move | undefined;
  /** With the plan's first turn, if the player wants it on the real frame. */
  readonly onClose: (first?: Move) => void;
}

export function Planning({ sheet, start, onClose }: PlanningProps): JSX.Element {
  const words = useWords();
  const say = words.plan;
  const [plan, setPlan] = useState<Plan>([]);
  const [turn, setTurn] = useState<TurnSoFar | undefined>(start);
  const view = useMemo(() => planned(sheet.view, plan), [sheet.view, plan]);
  const move = moveOf(turn);
  const first = firstMove(sheet.view, move ? [...plan, move] : plan);
  const isOwn = view.toMove === view.seat;

  function keep(step: Plan[number]): void {
    setPlan([...plan, step]);
    setTurn(undefined);
  }

  function undo(): void {
    if (!move) setPlan(plan.slice(0, -1));
    setTurn(undefined);
  }

  const outlook = { view, warnings: sheet.warnings };
  const turning: Turning = { outlook, turn, setTurn, mayTurn: view.toMove !== null, play: keep };
  const n = plan.length + 1;
  const name = sheet.names[otherSeat(view.seat)];
  const task = isOwn ? say.yours({ n }) : say.theirs({ n, name });
  const maySkip = view.toMove !== null && (plan.length > 0 || !isOwn);
  return (
    <Screen
      title={say.title}
      details={[say.notPlayed]}
      tools={<Button label={words.close} icon="close" onPress={() => onClose()} />}
      stage={
        <Face
          view={view}
          label={words.face.own}
          turn={turn}
          handling={handlingOf(turning)}
          warnings={sheet.warnings}
          isPlan
        />
      }
      lines={
        turnLines(words, outlook, turn) ??
        (view.toMove
          ? [{ text: task, tone: "strong" }, ...standingLines(words, outlook)]
          : [{ text: say.over, tone: "strong" }])
      }
      announcement={announcementOf(words, turning)}
      controls={
        <>
          <Button label={say.undo} icon="undo" onPress={(move || plan.length > 0) && undo} />
          <Button
            label={move || !maySkip ? say.keep : say.skip}
            look="main"
            onPress={(move || maySkip) && (() => keep(move ?? "skipped"))}
          />
          <Button label={say.use} look="go" onPress={first && (() => onClose(first))} />
        </>
      }
    />
  );
}
