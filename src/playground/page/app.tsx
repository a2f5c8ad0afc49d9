import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene, Screen } from "../protocol.ts";
import { frameLanguageOf, localeOf, wordsIn } from "../words/languages.ts";
import { Avatar, Badge, Logo } from "./avatar.tsx";
import { act, useScene } from "./connection.ts";
import { channelsOf, isMeantFor, useInboxes } from "./inbox.ts";
import { wide } from "./links.ts";
import { MembersControl } from "./members-control.tsx";
import { Pane } from "./pane.tsx";
import { TimeControl } from "./time-control.tsx";

export function App(): VNode {
  const { scene, online } = useScene();
  const [chosen, choose] = useState(0);
  useRedraws();
  // The frame speaks the language of the first pane.
  const locale = scene?.screens[wide.matches ? 0 : chosen]?.locale ?? navigator.language;
  const words = wordsIn(locale);
  useEffect(() => {
    document.documentElement.lang = frameLanguageOf(locale);
    document.title = words.title;
  }, [locale, words]);
  return (
    <>
      {!online && (
        <p class="offline" role="alert">
          {words.stopped}
        </p>
      )}
      {scene && <Playground scene={scene} locale={locale} chosen={chosen} choose={choose} />}
    </>
  );
}

interface Props {
  readonly scene: Scene;
  readonly locale: string;
  readonly chosen: number;
  readonly choose: (index: number) => void;
}

/** Two users side by side and a third on request; on a phone, one at a time. */
function Playground({ scene, locale, chosen, choose }: Props): VNode {
  const { screens } = scene;
  const words = wordsIn(locale);
  const now = Date.now() + scene.offset;
  const inSight = screens.filter((_, index) => index === chosen || (wide.matches && index < 2));
  const inboxOf = useInboxes(screens, inSight);
  const unreadOf = (screen: Screen) =>
    channelsOf(screen)
      .flatMap(inboxOf(screen).unread)
      .filter((message) => isMeantFor(screen, message));
  const callOf = (screen: Screen) => {
    const call = unreadOf(screen).find((message) => !message.silent);
    return channelsOf(screen).find(({ id }) => id === call?.channelId);
  };
  const called = screens.find((screen) => !inSight.includes(screen) && callOf(screen));
  useEffect(() => void adoptBrowsersLanguage(screens), []);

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
          <h1>{words.game}</h1>
          <p>
            {words.simulation}
            <span class="wide-only">{words.simulationOf}</span>
          </p>
        </div>
        <TimeControl scene={scene} now={now} locale={locale} />
        <div class="people">
          <nav class="users" aria-label={words.users.label}>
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
                    {wide.matches ? words.users.lookOn({ name: screen.name }) : screen.name}
                    <Badge count={unreadOf(screen).length} words={words} />
                  </button>
                ),
            )}
          </nav>
          <MembersControl scene={scene} locale={locale} />
        </div>
      </header>
      {called && (
        <button type="button" class="call" onClick={() => answer(called)}>
          <Avatar screen={called} />
          <span>{words.users.hasMessage({ name: called.name })}</span>
          <b>{words.users.switchTo}</b>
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

/** On a first visit to a playground in which nothing has been said. */
async function adoptBrowsersLanguage(screens: readonly Screen[]): Promise<void> {
  const locale = localeOf(navigator.language);
  const isNew = screens.flatMap(channelsOf).every(({ messages }) => messages.length === 0);
  for (const { id } of screens) {
    const key = `visited ${id}`;
    const isFirstVisit = localStorage.getItem(key) === null;
    localStorage.setItem(key, "");
    if (isNew && isFirstVisit && locale !== "en-US")
      await act({ kind: "locale", userId: id, locale });
  }
}

/** Redraws as time passes, and when the page changes between narrow and wide. */
function useRedraws(): void {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 10_000);
    wide.onchange = () => redraw({});
    return () => clearInterval(timer);
  }, []);
}
