import type { VNode } from "preact";
import { SKIPS } from "../limits.ts";
import type { Scene } from "../protocol.ts";
import { localeOf, wordsIn } from "../words/languages.ts";
import { Icon } from "./avatar.tsx";
import { useSender } from "./connection.ts";

const FORMAT: Intl.DateTimeFormatOptions = {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
};

interface Props {
  readonly scene: Scene;
  readonly now: number;
  readonly locale: string;
}

export function TimeControl({ scene, now, locale }: Props): VNode {
  const words = wordsIn(locale);
  const { send, isBusy, problem, forget } = useSender(scene, words);
  return (
    <fieldset class="time" aria-label={words.time.label}>
      <span class={scene.offset > 0 ? "ahead" : ""}>
        <Icon name="clock" />
        <time class="wide-only" dateTime={new Date(now).toISOString()}>
          {new Date(now).toLocaleString(locale, FORMAT)}
        </time>
      </span>
      {SKIPS.map((to) => (
        <button
          key={to}
          type="button"
          title={words.time[to].title}
          aria-disabled={isBusy}
          onClick={() => isBusy || send({ kind: "skip", to, locale: localeOf(locale) })}
        >
          {words.time[to].label}
        </button>
      ))}
      {problem && <output onAnimationEnd={forget}>{problem}</output>}
    </fieldset>
  );
}
