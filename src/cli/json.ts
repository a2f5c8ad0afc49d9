/** JSON as it is read from people's files, and as it is printed. */
import { JSONParser } from "@streamparser/json";

/** In characters. It is more than any export's item, and any `my-data.json`. */
export const LONGEST_VALUE = 16_000_000;

/** A value's text, cut off soon after the limit, and where it starts. */
export interface Found {
  readonly line: number;
  /** Counted from 1, among the values that start on its line. */
  readonly position: number;
  readonly text: string;
}

/** ASCII alone, so that no console's code page garbles it and no terminal obeys it. */
export function jsonLine(value: object): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`;
}

/** Text is cut wherever an object can start or end, so that no piece holds parts of two. */
const EDGES = /(?<=[}\n])|(?=\{)/;
/** What lies between values: white space, and the punctuation of an array around them. */
const GAP = /^[\s,\]]*(\[(?!\s*\]))?\s*/;

/**
 * The values of a text, one a line, pretty-printed or in an array. Only one is held at a time, and
 * a broken one spoils no other.
 *
 * `eager` is for a writer who waits for each answer: a value goes on past its first line only if
 * that ends in a comma or an opening bracket.
 */
export async function* valuesIn(
  chunks: AsyncIterable<string> | Iterable<string>,
  { eager = false } = {},
): AsyncGenerator<Found> {
  let at = { line: 1, column: 0, position: 1 };
  let isInArray = false;
  let open: Value | undefined;
  for await (const chunk of chunks) {
    for (const piece of chunk.split(EDGES)) {
      // A brace in the margin starts a value, so one that is cut short cannot swallow the next.
      if (open && at.column === 0 && piece.startsWith("{")) {
        yield open;
        open = undefined;
        isInArray = false;
      }
      const gap = open ? "" : (GAP.exec(piece)?.[0] ?? "");
      if (!open && gap !== piece) open = new Value(at.line, at.column, at.position++);
      at.column += piece.length;
      if (open?.endsWith(piece.slice(gap.length), at, eager)) {
        yield open;
        open = undefined;
      }
      if (gap.includes("[")) isInArray = true;
      if (!open && piece.trimEnd().endsWith("]")) isInArray = false;
      if (piece.endsWith("\n")) at = { line: at.line + 1, column: 0, position: 1 };
    }
  }
  if (open) yield open;
  // An array that is never closed may have lost values, so it is given as the broken JSON it is.
  else if (isInArray) yield { line: at.line, position: 1, text: "[" };
}

/** The parser only finds its end: it would drop a U+FEFF from a string, which `JSON.parse` keeps. */
class Value implements Found {
  text = "";
  #parser: JSONParser | undefined = new JSONParser({ paths: [] });

  constructor(
    readonly line: number,
    readonly column: number,
    readonly position: number,
  ) {}

  /** Takes the next piece, which reaches to `at`, and says whether it was the last. */
  endsWith(piece: string, at: { line: number; column: number }, eager: boolean): boolean {
    const parser = this.#parser;
    if (this.text.length > LONGEST_VALUE) this.#parser = undefined;
    else this.text += piece;
    try {
      parser?.write(piece);
    } catch {
      this.#parser = undefined;
    }
    if (parser?.isEnded) {
      // A number is known to have ended only by what follows it.
      if (piece.endsWith(",")) this.text = this.text.slice(0, -1);
      return true;
    }
    const endsFirstLine = at.line === this.line && piece.endsWith("\n");
    if (this.#parser) return eager && endsFirstLine && !/[{[,]\s*$/.test(this.text);
    // What is not JSON ends with its line or, if it is pretty-printed, with the brace below its own.
    return endsFirstLine || (piece.endsWith("}") && at.column <= this.column + 1);
  }
}
