import {
  type APIButtonComponentWithCustomId,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import { folded } from "../system/folding.ts";
import type { Page } from "../system/page.ts";
import { clip } from "./markup.ts";
import type { Row } from "./message.ts";

/** The most options in a menu, and choices in an autocomplete. */
export const MOST_CHOICES = 25;

const STYLES = {
  blue: ButtonStyle.Primary,
  grey: ButtonStyle.Secondary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export type Button = APIButtonComponentWithCustomId;

export function button(
  customId: string,
  label: string,
  { style = "grey", disabled = false }: { style?: keyof typeof STYLES; disabled?: boolean } = {},
): Button {
  return { type: ComponentType.Button, custom_id: customId, label, style: STYLES[style], disabled };
}

/** A row of the buttons that are there, or no row if none is. */
export function buttons(...wanted: (Button | false | undefined)[]): Row[] {
  const components = wanted.filter((one) => one !== false && one !== undefined);
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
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
  return [
    {
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: customId, placeholder, options }],
    },
  ];
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** The choices whose text holds what has been typed, whatever its capitals and accents. */
export function matching(choices: readonly Choice[], typed: string): Choice[] {
  return choices.filter(({ name }) => folded(name).includes(folded(typed)));
}

/** The buttons that turn to a page's neighbours. A list with no `previous` label goes only forward. */
export function pageButtons(
  { previous, next }: Page<unknown>,
  idOf: (cursor: string) => string,
  labels: { readonly previous?: string; readonly next: string },
): Button[] {
  const turn = (cursor?: string, label?: string): Button[] =>
    cursor && label ? [button(idOf(cursor), label)] : [];
  return [...turn(previous, labels.previous), ...turn(next, labels.next)];
}
