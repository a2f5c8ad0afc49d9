import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Channel, Scene, Screen } from "../protocol.ts";
import { APP_LANGUAGES, withoutRegion, wordsIn } from "../words/languages.ts";
import { Avatar, Badge, Icon } from "./avatar.tsx";
import { Composer } from "./composer.tsx";
import { useSender, useViewer, ViewerContext } from "./connection.ts";
import { channelsOf, type Inbox } from "./inbox.ts";
import { Message } from "./message.tsx";
import { Welcome } from "./welcome.tsx";

interface Props {
  readonly scene: Scene;
  readonly screen: Screen;
  readonly now: number;
  readonly inbox: Inbox;
}

/** One user's chat app. */
export function Pane({ scene, screen, now, inbox }: Props): VNode {
  const words = wordsIn(screen.locale);
  const { send, isBusy, problem } = useSender(scene, words);
  return (
    <ViewerContext.Provider value={{ scene, screen, words, now, send }}>
      <section class="pane" aria-label={screen.name} aria-busy={isBusy} lang={screen.locale}>
        <header>
          <h2 class="wide-only">
            <Avatar screen={screen} />
            {screen.name}
          </h2>
          <nav aria-label={words.pane.channels}>
            {channelsOf(screen).map((channel) => (
              <button
                key={channel.id}
                type="button"
                aria-pressed={channel === inbox.open}
                onClick={() => inbox.show(channel)}
              >
                <Icon name={channel.isDm ? "mail" : "hash"} />
                {channel.isDm ? words.pane.dms : channel.name}
                <Badge count={inbox.unread(channel).length} words={words} />
              </button>
            ))}
          </nav>
          <Settings />
        </header>
        <Timeline key={inbox.open.id} channel={inbox.open} />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Composer channel={inbox.open} />
      </section>
    </ViewerContext.Provider>
  );
}

function Settings(): VNode {
  const { screen, words, send } = useViewer();
  const userId = screen.id;
  return (
    <div class="settings">
      <Switch
        label={words.pane.allowDms}
        isOn={screen.dmsOpen}
        set={(open) => send({ kind: "dms", userId, open })}
      />
      {screen.isOperator !== undefined && (
        <Switch
          label={words.pane.operator}
          isOn={screen.isOperator}
          set={(isOn) => send({ kind: "operator", userId, isOn })}
        />
      )}
      <label class="language">
        <span aria-hidden="true">{withoutRegion(screen.locale).toUpperCase()}</span>
        <select
          aria-label={words.pane.language}
          value={screen.locale}
          onChange={({ currentTarget }) =>
            send({ kind: "locale", userId, locale: currentTarget.value })
          }
        >
          {APP_LANGUAGES.map(({ locale, name }) => (
            <option key={locale} value={locale}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

interface Switching {
  readonly label: string;
  readonly isOn: boolean;
  readonly set: (isOn: boolean) => unknown;
}

function Switch({ label, isOn, set }: Switching): VNode {
  return (
    <button type="button" role="switch" aria-checked={isOn} onClick={() => set(!isOn)}>
      {label}
      <span class="switch" />
    </button>
  );
}

function Timeline({ channel }: { channel: Channel }): VNode {
  const { words } = useViewer();
  // The scroller is a reversed column, so its top of 0 is the bottom, and it stays there by itself.
  const scroller = useRef<HTMLDivElement>(null);
  const last = channel.messages.at(-1);
  useLayoutEffect(() => {
    const timeline = scroller.current;
    const message = timeline?.querySelector("[role=log] > article:last-child > .body");
    if (!timeline || !message) return undefined;
    // A message that is too tall is read from its top. Its height changes when its picture loads.
    const watcher = new ResizeObserver(() => {
      // An open menu holds its own board in sight, whatever arrives.
      if (timeline.querySelector(".sheet")) return;
      timeline.scrollTo({ top: Math.min(0, timeline.clientHeight - message.clientHeight - 24) });
    });
    watcher.observe(message);
    return () => watcher.disconnect();
  }, [last?.id, last?.editedAt]);
  return (
    <div class="timeline" ref={scroller}>
      <div role="log" aria-label={channel.isDm ? words.pane.directMessages : `#${channel.name}`}>
        <Welcome channel={channel} />
        {channel.messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}
