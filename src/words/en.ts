/**
 * English, which is also the type of every other language. Names arrive in a message ready to show,
 * and times as Discord timestamps ("in 3 days", "2 hours ago").
 */
import type { Refused } from "../system/refusal.ts";
import type { Words } from "./compiled/types.ts";
import { wordsIn } from "./languages.ts";

export type { Words };
export type Refusal = Refused<keyof Words["refusals"] | "you-blocked">;

/** For the command line. The bot asks for its reader's language, and loads no other. */
export const en: Words = wordsIn("en");
