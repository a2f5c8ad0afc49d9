/** JSON as it is read from people's files, and as it is printed. */

/** In characters. It is more than any export's item, and any `my-data.json`. */
export const LONGEST_VALUE = 16_000_000;

/** A value's text, cut off soon after the limit, and where it starts. */
export interface Found {
  readonly line: number;
  /** Counted from 1, if it is one of an array. */
  readonly position?: number;
  readonly text: string;
}

/** JSON leaves as they are some characters that a terminal obeys, such as U+009B and U+202E. */
const OBEYED = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
/** PowerShell's `>` reads a program's output in the console's code page, which garbles these. */
const NOT_ASCII = /[^ -~]/g;

export function jsonLine(value: object): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const unsafe = process.platform === "win32" ? NOT_ASCII : OBEYED;
  const text = JSON.stringify(value).replace(unsafe, (character) =>
    character.split("").map(escaped).join(""),
  );
  return `${text}\n`;
}

/**
 * The values of a text, one a line, pretty-printed or in an array, found by their brackets so that
 * only one is held at a time and a broken one spoils no other.
 *
 * `eager` is for a writer who waits for each answer: a value goes on past its first line only if
 * that ends in a comma or an opening bracket.
 */
export async function* valuesIn(
  chunks: AsyncIterable<string> | Iterable<string>,
  { eager = false } = {},
): AsyncGenerator<Found> {
  let line = 1;
  let previous = "";
  let array: { line: number; length: number } | undefined;
  let open: Value | undefined;
  for await (const chunk of chunks) {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at);
      // A brace in the margin starts a value, so one that is cut short cannot swallow the next.
      if (open && previous === "\n" && character === "{") {
        yield open.add(chunk.slice(start, at));
        open = array = undefined;
      }
      previous = character;
      if (character === "\n") line++;

      if (!open) {
        if (character.trim() === "" || character === ",") continue;
        if (!array && character === "[") {
          array = { line, length: 0 };
          continue;
        }
        if (array && character === "]") {
          if (array.length === 0) yield { line, text: "[]" };
          array = undefined;
          continue;
        }
        open = new Value(line, array && ++array.length, eager);
        start = at;
      }
      const end = open.endsAt(character);
      if (!end) continue;
      yield open.add(chunk.slice(start, end === "after" ? at + 1 : at));
      open = undefined;
      if (end === "before" && character === "]") array = undefined;
    }
    open?.add(chunk.slice(start));
  }
  if (open) yield open;
  // An array that is never closed may have lost values, so it is given as the broken JSON it is.
  else if (array) yield { line: array.line, text: "[" };
}

/** A value whose end has not been met yet. */
class Value implements Found {
  text = "";
  readonly line: number;
  readonly position: number | undefined;
  #isEager: boolean;
  #depth = 0;
  #isQuoted = false;
  #isEscaped = false;
  #last = "";

  constructor(line: number, position: number | undefined, eager: boolean) {
    this.line = line;
    this.position = position;
    this.#isEager = eager;
  }

  add(text: string): this {
    if (this.text.length <= LONGEST_VALUE) this.text += text;
    return this;
  }

  /** Takes the next character, and says whether the value ends before it, after it or not yet. */
  endsAt(character: string): "before" | "after" | undefined {
    if (character === "\n") return this.#endsWithLine() ? "before" : undefined;
    if (character > " ") this.#last = character;
    const wasEscaped = this.#isEscaped;
    this.#isEscaped = character === "\\" && !wasEscaped;
    if (character === '"' && !wasEscaped) this.#isQuoted = !this.#isQuoted;
    if (this.#isQuoted) return undefined;

    if (this.position && this.#depth === 0 && ",]".includes(character)) return "before";
    if (character === "{" || character === "[") this.#depth++;
    if (character === "}" || character === "]") this.#depth = Math.max(0, this.#depth - 1);
    return character === "}" && this.#depth === 0 ? "after" : undefined;
  }

  #endsWithLine(): boolean {
    const isCutShort = this.#isEager && (this.#isQuoted || !"{[,".includes(this.#last));
    this.#isEager = this.#isQuoted = this.#isEscaped = false;
    return this.#depth === 0 || isCutShort;
  }
}
