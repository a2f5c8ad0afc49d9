import type { VNode } from "preact";
import type { Channel } from "../protocol.ts";
import { Logo } from "./avatar.tsx";
import { useViewer } from "./connection.ts";

/** The top of a channel. While the channel is empty, it offers the starters. */
export function Welcome({ channel }: { channel: Channel }): VNode {
  const { screen } = useViewer();
  if (channel.messages.length > 0) {
    const where = channel.isDm ? `your DMs with ${channel.name}` : `#${channel.name}`;
    return <p class="beginning">The start of {where}</p>;
  }
  return (
    <div class="welcome">
      <Logo />
      <h3>{channel.isDm ? "No DMs yet" : `Hello, ${screen.name}`}</h3>
      <p>
        {channel.isDm
          ? "Your boards arrive here once a game begins."
          : "Five wheels, two faces, and each player sees only one."}
      </p>
      <Starters />
    </div>
  );
}

export function Starters({ onStart }: { onStart?: () => void }): VNode {
  const { screen, send } = useViewer();
  return (
    <div class="starters">
      {screen.starters.map(({ emoji, title, hint, command, values }) => (
        <button
          key={command}
          type="button"
          onClick={() => {
            onStart?.();
            void send({
              kind: "run",
              userId: screen.id,
              placeId: screen.server.id,
              command,
              values,
            });
          }}
        >
          <span class="emoji" aria-hidden="true">
            {emoji}
          </span>
          <span>
            <b>{title}</b>
            <small>{hint}</small>
          </span>
          <code>/{command}</code>
        </button>
      ))}
    </div>
  );
}
