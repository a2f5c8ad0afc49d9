import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** What is wrong with a file as a whole, as opposed to one of its values. */
export class BadFile extends Error {}

const NOT_TEXT =
  "it is not in UTF-8, or in UTF-16 with a byte-order mark. " +
  "Save it as UTF-8, or unpack it if it is compressed";

/** Control characters that no text file has. */
const BINARY = /[\0-\b]/;

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/**
 * Decodes by the byte-order mark, or else as UTF-8. `fatal` refuses a bad byte, where a mark in its
 * place would change a player's name.
 */
export async function* textOf(
  bytes: AsyncIterable<Buffer>,
  { fatal }: { fatal: boolean },
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of bytes) {
      const isFirst = !decoder;
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8", { fatal });
      const text = decoder.decode(chunk, { stream: true });
      if (isFirst && BINARY.test(text)) throw new BadFile(NOT_TEXT);
      yield text;
    }
    yield decoder?.decode() ?? "";
  } catch (error) {
    const isBadByte = Object(error).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw isBadByte ? new BadFile(NOT_TEXT) : error;
  }
}
