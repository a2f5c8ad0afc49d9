import type { APIButtonComponentWithCustomId, APISelectMenuOption } from "discord-api-types/v10";
import { clip } from "./markup.ts";
import type { Row } from "./message.ts";

/** The most options in a menu, and choices in an autocomplete. */
export const MOST_CHOICES = 25;

const STYLES = { blue: 1, grey: 2, green: 3, red: 4 } as const;

export type Button = APIButtonComponentWithCustomId;

export function button(
  customId: string,
  label: string,
  { style = "grey", disabled = false }: { style?: keyof typeof STYLES; disabled?: boolean } = {},
): Button {
  return { type: 2, custom_id: customId, label, style: STYLES[style], disabled };
}

/** A row of the buttons that are there, or no row if none is. */
export function buttons(...wanted: (Button | false | undefined)[]): Row[] {
  const components = wanted.filter((one) => one !== false && one !== undefined);
  return components.length > 0 ? [{ type: 1, components }] : [];
}

/** A row with a menu, or no row if it has no options. */
export function menu(
  customId: string,
  placeholder: string,
  wanted: readonly APISelectMenuOption[],
): Row[] {
  const options = wanted.slice(0, MOST_CHOICES).map(({ label, value, description }) => ({
    label: clip(label, 100),
    value,
    description: description && clip(description, 100),
  }));
  if (options.length === 0) return [];
  return [{ type: 1, components: [{ type: 3, custom_id: customId, placeholder, options }] }];
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}
