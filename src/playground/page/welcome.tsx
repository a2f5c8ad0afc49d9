import type { VNode } from "preact";
import { MOST_MEMBERS } from "../limits.ts";
import type { Action, Channel, Starter } from "../protocol.ts";
import { localeOf } from "../words/languages.ts";
import { Logo } from "./avatar.tsx";
import { useViewer } from "./connection.ts";
import { openLink, paneOf } from "./links.ts";
import { labelOf } from "./slash.ts";

/** The top of a channel. While the channel is empty, it offers the starters. */
export function Welcome({ channel }: { channel: Channel }): VNode {
  const { screen, words } = useViewer();
  const say = words.welcome;
  const { isDm, name, messages } = channel;
  if (messages.length > 0) {
    return (
      <p class="beginning">{isDm ? say.startOfDms({ name }) : say.startOfChannel({ name })}</p>
    );
  }
  return (
    <div class="welcome">
      <Logo />
      <h3>{isDm ? say.noDms : say.hello({ name: screen.name })}</h3>
      <p>{isDm ? say.boardsArrive : say.pitch}</p>
      <Starters channel={channel} />
    </div>
  );
}

export function Starters({ channel, onStart }: { channel: Channel; onStart?: () => void }): VNode {
  const { scene, screen, words, send } = useViewer();
  const at = { userId: screen.id, placeId: channel.isDm ? screen.server.id : channel.id };
  const rank = ({ isFeatured }: Starter): number => (isFeatured ? 0 : 1);

  const start =
    (action: Action, opensLink = false) =>
    async (click: MouseEvent): Promise<void> => {
      const pane = paneOf(click);
      onStart?.();
      const result = await send(action);
      if (opensLink && result?.link) openLink(result.link, pane);
    };

  return (
    <div class="starters">
      {screen.starters
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ command, values, opensLink, ...face }) => (
          <Offer
            key={face.title}
            {...face}
            onClick={start({ kind: "run", ...at, command, values }, opensLink)}
          >
            <code>/{labelOf(command, screen)}</code>
          </Offer>
        ))}
      {!scene.members.some(({ isHere }) => isHere) && (
        <Offer
          emoji="👥"
          {...words.members.invite}
          onClick={start({ kind: "members", count: MOST_MEMBERS, locale: localeOf(screen.locale) })}
        />
      )}
      {onStart && screen.isOperator === undefined && (
        <Offer
          emoji="🏷️"
          {...words.nickname[screen.nickname ? "drop" : "take"]}
          onClick={start({ kind: "nickname", userId: screen.id, isOn: !screen.nickname })}
        />
      )}
    </div>
  );
}

interface OfferProps extends Pick<Starter, "emoji" | "title" | "hint"> {
  readonly onClick: (click: MouseEvent) => void;
  readonly children?: VNode;
}

function Offer({ emoji, title, hint, onClick, children }: OfferProps): VNode {
  return (
    <button type="button" onClick={onClick}>
      <span class="emoji" aria-hidden="true">
        {emoji}
      </span>
      <span>
        <b>{title}</b>
        <small>{hint}</small>
      </span>
      {children}
    </button>
  );
}
