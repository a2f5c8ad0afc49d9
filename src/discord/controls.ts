/** What a button or a menu says when it is used, and the typed values that it stands for. */
import * as z from "zod/mini";

/** `play:k3x9w2ab:14:2+7`. Anyone can send any of these, so it holds no secret and proves nothing. */
export interface CustomId {
  readonly name: string;
  /** What its message is about, and the version of that which it showed. */
  readonly match?: { readonly id: string; readonly version: number };
  readonly detail: string;
}

export function customId(name: string, match?: CustomId["match"], detail = ""): string {
  return [name, match?.id, match?.version, detail].join(":");
}

export function readCustomId(text: string): CustomId | undefined {
  const [, name, id = "", version, detail = ""] =
    /^([a-z-]+):(?:([\da-z]{8}):(0|[1-9]\d{0,8})|:):([\x20-\x7e]{0,80})$/.exec(text) ?? [];
  if (!name) return undefined;
  if (version === undefined) return { name, detail };
  return { name, match: { id, version: Number(version) }, detail };
}

/** One word of a control's id. A word that is missing is read as "". */
export type Field<T = unknown> = z.ZodMiniType<T, string>;
export type Fields = Readonly<Record<string, Field>>;
export type ValuesOf<F> = {
  readonly [Name in keyof F]: F[Name] extends Field<infer T> ? T : never;
};

/** A field from a pair of functions. `read` gives undefined for a word that is not one. */
export function field<T>(
  read: (word: string) => T | undefined,
  write: (value: T) => string = String,
): Field<T> {
  const value = z.custom<T>((one) => one !== undefined);
  return z.codec(z.string(), value, { decode: (word) => read(word) as T, encode: write });
}

export const wordField: Field<string> = z.string();

export const numberField = field((word) => (/^\d{1,9}$/.test(word) ? Number(word) : undefined));

/** Of a user, a channel or a role. */
export const idField = field((word) => (/^\d{1,20}$/.test(word) ? word : undefined));

export function choiceField<const T extends string | number>(choices: readonly T[]): Field<T> {
  return field((word) => choices.find((choice) => String(choice) === word));
}

export function flagField(mark: string): Field<boolean> {
  return field(
    (word) => word === mark,
    (isOn) => (isOn ? mark : ""),
  );
}

/** The message that a control is on: its game, or "" if it has none, and the version it showed. */
export interface Pressed {
  readonly game: string;
  readonly seen: number;
}

interface On {
  readonly on?: CustomId["match"];
}

export interface Control<V = object> {
  readonly name: string;
  /** A button's id. */
  id(values: V & On): string;
  /** A menu's id, which lacks what its user will pick. `key` tells one message's menus apart. */
  menuId(values?: Partial<V> & On, key?: string): string;
  /** Undefined if the id does not fit the fields. */
  read(id: CustomId, picked?: string): (V & Pressed) | undefined;
}

interface Layout<F> {
  /** Where a menu's pick belongs: it is the game, or it goes in from this field on. */
  readonly picks?: "game" | keyof F;
  readonly separator?: string;
}

/** Screens draw with a control, and one handler answers it. Messages outlive releases, so keep its name. */
export function control<F extends Fields = Record<never, Field>>(
  name: string,
  fields: F = {} as F,
  { picks, separator = " " }: Layout<F> = {},
): Control<ValuesOf<F>> {
  const entries = Object.entries(fields);
  const write = (values: Readonly<Record<string, unknown>> & On = {}, key = ""): string => {
    const given = entries.filter(([fieldName]) => values[fieldName] !== undefined);
    const words = [...given.map(([one, schema]) => z.encode(schema, values[one])), key];
    const detail = words.slice(0, words.findLastIndex(Boolean) + 1).join(separator);
    return customId(name, values.on, detail);
  };
  return {
    name,
    id: write,
    menuId: write,
    read({ match, detail }, picked) {
      const words = detail.split(separator);
      const pickAt = entries.findIndex(([fieldName]) => fieldName === picks);
      if (picked !== undefined && pickAt >= 0) words.splice(pickAt, 0, ...picked.split(separator));
      const results = entries.map(([, schema], n) => schema.safeParse(words[n] ?? ""));
      if (results.some(({ success }) => !success)) return undefined;
      const values = Object.fromEntries(entries.map(([one], n) => [one, results[n]?.data]));
      const game = match?.id ?? (picks === "game" ? picked : undefined) ?? "";
      return { ...(values as ValuesOf<F>), game, seen: match?.version ?? 0 };
    },
  };
}
