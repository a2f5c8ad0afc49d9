import type { VNode } from "preact";
import type { Channel, Starter } from "../protocol.ts";
import { Logo } from "./avatar.tsx";
import { useViewer } from "./connection.ts";
import { labelOf } from "./slash.ts";

/** The top of a channel. While the channel is empty, it offers the starters. */
export function Welcome({ channel }: { channel: Channel }): VNode {
  const { screen, words } = useViewer();
  const say = words.welcome;
  const { isDm, name, messages } = channel;
  if (messages.length > 0) {
    return <p class="beginning">{isDm ? say.startOfDms(name) : say.startOfChannel(name)}</p>;
  }
  return (
    <div class="welcome">
      <Logo />
      <h3>{isDm ? say.noDms : say.hello(screen.name)}</h3>
      <p>{isDm ? say.boardsArrive : say.pitch}</p>
      <Starters channel={channel} />
    </div>
  );
}

export function Starters({ channel, onStart }: { channel: Channel; onStart?: () => void }): VNode {
  const { screen, send } = useViewer();
  const placeId = channel.isDm ? screen.server.id : channel.id;
  const rank = ({ isFeatured }: Starter): number => (isFeatured ? 0 : 1);
  const starters = screen.starters.toSorted((a, b) => rank(a) - rank(b));
  return (
    <div class="starters">
      {starters.map(({ emoji, title, hint, command, values }) => (
        <button
          key={command}
          type="button"
          onClick={() => {
            onStart?.();
            void send({ kind: "run", userId: screen.id, placeId, command, values });
          }}
        >
          <span class="emoji" aria-hidden="true">
            {emoji}
          </span>
          <span>
            <b>{title}</b>
            <small>{hint}</small>
          </span>
          <code>/{labelOf(command, screen)}</code>
        </button>
      ))}
    </div>
  );
}
