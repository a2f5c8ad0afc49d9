import { lines, mention } from "../../discord/markup.ts";
import type { Message } from "../../discord/message.ts";
import { refuse } from "../../system/refusal.ts";
import type { Refusal, Words } from "../../words/en.ts";
import { wordsOfLocale } from "../../words/languages.ts";
import { keepShared } from "../actions.ts";
import type { Reply } from "../handlers.ts";
import type { Request } from "../request.ts";

export function barToSharing({ interaction }: Request): Refusal | undefined {
  return interaction.inBotDm || interaction.server?.hidesAnswers
    ? refuse("share-unseen")
    : undefined;
}

/** Posts something of the user's to the channel that they are in, in its language. */
export function shared(request: Request, screen: (words: Words) => Message): Reply {
  const bar = barToSharing(request);
  if (bar) return bar;
  const { here, player } = request;
  const words = wordsOfLocale(here.locale);
  const message = screen(words);
  const content = lines(message.content, `-# ${words.share.by({ player: mention(player.id) })}`);
  return {
    kind: "public",
    message: { ...message, content },
    receipt: request.words.share.done,
    // Where the bot is no member, it could never delete the message.
    onPosted: here.canPost ? (sent) => keepShared(request, sent) : undefined,
  };
}
