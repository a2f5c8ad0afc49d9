// Reading a message as its viewer does.
import { ComponentType } from "discord-api-types/v10";
import type { Button, Menu } from "./message-form.ts";
import type { Message } from "./model.ts";

/** All its buttons, in order. Green is `style` 3. */
export function buttonsOf(message: Message): Button[] {
  return message.components
    .flatMap((row) => row.components)
    .filter((it) => it.type === ComponentType.Button);
}

export function menusOf(message: Message): Menu[] {
  return message.components
    .flatMap((row) => row.components)
    .filter((it) => it.type === ComponentType.StringSelect);
}

export function textOf(message: Message): string {
  return message.content;
}
