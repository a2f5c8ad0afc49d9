const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's text on one line, unable to reorder the sentence around it. For labels and alt text. */
export function plain(text: string): string {
  const line = text.replace(/\p{Bidi_Control}/gu, "").replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  return RIGHT_TO_LEFT.test(line) ? `\u2068${line.trim()}\u2069` : line.trim();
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

/** Cuts text to a limit of Discord's without splitting a character. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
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
