import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./avatar.tsx";
import { act } from "./connection.ts";

const SKIPS = [
  { to: "hour", label: "+1 h", title: "Move time forward by an hour" },
  { to: "day", label: "+1 day", title: "Move time forward by a day" },
  { to: "due", label: "Next due", title: "Move time to the next reminder or deadline" },
] as const;

const FORMAT = new Intl.DateTimeFormat("en", {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function TimeControl({ now, offset }: { now: number; offset: number }): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function skip(to: (typeof SKIPS)[number]["to"]): Promise<void> {
    setBusy(true);
    setProblem((await act({ kind: "skip", to })).problem);
    setBusy(false);
    setTimeout(setProblem, 4000, undefined);
  }

  return (
    <fieldset class="time" disabled={busy} aria-label="Move time forward">
      <span class={offset > 0 ? "ahead" : ""}>
        <Icon name="clock" />
        <time class="wide-only" dateTime={new Date(now).toISOString()}>
          {FORMAT.format(now)}
        </time>
      </span>
      {SKIPS.map(({ to, label, title }) => (
        <button key={to} type="button" title={title} onClick={() => skip(to)}>
          {label}
        </button>
      ))}
      {problem && <output>{problem}</output>}
    </fieldset>
  );
}
