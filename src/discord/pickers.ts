/** Menus that Discord itself fills with a server's channels or roles. */
import { ChannelType, ComponentType } from "discord-api-types/v10";
import type { Row } from "./message.ts";

export function channelPicker(customId: string, placeholder: string): Row {
  return rowOf({
    type: ComponentType.ChannelSelect,
    custom_id: customId,
    placeholder,
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  });
}

export function rolePicker(customId: string, placeholder: string): Row {
  return rowOf({ type: ComponentType.RoleSelect, custom_id: customId, placeholder });
}

function rowOf(picker: Row["components"][number]): Row {
  return { type: ComponentType.ActionRow, components: [picker] };
}
