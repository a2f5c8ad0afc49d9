import type { JSX } from "preact";
import { Button } from "./parts/buttons.tsx";
import { Notice } from "./parts/screen.tsx";
import { Game } from "./screens/game.tsx";
import { Puzzle } from "./screens/puzzle.tsx";
import { Replay } from "./screens/replay.tsx";
import type { Session } from "./session.ts";
import { useWords } from "./words.ts";

/** The screen for whatever the key has opened. */
export function App({ session }: { readonly session: Session }): JSX.Element {
  const { notes, game } = useWords();
  const { sheet, status } = session;
  if (status === "refused") return <Notice text={notes.refused} />;
  switch (sheet?.kind) {
    case "game":
      return <Game key={`${sheet.id} ${sheet.view.seat}`} sheet={sheet} session={session} />;
    case "puzzle":
      return <Puzzle sheet={sheet} session={session} />;
    case "replay": {
      const { views, names, ending } = sheet;
      return <Replay views={[views.front, views.back]} names={names} ending={ending} />;
    }
    case "none-waiting":
      return <Notice text={game.noneWaiting} />;
    default:
      return (
        <Notice text={notes.unreachable}>
          <Button
            label={notes.tryAgain}
            look="main"
            isBusy={status === "asking"}
            onPress={session.tryAgain}
          />
        </Notice>
      );
  }
}
