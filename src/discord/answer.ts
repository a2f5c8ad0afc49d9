import type { Refusal, Words } from "../words/en.ts";
import { literal, mention } from "./markup.ts";
import type { Message } from "./message.ts";

/** What to say, apart from how it gets there. Only the first two kinds may show a live face. */
type Delivered =
  /** A new message that only the user can see. */
  | { readonly kind: "private"; readonly message: Message }
  /** Replaces the private message whose control was used. */
  | {
      readonly kind: "in-place";
      readonly message: Message;
      /** Runs once it has. Two answers can cross, so it is given a way to replace it again. */
      readonly onReplaced?: (replace: (message: Message) => Promise<unknown>) => Promise<void>;
    }
  /** A new message for the whole channel. `receipt` closes a private deferral before it. */
  | {
      readonly kind: "public";
      readonly message: Message;
      readonly receipt: string;
      /** Is told the message's id, unless Discord's answer is lost. */
      readonly onPosted?: (message: string) => Promise<void>;
      /** Runs if Discord does not say whether it arrived. */
      readonly onUnconfirmed?: () => Promise<void>;
    }
  /** Replaces the card whose button was pressed. */
  | { readonly kind: "card"; readonly message: Message };

export type Answer = Delivered & {
  /** Work that its picture must not wait for. It never throws, and may be skipped. */
  readonly afterwards?: () => Promise<void>;
};

export function privately(message: Message | string): Answer {
  return { kind: "private", message: typeof message === "string" ? { content: message } : message };
}

/** The router makes this a new private message if there is none to replace. */
export function inPlace(message: Message): Answer {
  return { kind: "in-place", message };
}

export function refusalLine(words: Words, { code, user = "", reason }: Refusal): string {
  if (code === "banned") {
    return reason ? words.bans.told.reason({ reason: literal(reason) }) : words.bans.told.plain;
  }
  return code === "you-blocked"
    ? words.settings.blocked({ player: mention(user) })
    : words.refusals[code];
}
