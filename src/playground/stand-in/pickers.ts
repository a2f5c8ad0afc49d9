// Menus that a user's app fills with the server's channels or roles.
import { ComponentType } from "discord-api-types/v10";
import type { Picker } from "./message-form.ts";
import type { Message } from "./model.ts";

export function pickersOf(message: Message): Picker[] {
  return message.components
    .flatMap((row) => row.components)
    .filter(
      (it) => it.type === ComponentType.ChannelSelect || it.type === ComponentType.RoleSelect,
    );
}
