import type { Player } from "../match/player.ts";
import type { Words } from "./words/en.ts";
/** Whom a screen is drawn for, and when. */
export interface Reader {
  readonly words: Words;
  readonly player: Player;
  readonly now: number;
}
