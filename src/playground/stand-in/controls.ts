// Reading a message as its viewer does.
import { type Button, type Menu, wordsOf } from "./message-form.ts";
import type { Message } from "./model.ts";

/** All its buttons, in order. Green is `style` 3. */
export function buttonsOf(message: Message): Button[] {
  return message.components.flatMap((row) => row.components).filter((it) => it.type === 2);
}

export function menusOf(message: Message): Menu[] {
  return message.components.flatMap((row) => row.components).filter((it) => it.type === 3);
}

/** Its content and the words of its embeds, a part to a line. */
export function textOf(message: Message): string {
  return [message.content, ...message.embeds.flatMap(wordsOf)].filter(Boolean).join("\n");
}
