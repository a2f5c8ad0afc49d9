import type { VNode } from "preact";
import type { ShownMessage } from "../protocol.ts";
import { Attachment } from "./attachment.tsx";
import { Avatar, Icon, Logo } from "./avatar.tsx";
import { useViewer } from "./connection.ts";
import { Controls } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { labelOf } from "./slash.ts";
import { sentAt } from "./timestamps.ts";

export function Message({ message }: { message: ShownMessage }): VNode {
  const { scene, screen, words, now, send } = useViewer();
  const say = words.message;
  const { id, content, files, onlyFor } = message;
  // Everyone on the page has the server's one role.
  const isPinged = message.pings.includes(screen.id) || message.rolePings?.length;
  const tone = onlyFor ? "private" : isPinged ? "pinged" : "";

  return (
    <article class={`message ${tone}`} data-id={id} tabIndex={-1}>
      <Invocation message={message} />
      <Logo />
      <header>
        <b>{scene.bot.name}</b>
        <span class="tag">{say.app}</span>
        <time>{sentAt(message.sentAt, now, screen.locale)}</time>
        {message.editedAt !== undefined && <span>{say.edited}</span>}
        {message.silent && (
          <span title={say.silent}>
            <Icon name="muted" />
          </span>
        )}
      </header>
      <div class="body">
        {message.thinking && (
          <p class="thinking">
            <span class="dots" /> {say.thinking({ name: scene.bot.name })}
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
            <Icon name="eye" /> {say.onlyYou} ·
            <button
              type="button"
              onClick={() => send({ kind: "dismiss", userId: screen.id, messageId: id })}
            >
              {say.dismiss}
            </button>
          </footer>
        )}
      </div>
    </article>
  );
}

function Invocation({ message: { origin } }: { message: ShownMessage }): VNode | null {
  const { scene, screen, words } = useViewer();
  const members = scene.members.map((member) => ({ ...member, initial: "S" }));
  const author = [...scene.screens, ...members].find(({ id }) => id === origin?.userId);
  if (!author || !origin?.command) return null;
  return (
    <p class="invocation">
      <Avatar screen={author} />
      <b>{author.name}</b> {words.message.used}{" "}
      <span class="mention">/{labelOf(origin.command, screen)}</span>
    </p>
  );
}
