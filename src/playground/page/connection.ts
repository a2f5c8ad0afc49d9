import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Action, Result, Scene, Screen } from "../protocol.ts";
import type { Words } from "../words/languages.ts";

/** Undefined if the playground does not answer. */
export async function act(action: Action): Promise<Result | undefined> {
  try {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(action);
    return await (await fetch("/api/act", { method: "POST", headers, body })).json();
  } catch {
    return undefined;
  }
}

interface Sender {
  /** Acts. Undefined if it did not work. */
  send(action: Action): Promise<Result | undefined>;
  readonly isBusy: boolean;
  /** What went wrong with the last action. */
  readonly problem: string | undefined;
  forget(): void;
}

export function useSender(scene: Scene, words: Words): Sender {
  const [pending, setPending] = useState(0);
  const [last, setLast] = useState<{ result: Result | undefined; scene: Scene }>();
  // Any newer scene shows that the playground is answering again.
  const silence = last?.scene === scene ? words.unanswered : undefined;
  return {
    isBusy: pending > 0,
    problem: last?.result ? last.result.problem : silence,
    forget: () => setLast(undefined),
    async send(action) {
      setLast(undefined);
      setPending((count) => count + 1);
      const result = await act(action);
      setPending((count) => count - 1);
      setLast({ result, scene });
      return result?.problem === undefined ? result : undefined;
    },
  };
}

/** Follows the playground, through its restarts too. */
export function useScene(): { scene: Scene | undefined; online: boolean } {
  const [scene, setScene] = useState<Scene>();
  const [online, setOnline] = useState(true);
  useEffect(() => {
    async function follow(version: string): Promise<void> {
      try {
        const next: Scene = await (await fetch(`/api/scene?after=${version}`)).json();
        setScene(next);
        setOnline(true);
        void follow(next.version);
      } catch {
        // A browser also gives up on a wait that is merely long, so one failure proves nothing.
        if (version === "") setOnline(false);
        setTimeout(follow, version === "" ? 500 : 0, "");
      }
    }
    void follow("");
  }, []);
  return { scene, online };
}

/** Whose pane a component is in. */
export interface Viewer {
  readonly scene: Scene;
  readonly screen: Screen;
  readonly words: Words;
  /** The simulation's time. */
  readonly now: number;
  /** Acts, and shows any problem in the pane. Undefined if it did not work. */
  send(action: Action): Promise<Result | undefined>;
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error("This component belongs in a pane.");
  return viewer;
}
