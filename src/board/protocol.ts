/**
 * All that passes between the page and its server.
 *
 * The server gives the same `index.html` for `/board` and `/learn`, never to be cached unchecked,
 * and the other files of `dist/board` under `/board/`. Their names hold a hash of their contents,
 * so they are cached for good: a later visit costs the HTML and one `open`. Scripts, styles, the
 * font, images and requests all come from its own origin, and nothing is inline. `/learn?lang=fr`
 * picks the lessons' language, which is otherwise the browser's.
 *
 * The page then posts an `Ask` as JSON to `ASK_PATH`, on its own origin, and gets an `Answer` with
 * status 200. Anything else means "no answer": the page offers to send the same `Ask` again. A
 * view holds a position for every turn, so answers should be compressed.
 *
 * A key is opaque to the page. It comes in the link's fragment and travels only in these bodies.
 */
import type { PerSeat, Seat } from "../game/frame.ts";
import type { Result } from "../game/game.ts";
import type { Move } from "../game/move.ts";
import type { View } from "../game/view.ts";

export const ASK_PATH = "/board";

/**
 * Shows whatever the key opens, and changes nothing. The key of a list opens the game that has
 * waited longest for its player, or gives `none-waiting`.
 */
interface Open {
  readonly ask: "open";
  readonly key: string;
}

/** With a list's key: as `open`, but the waiting game that follows this one, and never this one. */
interface Next {
  readonly ask: "next";
  readonly key: string;
  /** A game's id. That game may have stopped waiting. */
  readonly after: string;
}

/**
 * With a seat's key: `no-news` while the game is at this version, and otherwise the game. It comes
 * as often as once a second, so it should cost one read.
 */
interface News {
  readonly ask: "news";
  readonly key: string;
  readonly version: number;
}

/** What every change carries. */
interface Change {
  readonly key: string;
  /**
   * 32 random hex digits, the same each time that this change is sent. If the act has been done
   * already, nothing more is, and the answer is the present sheet with its key and no note. That
   * holds even though the act spent the key: only the page that made it knows its id.
   */
  readonly act: string;
  /** Of the sheet that the player saw. If that is out of date, the note is `moved-on`. */
  readonly version: number;
}

/** With a seat's key: plays a turn. The answer has the next key, and the computer's reply. */
interface Play extends Change {
  readonly ask: "play";
  /** As its player sees it: from 1 to 72 notches, either way. */
  readonly move: Move;
}

export type PuzzleStep =
  | { readonly kind: "turn"; readonly move: Move }
  | { readonly kind: "undo" | "restart" | "solution" };

/** With a puzzle's key: takes a step in that attempt. */
interface Step extends Change {
  readonly ask: "step";
  readonly step: PuzzleStep;
}

export type Ask = Open | Next | News | Play | Step;

interface Common {
  /** The reader's language, such as `fr`. The page falls back to English. */
  readonly language: string;
  /** For the next `Ask` about this sheet. It may be the one that was sent. */
  readonly key: string;
  /**
   * A change was not made, and this sheet is how things stand: the sheet that the player saw was
   * out of date (`moved-on`), or the rules refused it (`not-allowed`).
   */
  readonly note?: "moved-on" | "not-allowed";
}

export interface Ending {
  readonly reason:
    | Result["reason"]
    | "resigned"
    | "timeout"
    | "agreed"
    | "unreachable"
    | "stopped"
    | "removed"
    | "too-long"
    | "taken-back";
  readonly winner: Seat | null;
  /** No result: it counts for nobody. */
  readonly aborted: boolean;
  /** Who resigned, ran out of time, or could not be reached. */
  readonly by?: Seat;
}

/** One seat of one game. */
export interface GameSheet extends Common {
  readonly kind: "game";
  readonly id: string;
  readonly version: number;
  /** Plain text, not Markdown, in the reader's language: "Computer (Beginner)". */
  readonly names: PerSeat<string>;
  readonly view: View;
  /** The player's setting: whether danger is marked. */
  readonly warnings: boolean;
  /** Milliseconds, as this is sent, until the player to move runs out of time. Null if no clock. */
  readonly timeLeft: number | null;
  /** Whether the opponent has a draw on offer. It is answered in Discord. */
  readonly isDrawOffered: boolean;
  /** Null while the game is live. A game can end with a `view` that still has a player to move. */
  readonly ending: Ending | null;
  /** Whether Discord offers a rematch, which it does not in an event. */
  readonly mayRematch: boolean;
  /** The opponent's view. Null until the game is over, and for as long as it must stay secret. */
  readonly other: View | null;
  /**
   * Only in the answer to a list's key: how many other games wait. The page keeps that key for
   * `next`, while `key` is this seat's.
   */
  readonly othersWaiting?: number;
}

/** One player's attempt at one day's puzzle. */
export interface PuzzleSheet extends Common {
  readonly kind: "puzzle";
  readonly day: number;
  readonly version: number;
  readonly view: View;
  readonly par: number;
  readonly tries: number;
  /** Whether this try takes no more turns: solved, out of order, or too long. */
  readonly isOver: boolean;
  /** Whether finishing would earn the day's score, which seeing the solution gives up. */
  readonly counts: boolean;
  readonly score: { readonly turns: number; readonly tries: number } | null;
  readonly streak: number;
  /** The view after the solution's turns. Only in the answer to the step `solution`. */
  readonly solution?: View;
}

/** A finished game, for anyone. */
export interface ReplaySheet extends Common {
  readonly kind: "replay";
  readonly names: PerSeat<string>;
  readonly views: PerSeat<View>;
  readonly ending: Ending;
}

/** A list in which no game, or no other, waits. */
interface NoneWaiting extends Common {
  readonly kind: "none-waiting";
}

/** All that the page needs in order to draw something. */
export type Sheet = GameSheet | PuzzleSheet | ReplaySheet | NoneWaiting;

export type Answer =
  | Sheet
  | { readonly kind: "no-news" }
  /** The one answer to a key that is spent, expired, forged or of the wrong kind. */
  | { readonly kind: "refused" };
