/**
 * Every sentence that the bot says, in French. It says "tu", as Discord does, and gives no player a
 * gender. No "de" comes before a name, which might need its elision. The spaces before : ; ! ? and
 * inside « » are no-break ones.
 */

import type { Words } from "./en.ts";
import { adminWords } from "./fr/admin.ts";
import { assistanceWords } from "./fr/assistance.ts";
import { boardWords } from "./fr/board.ts";
import { cardWords } from "./fr/card.ts";
import { commandsWords } from "./fr/commands.ts";
import { communityWords } from "./fr/community.ts";
import { deliveryWords } from "./fr/delivery.ts";
import { endingWords } from "./fr/ending.ts";
import { eventWords } from "./fr/event.ts";
import { frameWords } from "./fr/frame.ts";
import { helpWords } from "./fr/help.ts";
import { learningWords } from "./fr/learning.ts";
import { offersWords } from "./fr/offers.ts";
import { permissionsWords } from "./fr/permissions.ts";
import { playerWords } from "./fr/player.ts";
import { puzzleWords } from "./fr/puzzle.ts";
import { refusalsWords } from "./fr/refusals.ts";
import { and } from "./fr/shared.ts";
import { termsWords } from "./fr/terms.ts";

export const fr: Words = {
  language: { name: "Français", locales: ["fr"] },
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
