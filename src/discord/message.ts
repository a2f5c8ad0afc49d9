import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from "discord-api-types/v10";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface File {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Alt text. */
  readonly description?: string;
}

export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly files?: readonly File[];
  /** The only users whom the content may ping. */
  readonly pings?: readonly string[];
  /** And the only roles. */
  readonly roles?: readonly string[];
}

export const LONGEST_CONTENT = 2000;
export const EPHEMERAL = MessageFlags.Ephemeral;

/** Every list is sent whole, even when empty, so that an edit leaves nothing of the old message. */
export function payloadOf({ content, rows = [], files = [], pings = [], roles }: Message): object {
  return {
    content,
    components: rows,
    attachments: files.map(({ name, description }, id) => ({
      id: String(id),
      filename: name,
      description,
    })),
    allowed_mentions: { parse: [], users: pings, roles },
  };
}

export function jsonFile(name: string, value: object): File {
  return { name: `${name}.json`, bytes: Buffer.from(`${JSON.stringify(value)}\n`) };
}

/** Adds a row with a button that opens an address, if there is one. */
export function withLink(message: Message, label: string, url: string | undefined): Message {
  return withLinks(message, [{ label, url }]);
}

/** One more row, of those that have an address. */
export function withLinks(
  message: Message,
  links: readonly { readonly label: string; readonly url: string | undefined }[],
): Message {
  const components = links.flatMap(({ label, url }) =>
    url ? ({ type: ComponentType.Button, style: ButtonStyle.Link, label, url } as const) : [],
  );
  if (components.length === 0) return message;
  const row: Row = { type: ComponentType.ActionRow, components };
  return { ...message, rows: [...(message.rows ?? []), row] };
}
