/** Reads a move as people type it, in the words of any language. */
import { type MoveReading, readMove } from "../game/move.ts";
import { LANGUAGES } from "./compiled/list.ts";
import type { Language } from "./language.ts";

/** Every language's words of one kind, the longest first, as alternatives in a pattern. */
function anyOf(kind: keyof Language["typedMove"]): string {
  return Object.values(LANGUAGES)
    .flatMap(({ typedMove }) => typedMove[kind].split(","))
    .map((word) => word.trim().toLowerCase())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
}

const ANTICLOCKWISE = new RegExp(`${anyOf("anticlockwise")}|[↺⟲\\p{Dash}➖]`, "gu");
const CLOCKWISE = new RegExp(`${anyOf("clockwise")}|[↻⟳➕]`, "gu");
/** Discord sends a suggestion's label, not its value, if the command was pasted or left waiting. */
const AFTER_A_LABELS_MOVE = /(?<=^[1-5] [↻↺] \d+) (?:· \D|· \d×|[⚠❗🏁]).*/u;
/** The bot's own words: `wheel 2 clockwise by 7 notches`, `la roue 2 de 7 crans dans le sens horaire`. */
const SENTENCE = new RegExp(`^\\s*(?:${anyOf("wheel")})\\s*(\\d+)(.*?)[.。]?\\s*$`);
/** A lone letter stuck to a number is a slip, as in `1o` for 10, even where `o` is a word. */
const IGNORED = new RegExp(`(?!(?<=\\d)[a-z](?!\\p{L}))(?:${anyOf("ignored")})`, "gu");

/** A sentence names its wheel first. Its way may come before its notches, or after. */
function fromSentence(_: string, wheel: string, rest: string): string {
  return `${wheel} ${rest.replace(IGNORED, " ").replace(/^\s*(\d+)\s*([+-])\s*$/, "$2$1")}`;
}

/** Brings a move as people type it, or the start of one, to the notation of records. */
export function toNotation(typed: string): string {
  // Only width is folded: NFKC on the whole text would guess that `2+3²` means `2+32`.
  return typed
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(AFTER_A_LABELS_MOVE, "")
    .toLowerCase()
    .replace(ANTICLOCKWISE, "-")
    .replace(CLOCKWISE, "+")
    .replace(SENTENCE, fromSentence)
    .split(/([+-])/)
    .map((part) => part.trim())
    .join("");
}

/** Reads `2 + 7`, `2−7`, `2 ccw 7`, `2↻7` and `２＋７` too. */
export function readTypedMove(text: string): MoveReading {
  return readMove(toNotation(text));
}
