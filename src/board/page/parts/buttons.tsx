import type { JSX } from "preact";

/** Lines in a box of 24 by 24. */
const ICONS = {
  clockwise: "M19 13a7 7 0 1 1-2.6-6.4L19 9M19.5 4v5.5H14",
  anticlockwise: "M5 13a7 7 0 1 0 2.6-6.4L5 9M4.5 4v5.5H10",
  history: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8v4.5l-3 2",
  sound: "M4 10v4h3l4.5 4V6L7 10zM15 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11",
  silent: "M4 10v4h3l4.5 4V6L7 10zM16 9.5l5 5M21 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5l-5 5 5 5M4.5 10H15a4.5 4.5 0 0 1 0 9h-3",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  watch: "M8 5.5v13L18.5 12z",
  pause: "M8.5 6v12M15.5 6v12",
  solution: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
} as const;

interface ButtonProps {
  readonly label: string;
  /** It stands in place of the label, which is then only read aloud. */
  readonly icon?: keyof typeof ICONS;
  readonly look?: "go" | "main" | "careful" | "fatal";
  readonly isPressed?: boolean;
  readonly isBusy?: boolean;
  /** Without it the button is disabled, but keeps the keyboard's focus. */
  readonly onPress: (() => void) | undefined | false;
}

export function Button({
  label,
  icon,
  look,
  isPressed,
  isBusy,
  onPress,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={icon ? "icon" : look}
      title={icon && label}
      aria-label={icon && label}
      aria-pressed={isPressed}
      aria-busy={isBusy}
      aria-disabled={!onPress}
      onClick={onPress || undefined}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      ) : (
        label
      )}
    </button>
  );
}
