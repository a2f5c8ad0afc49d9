import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Action, Result, Scene, Screen } from "../protocol.ts";

export async function act(action: Action): Promise<Result> {
  try {
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(action);
    return await (await fetch("/api/act", { method: "POST", headers, body })).json();
  } catch {
    return { problem: "The playground is not answering. Is it still running?" };
  }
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
  /** The simulation's time. */
  readonly now: number;
  /** Acts, and shows any problem in the pane. Tells whether it worked. */
  send(action: Action): Promise<boolean>;
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = useContext(ViewerContext);
  if (!viewer) throw new Error("This component belongs in a pane.");
  return viewer;
}
