const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OPEN_ISOLATE = "\u2068";
const CLOSE_ISOLATE = "\u2069";

/** A user's text without line breaks, or marks that turn the direction of writing. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim();
}

/** A user's text on one line, unable to reorder the sentence around it. For labels and alt text. */
export function plain(text: string): string {
  const line = oneLine(text);
  return RIGHT_TO_LEFT.test(line) ? `${OPEN_ISOLATE}${line}${CLOSE_ISOLATE}` : line;
}

/** A user's text for message content, where it must not become markdown, a link or a mention. */
export function literal(text: string): string {
  return plain(text)
    .replace(/[\\*_~`|<>[\]#:@/]|^[-+]/g, "\\$&")
    .replace(/@(?=everyone|here)/g, "@\u200b");
}

export function mention(user: string): string {
  return `<@${user}>`;
}

export function mentionRole(role: string): string {
  return `<@&${role}>`;
}

export function mentionChannel(channel: string): string {
  return `<#${channel}>`;
}

/** Shown in each reader's own time zone: `R` as "in 3 days", `f` as a date and time. */
export function timestamp(time: number, style: "R" | "f" | "d" | "t" = "R"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

/** Cuts text to a limit of Discord's, without splitting a character or leaving an isolate open. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const first = (length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  const isOpen = (part: string): boolean =>
    part.lastIndexOf(OPEN_ISOLATE) > part.lastIndexOf(CLOSE_ISOLATE);
  const kept = isOpen(first(limit - 1)) ? first(limit - 2) : first(limit - 1);
  return `${kept}…${isOpen(kept) ? CLOSE_ISOLATE : ""}`;
}

/** Joins the lines that are there. */
export function lines(...wanted: (string | false | null | undefined)[]): string {
  return wanted.filter(Boolean).join("\n");
}

/** Joins the details that are there, on one line. */
export function details(...wanted: (string | false | null | undefined)[]): string {
  return wanted.filter(Boolean).join(" · ");
}

export function bold(name: string): string {
  return `**${literal(name) || "?"}**`;
}
