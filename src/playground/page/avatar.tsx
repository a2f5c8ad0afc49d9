import type { VNode } from "preact";
import type { Screen } from "../protocol.ts";
import type { Words } from "../words/languages.ts";

export function Avatar({ screen }: { screen: Pick<Screen, "initial"> }): VNode {
  return (
    <span class="avatar" data-user={screen.initial} aria-hidden="true">
      {screen.initial}
    </span>
  );
}

/** The bot's picture: a wheel with three pockets, two of them filled. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="20" fill="#2f6fed" />
      <circle cx="20" cy="20" r="14" fill="#f4f7ff" />
      <circle cx="20" cy="9.5" r="5" fill="#f0483e" stroke="#2f6fed" stroke-width="1.5" />
      <circle cx="29.1" cy="25.3" r="5" fill="#ffc531" stroke="#2f6fed" stroke-width="1.5" />
      <circle cx="10.9" cy="25.3" r="5.7" fill="#2f6fed" />
      <circle cx="20" cy="20" r="2.2" fill="#2f6fed" />
    </svg>
  );
}

export function Badge({ count, words }: { count: number; words: Words }): VNode | null {
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={words.users.unread({ count })}>
      {count}
    </span>
  );
}

const ICONS = {
  clock: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  cross: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12m13 0a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  file: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  hash: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  mail: "M4 6h16v12H4zM4 7l8 6 8-6",
  muted: "M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10 21h4M4 3l16 18",
  people:
    "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  plus: "M12 5v14M5 12h14",
  send: "M12 19V5m-6 6 6-6 6 6",
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
