import { DAY, HOUR, MINUTE, SECOND } from "../../system/time.ts";

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [
  ["year", 365 * DAY],
  ["month", 30 * DAY],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** A `<t:…:style>` as its reader sees it. */
export function timestamp(time: number, style: string, now: number, locale: string): string {
  if (style !== "R") return new Date(time).toLocaleString(locale, STYLES[style]);
  const ahead = time - now;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size * 0.95) ?? [
    "second",
    SECOND,
  ];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / size), unit);
}

export function sentAt(time: number, now: number, locale: string): string {
  const isToday = new Date(time).toDateString() === new Date(now).toDateString();
  const dateStyle = isToday ? undefined : "medium";
  return new Date(time).toLocaleString(locale, { dateStyle, timeStyle: "short" });
}
