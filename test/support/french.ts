import { wordsIn } from "../../src/words/languages.ts";

export const fr = wordsIn("fr");
