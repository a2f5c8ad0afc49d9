import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Channel, Scene, Screen } from "../protocol.ts";
import { Avatar, Badge, Icon } from "./avatar.tsx";
import { Composer } from "./composer.tsx";
import { act, useViewer, ViewerContext } from "./connection.ts";
import type { Inbox } from "./inbox.ts";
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
  const [problem, setProblem] = useState<string>();
  const [pending, setPending] = useState(0);

  async function send(action: Action): Promise<boolean> {
    setProblem(undefined);
    setPending((count) => count + 1);
    const { problem } = await act(action);
    setPending((count) => count - 1);
    setProblem(problem);
    return problem === undefined;
  }

  return (
    <ViewerContext.Provider value={{ scene, screen, now, send }}>
      <section class="pane" aria-label={screen.name} aria-busy={pending > 0}>
        <header>
          <h2 class="wide-only">
            <Avatar screen={screen} />
            {screen.name}
          </h2>
          <nav aria-label="Channels">
            {[screen.server, screen.dm].map((channel) => (
              <button
                key={channel.id}
                type="button"
                aria-pressed={channel === inbox.open}
                onClick={() => inbox.show(channel)}
              >
                <Icon name={channel.isDm ? "mail" : "hash"} />
                {channel.isDm ? "DMs" : channel.name}
                <Badge count={inbox.unread(channel).length} />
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
  const { screen, send } = useViewer();
  const userId = screen.id;
  return (
    <div class="settings">
      <button
        type="button"
        role="switch"
        aria-checked={screen.dmsOpen}
        onClick={() => send({ kind: "dms", userId, open: !screen.dmsOpen })}
      >
        Allow DMs
        <span class="switch" />
      </button>
      <select
        aria-label="Language"
        value={screen.locale}
        onChange={({ currentTarget }) =>
          send({ kind: "locale", userId, locale: currentTarget.value === "fr" ? "fr" : "en-US" })
        }
      >
        <option value="en-US">EN</option>
        <option value="fr">FR</option>
      </select>
    </div>
  );
}

function Timeline({ channel }: { channel: Channel }): VNode {
  // The scroller is a reversed column, so its top of 0 is the bottom, and it stays there by itself.
  const scroller = useRef<HTMLDivElement>(null);
  const last = channel.messages.at(-1);
  useLayoutEffect(() => {
    const timeline = scroller.current;
    const message = timeline?.querySelector("[role=log] > article:last-child > .body");
    if (!timeline || !message) return undefined;
    // A message that is too tall is read from its top. Its height changes when its picture loads.
    const watcher = new ResizeObserver(() =>
      timeline.scrollTo({ top: Math.min(0, timeline.clientHeight - message.clientHeight - 24) }),
    );
    watcher.observe(message);
    return () => watcher.disconnect();
  }, [last?.id, last?.editedAt]);
  return (
    <div class="timeline" ref={scroller}>
      <div role="log" aria-label={channel.isDm ? "Direct messages" : `#${channel.name}`}>
        <Welcome channel={channel} />
        {channel.messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}
