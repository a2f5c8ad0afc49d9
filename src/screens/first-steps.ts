import { type Button, button } from "../discord/components.ts";
import { customId } from "./custom-id.ts";
import type { Words } from "./words/en.ts";

/** For someone with no game. The bot's DMs have no lobby. */
export function firstSteps(words: Words, inBotDm: boolean): (Button | false)[] {
  return [
    button(customId("help", undefined, "tutorial"), words.help.topics.tutorial, { style: "blue" }),
    button(customId("first-game"), words.lobby.computer),
    !inBotDm && button(customId("find-game"), words.lobby.play),
  ];
}
