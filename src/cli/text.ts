import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** What is wrong with a file as a whole, as opposed to one of its values. */
export class BadFile extends Error {}

const NOT_UTF8 = "it is not in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8";

/** In hex, how these start: gzip, zip, Zstandard, xz, bzip2 and 7-Zip. */
const COMPRESSED = /^(1f8b|504b0304|28b52ffd|fd377a58|425a683|377abcaf)/;
const HEAD = 4;

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/**
 * Decodes as the web does, but a piece at a time: by the byte-order mark, or else as UTF-8.
 * `fatal` refuses a bad byte, where a mark in its place would change a player's name.
 */
export async function* textOf(
  bytes: AsyncIterable<Buffer>,
  { fatal }: { fatal: boolean },
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of withWholeHead(bytes)) {
      if (!decoder && COMPRESSED.test(chunk.toString("hex", 0, HEAD))) {
        throw new BadFile("it is compressed. Unpack it first");
      }
      const isFirst = !decoder;
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8", { fatal });
      const text = decoder.decode(chunk, { stream: true });
      if (isFirst && text.slice(0, HEAD).includes("\0")) throw new BadFile(NOT_UTF8);
      yield text;
    }
    yield decoder?.decode() ?? "";
  } catch (error) {
    throw Object(error).code === "ERR_ENCODING_INVALID_ENCODED_DATA"
      ? new BadFile(NOT_UTF8)
      : error;
  }
}

/** A pipe can split even the first bytes. A whole line is not kept waiting, however short. */
async function* withWholeHead(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const piece: Buffer = head ? Buffer.concat([head, chunk]) : chunk;
    head = head && piece.length < HEAD && !piece.includes("\n") ? piece : undefined;
    if (!head) yield piece;
  }
  if (head) yield head;
}
