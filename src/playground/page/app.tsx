import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene, Screen } from "../protocol.ts";
import { Avatar, Badge, Logo } from "./avatar.tsx";
import { useScene } from "./connection.ts";
import { isMeantFor, useInboxes } from "./inbox.ts";
import { Pane } from "./pane.tsx";
import { TimeControl } from "./time-control.tsx";

const wide = matchMedia("(min-width: 860px)");

export function App(): VNode {
  const { scene, online } = useScene();
  return (
    <>
      {!online && (
        <p class="offline" role="alert">
          The playground has stopped. Start it again, and this page carries on.
        </p>
      )}
      {scene && <Playground scene={scene} />}
    </>
  );
}

/** Two users side by side and a third on request; on a phone, one at a time. */
function Playground({ scene }: { scene: Scene }): VNode {
  const { screens } = scene;
  const [chosen, choose] = useState(0);
  const now = useNow(scene.offset);
  const inSight = screens.filter((_, index) => index === chosen || (wide.matches && index < 2));
  const inboxOf = useInboxes(screens, inSight);
  const unreadOf = (screen: Screen) => [screen.server, screen.dm].flatMap(inboxOf(screen).unread);
  const callOf = (screen: Screen) =>
    [screen.server, screen.dm].find((channel) =>
      inboxOf(screen)
        .unread(channel)
        .some((message) => isMeantFor(screen, message) && !message.silent),
    );
  const called = screens.find((screen) => !inSight.includes(screen) && callOf(screen));

  function answer(screen: Screen): void {
    const inbox = inboxOf(screen);
    inbox.show(callOf(screen) ?? inbox.open);
    choose(screens.indexOf(screen));
  }

  return (
    <>
      <header class="top">
        <Logo />
        <div class="brand">
          <h1>Downfall</h1>
          <p>
            Local simulation<span class="wide-only"> of Discord · nothing leaves this machine</span>
          </p>
        </div>
        <TimeControl now={now} offset={scene.offset} />
        <nav class="users" aria-label="Users">
          {screens.map(
            (screen, index) =>
              (!wide.matches || index >= 2) && (
                <button
                  key={screen.id}
                  type="button"
                  aria-pressed={index === chosen}
                  onClick={() => choose(wide.matches && index === chosen ? 0 : index)}
                >
                  <Avatar screen={screen} />
                  {wide.matches ? `Look on as ${screen.name}` : screen.name}
                  <Badge count={unreadOf(screen).filter((it) => isMeantFor(screen, it)).length} />
                </button>
              ),
          )}
        </nav>
      </header>
      {called && (
        <button type="button" class="call" onClick={() => answer(called)}>
          <Avatar screen={called} />
          <span>{called.name} has a message</span>
          <b>Switch</b>
        </button>
      )}
      <main>
        {inSight.map((screen) => (
          <Pane key={screen.id} scene={scene} screen={screen} now={now} inbox={inboxOf(screen)} />
        ))}
      </main>
    </>
  );
}

/** Redraws as time passes, and when the page changes between narrow and wide. */
function useNow(offset: number): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 10_000);
    wide.onchange = () => redraw({});
    return () => clearInterval(timer);
  }, []);
  return Date.now() + offset;
}
