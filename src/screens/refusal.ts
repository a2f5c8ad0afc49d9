import { mention } from "../discord/markup.ts";
import type { Refusal, Words } from "./words/en.ts";

export function refusalLine(words: Words, { code, user = "" }: Refusal): string {
  return code === "you-blocked" ? words.settings.blocked(mention(user)) : words.refusals[code];
}
