/** The one layout: a heading, the frame, a few lines, and the controls under the thumb. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSoundOn, switchSound } from "../face/sound.ts";
import type { Lines } from "../phrases.ts";
import { useWords } from "../words.ts";
import { Button } from "./buttons.tsx";

export interface ScreenProps {
  readonly title: string;
  readonly details?: readonly (string | false)[];
  /** Small buttons beside the heading. */
  readonly tools?: ComponentChildren;
  readonly stage: ComponentChildren;
  readonly lines: Lines;
  /** What a screen reader is told, in place of the title and the lines. */
  readonly announcement?: string;
  readonly controls: ComponentChildren;
  /** More room for the lines. It never depends on them, or the wheel would move under the finger. */
  readonly isWordy?: boolean;
}

export function Screen(props: ScreenProps): JSX.Element {
  const { title, details = [], tools, stage, announcement, controls, isWordy } = props;
  const words = useWords();
  const [isLoud, setLoud] = useState(isSoundOn);
  const lines = props.lines.flatMap((line) => line || []).filter(({ text }) => text);
  useEffect(() => {
    document.title = `${title} · ${words.title}`;
  }, [title, words]);

  // A new screen takes the place of the control that opened it, and of the keyboard's focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function toggleSound(): void {
    switchSound(!isLoud);
    setLoud(!isLoud);
  }

  return (
    <main class={isWordy ? "screen wordy" : "screen"}>
      <header>
        <hgroup>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p>{details.filter(Boolean).join(" · ")}</p>
        </hgroup>
        {tools}
        <Button
          label={words.sound}
          icon={isLoud ? "sound" : "silent"}
          isPressed={isLoud}
          onPress={toggleSound}
        />
      </header>
      <div class="stage">{stage}</div>
      <div class="lines">
        {lines.map(({ text, tone }) => (
          <p class={tone}>{text}</p>
        ))}
        <p class="keys quiet">{words.wheel.keys}</p>
      </div>
      <div class="controls">{controls}</div>
      <output class="spoken">
        {announcement ??
          [title.replace(/[\p{L}\d]$/u, "$&."), ...lines.map(({ text }) => text)].join(" ")}
      </output>
    </main>
  );
}

interface NoticeProps {
  readonly text: string;
  readonly children?: ComponentChildren;
}

/** In place of a screen, when there is no face to show. */
export function Notice({ text, children }: NoticeProps): JSX.Element {
  return (
    <main class="notice">
      <div class="emblem" />
      <h1>{useWords().title}</h1>
      <p role="alert">{text}</p>
      {children}
    </main>
  );
}
