import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ShownFile } from "../protocol.ts";
import { Icon } from "./avatar.tsx";
import { useViewer } from "./connection.ts";

const KILOBYTES = { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 } as const;

export function Attachment({ file }: { file: ShownFile }): VNode {
  const { locale } = useViewer().screen;
  if (file.isPicture) return <Picture file={file} />;
  return (
    <a class="file" href={file.url} download={file.filename}>
      <Icon name="file" />
      <span>
        {file.filename}
        <small>{(file.size / 1000).toLocaleString(locale, KILOBYTES)}</small>
      </span>
    </a>
  );
}

/** A tap enlarges it, and shows its alt text. */
function Picture({ file: { url, description = "" } }: { file: ShownFile }): VNode {
  const { words } = useViewer();
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="picture" onClick={() => dialog.current?.showModal()}>
        <img src={url} alt={description} />
        {description && <span aria-hidden="true">ALT</span>}
      </button>
      <dialog ref={dialog} class="zoom">
        <form method="dialog">
          <button type="submit" aria-label={words.message.closePicture}>
            <img src={url} alt="" loading="lazy" />
          </button>
          <p>{description}</p>
        </form>
      </dialog>
    </>
  );
}
