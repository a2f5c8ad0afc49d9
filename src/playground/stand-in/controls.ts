// Reading a message as its viewer does.
import { ComponentType } from "discord-api-types/v10";
import type { Button, Menu } from "./message-form.ts";
import type { Message } from "./model.ts";

/** The buttons that can be pressed, in order. Green is `style` 3. */
export function buttonsOf(message: Message): Button[] {
  return allButtons(message).filter(({ url }) => !url);
}

/** The buttons that open an address, and send nothing. */
export function linksOn(message: Message): Button[] {
  return allButtons(message).filter(({ url }) => url);
}

function allButtons(message: Message): Button[] {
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
