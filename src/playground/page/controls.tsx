// A message's buttons and menus.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene, Screen, ShownMessage } from "../protocol.ts";
import type { Button, Menu, Picker } from "../stand-in/message-form.ts";
import { Icon } from "./avatar.tsx";
import { useViewer } from "./connection.ts";
import { openLink, paneOf } from "./links.ts";
import { Sheet } from "./sheet.tsx";

const COLOURS = { 1: "blue", 2: "grey", 3: "green", 4: "red", 5: "grey" };

export function Controls({ message }: { message: ShownMessage }): VNode {
  const { scene, screen, send } = useViewer();
  const [waitingOn, setWaitingOn] = useState<string>();

  async function use(customId: string, value?: string): Promise<boolean> {
    if (waitingOn === customId) return false;
    const target = { userId: screen.id, messageId: message.id, customId };
    setWaitingOn(customId);
    const result = await send(
      value ? { kind: "pick", ...target, value } : { kind: "press", ...target },
    );
    setWaitingOn(undefined);
    return result !== undefined;
  }

  return (
    <>
      {message.components.map((row, index) => (
        <div key={index} class="row">
          {row.components.map((control, place) => {
            const busy = waitingOn !== undefined && waitingOn === control.custom_id;
            // By its words, so that focus never stays on a button that has become another.
            return control.type === 2 ? (
              <PushButton
                key={`${place} ${labelOf(control)}`}
                button={control}
                busy={busy}
                use={use}
              />
            ) : (
              <SelectMenu
                key={control.custom_id}
                menu={control.type === 3 ? control : filled(control, scene, screen)}
                edition={message.editedAt}
                busy={busy}
                use={use}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}

/** The app itself fills a menu of channels or roles. */
function filled(picker: Picker, { roles }: Scene, { server, otherChannels }: Screen): Menu {
  const [mark, all] = picker.type === 6 ? ["@", roles] : ["#", [server, ...otherChannels]];
  const options = all.map(({ id, name }) => ({ value: id, label: mark + name }));
  return { ...picker, type: 3, options };
}

interface Usable {
  readonly busy: boolean;
  readonly use: (customId: string, value?: string) => Promise<boolean>;
}

function labelOf({ emoji, label }: Button): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

function PushButton({ button, busy, use }: Usable & { button: Button }): VNode {
  const { custom_id, url, disabled } = button;
  const label = labelOf(button);
  if (custom_id === undefined) {
    const href = url?.startsWith("http") ? url : undefined;
    const follow = (click: MouseEvent): void => {
      if (!href || click.ctrlKey || click.metaKey) return;
      click.preventDefault();
      openLink(href, paneOf(click));
    };
    return (
      <a class="control grey" href={href} target="_blank" rel="noreferrer" onClick={follow}>
        {label} ↗
      </a>
    );
  }
  return (
    <button
      type="button"
      class={`control ${COLOURS[button.style]}`}
      disabled={disabled}
      aria-disabled={busy}
      aria-busy={busy}
      onClick={() => use(custom_id)}
    >
      {label}
    </button>
  );
}

/** As in Discord, a pick stays until its message is edited, and picking it again sends nothing. */
function SelectMenu({
  menu,
  edition,
  busy,
  use,
}: Usable & { menu: Menu; edition?: number }): VNode {
  const [last, setLast] = useState<{ value: string; edition?: number }>();
  const kept = last?.edition === edition ? last?.value : undefined;
  const current = menu.options.find((option) => (kept ? option.value === kept : option.default));
  const [open, setOpen] = useState(false);
  const { words } = useViewer();
  const { placeholder = words.message.select } = menu;
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (open ? showPictureAbove(opener.current) : undefined), [open]);
  return (
    <>
      <button
        ref={opener}
        type="button"
        class="menu"
        aria-haspopup="listbox"
        aria-expanded={open}
        aria-busy={busy}
        disabled={menu.disabled}
        aria-disabled={busy}
        onClick={() => setOpen(!busy)}
      >
        <span>{current?.label ?? placeholder}</span>
        <Icon name="down" />
      </button>
      {open && (
        <Sheet title={placeholder} words={words} onClose={() => setOpen(false)}>
          <div role="listbox" aria-label={placeholder}>
            {menu.options.map(({ value, label, description, emoji }) => (
              <button
                key={value}
                type="button"
                role="option"
                class="option"
                aria-selected={value === current?.value}
                onClick={async () => {
                  setOpen(false);
                  if (value === current?.value) return;
                  if (await use(menu.custom_id, value)) setLast({ value, edition });
                }}
              >
                {emoji && <span class="emoji">{emoji.name}</span>}
                <span>
                  <b>{label}</b>
                  {description && <small>{description}</small>}
                </span>
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

/** A stop is chosen by looking at the board. Gives the way to scroll back. */
function showPictureAbove(menu: Element | null): () => void {
  const body = menu?.closest(".body");
  body?.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
  return () => body?.scrollIntoView({ block: "nearest" });
}
