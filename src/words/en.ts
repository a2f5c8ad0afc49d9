/**
 * English, which is also the type of every other language. Names arrive in a message ready to show,
 * and times as Discord timestamps ("in 3 days", "2 hours ago").
 */
import type { Refused } from "../system/refusal.ts";
import type { Words as Catalogue } from "./compiled/types.ts";
import { wordsIn } from "./languages.ts";

export type Words = Catalogue & {
  /**
   * The server in which an answer will be read, or null in a group. It is undefined for a DM, and
   * for a post in a game's or an event's own channel.
   */
  readonly readIn?: string | null;
};
export type Refusal = Refused<keyof Words["refusals"] | "you-blocked" | "banned">;

/** For the command line. The bot asks for its reader's language, and loads no other. */
export const en: Words = wordsIn("en");
