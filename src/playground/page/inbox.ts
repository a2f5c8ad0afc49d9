// Which channel each user has open, and what they have not read.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Channel, Screen, ShownMessage } from "../protocol.ts";

export interface Inbox {
  readonly open: Channel;
  show(channel: Channel): void;
  unread(channel: Channel): ShownMessage[];
}

interface Marks {
  readonly openId: string;
  /** By channel: when the last message that they have seen there was sent. */
  readonly readTo: Readonly<Record<string, number>>;
}

export function channelsOf({ server, otherChannels, dm }: Screen): Channel[] {
  return [server, ...otherChannels, dm];
}

export function isMeantFor(screen: Screen, message: ShownMessage): boolean {
  return message.channelId === screen.dm.id || message.pings.includes(screen.id);
}

/** `inSight` are the users whose panes are on the page. */
export function useInboxes(
  screens: readonly Screen[],
  inSight: readonly Screen[],
): (screen: Screen) => Inbox {
  const marks = useRef<Record<string, Marks>>({}).current;
  const newest = useRef<Record<string, number>>({}).current;
  const [, redraw] = useState({});

  function marksOf(screen: Screen): Marks {
    const saved = localStorage.getItem(screen.id);
    return marks[screen.id] ?? (saved ? JSON.parse(saved) : { openId: "", readTo: {} });
  }

  function mark(screen: Screen, change: Partial<Marks>): void {
    const before = marksOf(screen);
    const after = { ...before, ...change };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    marks[screen.id] = after;
    localStorage.setItem(screen.id, JSON.stringify(after));
    redraw({});
  }

  function inboxOf(screen: Screen): Inbox {
    const { openId, readTo } = marksOf(screen);
    return {
      open: channelsOf(screen).find(({ id }) => id === openId) ?? screen.server,
      show: (channel) => mark(screen, { openId: channel.id }),
      unread: ({ id, messages }) =>
        messages.filter((it) => it.sentAt > (readTo[id] ?? 0) && it.origin?.userId !== screen.id),
    };
  }

  useLayoutEffect(() => {
    for (const screen of screens) {
      // A message for a user opens its channel, as tapping its notification would.
      const [last] = channelsOf(screen)
        .flatMap(({ messages }) => messages)
        .filter((message) => isMeantFor(screen, message) || message.origin?.userId === screen.id)
        .sort((a, b) => b.sentAt - a.sentAt);
      const seenTo = newest[screen.id] ?? marksOf(screen).readTo[last?.channelId ?? ""] ?? 0;
      if (last && last.sentAt > seenTo) mark(screen, { openId: last.channelId });
      newest[screen.id] = Math.max(seenTo, last?.sentAt ?? 0);

      if (!inSight.includes(screen)) continue;
      const { id, messages } = inboxOf(screen).open;
      mark(screen, { readTo: { ...marksOf(screen).readTo, [id]: messages.at(-1)?.sentAt ?? 0 } });
    }
  });
  return inboxOf;
}
