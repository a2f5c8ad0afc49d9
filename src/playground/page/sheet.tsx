import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Words } from "../words/languages.ts";
import { Icon } from "./avatar.tsx";

interface Props {
  readonly title: string;
  readonly words: Words;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A list that rises over its pane. It takes the keyboard, and hands it back when it closes. */
export function Sheet({ title, words, onClose, children }: Props): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(sheet.current?.querySelectorAll("button") ?? [])];

  useLayoutEffect(() => {
    const opener = document.activeElement;
    sheet.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") onClose();
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const all = buttons();
    all.at((all.findIndex((it) => it.matches(":focus")) + step) % all.length)?.focus();
  }

  return (
    <>
      <button type="button" class="backdrop" aria-hidden="true" tabIndex={-1} onClick={onClose} />
      <div class="sheet" role="dialog" aria-label={title} ref={sheet} onKeyDown={onKeyDown}>
        <h4>{title}</h4>
        {children}
        <button type="button" class="close" aria-label={words.close} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </div>
    </>
  );
}
