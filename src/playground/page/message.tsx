import type { VNode } from "preact";
import type { ShownMessage } from "../protocol.ts";
import { Attachment } from "./attachment.tsx";
import { Avatar, Icon, Logo } from "./avatar.tsx";
import { useViewer } from "./connection.ts";
import { Controls } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { entriesOf } from "./slash.ts";
import { sentAt } from "./timestamps.ts";

export function Message({ message }: { message: ShownMessage }): VNode {
  const { scene, screen, now, send } = useViewer();
  const { id, content, files, onlyFor } = message;
  const tone = onlyFor ? "private" : message.pings.includes(screen.id) ? "pinged" : "";

  return (
    <article class={`message ${tone}`} data-id={id}>
      <Invocation message={message} />
      <Logo />
      <header>
        <b>{scene.bot.name}</b>
        <span class="tag">APP</span>
        <time>{sentAt(message.sentAt, now, screen.locale)}</time>
        {message.editedAt !== undefined && <span>(edited)</span>}
        {message.silent && (
          <span title="Sent without a notification">
            <Icon name="muted" />
          </span>
        )}
      </header>
      <div class="body">
        {message.thinking && (
          <p class="thinking">
            <span class="dots" /> {scene.bot.name} is thinking…
          </p>
        )}
        {content && <Markdown text={content} />}
        {files.map((file, index) => (
          // By position, so that a picture stays up until the one that replaces it has loaded.
          <Attachment key={index} file={file} />
        ))}
        <Controls message={message} />
        {onlyFor && (
          <footer>
            <Icon name="eye" /> Only you can see this ·
            <button
              type="button"
              onClick={() => send({ kind: "dismiss", userId: screen.id, messageId: id })}
            >
              Dismiss
            </button>
          </footer>
        )}
      </div>
    </article>
  );
}

function Invocation({ message: { origin } }: { message: ShownMessage }): VNode | null {
  const { scene, screen } = useViewer();
  const author = scene.screens.find(({ id }) => id === origin?.userId);
  if (!author || !origin?.command) return null;
  const entries = entriesOf(screen.server.commands, screen.locale);
  const name = entries.find(({ command }) => command === origin.command)?.label ?? origin.command;
  return (
    <p class="invocation">
      <Avatar screen={author} />
      <b>{author.name}</b> used <span class="mention">/{name}</span>
    </p>
  );
}
