/**
 * Every sentence that the bot says, in English. It is also the type of every other language.
 * Names arrive ready to show, and times as Discord timestamps ("in 3 days", "2 hours ago").
 */

import type { Refused } from "../system/refusal.ts";
import { adminWords } from "./en/admin.ts";
import { assistanceWords } from "./en/assistance.ts";
import { boardWords } from "./en/board.ts";
import { cardWords } from "./en/card.ts";
import { commandsWords } from "./en/commands.ts";
import { communityWords } from "./en/community.ts";
import { deliveryWords } from "./en/delivery.ts";
import { endingWords } from "./en/ending.ts";
import { eventWords } from "./en/event.ts";
import { frameWords } from "./en/frame.ts";
import { helpWords } from "./en/help.ts";
import { learningWords } from "./en/learning.ts";
import { offersWords } from "./en/offers.ts";
import { permissionsWords } from "./en/permissions.ts";
import { playerWords } from "./en/player.ts";
import { puzzleWords } from "./en/puzzle.ts";
import { refusalsWords } from "./en/refusals.ts";
import { and } from "./en/shared.ts";
import { termsWords } from "./en/terms.ts";

export const en = {
  /** The language's own name, and the Discord locales that get it. */
  language: { name: "English", locales: ["en-US", "en-GB"] },
  and,
  ...commandsWords,
  ...termsWords,
  ...frameWords,
  ...boardWords,
  ...cardWords,
  ...communityWords,
  ...endingWords,
  ...assistanceWords,
  ...offersWords,
  ...permissionsWords,
  ...playerWords,
  ...puzzleWords,
  ...helpWords,
  ...learningWords,
  ...eventWords,
  ...adminWords,
  ...deliveryWords,
  ...refusalsWords,
};

export type Words = typeof en;
export type Refusal = Refused<keyof Words["refusals"] | "you-blocked">;
