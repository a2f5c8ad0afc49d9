import { privately } from "../discord/answer.ts";
import { lines, mention } from "../discord/markup.ts";
import type { Message } from "../discord/message.ts";
import { nonceOf } from "../discord/posts.ts";
import { claimShare, keepShared } from "../player/actions.ts";
import type { Reply } from "../player/handlers.ts";
import type { Request } from "../player/request.ts";
import { refuse } from "../system/refusal.ts";
import { DAY } from "../system/time.ts";
import type { Refusal, Words } from "../words/en.ts";
import { wordsOfLocale } from "../words/languages.ts";
import { barByBan } from "./actions.ts";

export function barToSharing({ interaction }: Request): Refusal | undefined {
  return interaction.inBotDm || interaction.server?.hidesAnswers
    ? refuse("share-unseen")
    : undefined;
}

interface Occasion {
  /** Whom else it names. It is deleted with the data of any of them. */
  readonly names?: readonly string[];
  /** It tells how things stand, so it may be posted again another day. */
  readonly isDated?: boolean;
}

/** Posts something of the user's to the channel that they are in, once, and in its language. */
export async function shared(
  request: Request,
  screen: (words: Words) => Message,
  { names = [], isDated }: Occasion = {},
): Promise<Reply> {
  const bar = barToSharing(request) ?? (await barByBan(request, request.here.server));
  if (bar) return bar;
  const { here, player, now } = request;
  const words = { ...wordsOfLocale(here.locale), readIn: here.server };
  const message = screen(words);
  const content = lines(message.content, `-# ${words.share.by({ player: mention(player.id) })}`);
  const sharing = {
    digest: nonceOf(content, isDated ? Math.floor(now / DAY) : undefined),
    others: names.filter((user) => user !== player.id),
  };
  const refused = await claimShare(request, sharing);
  if (refused?.code === "erasing") return refuse("erasing");
  if (refused) return privately(request.words.share.already);
  return {
    kind: "public",
    message: { ...message, content },
    receipt: request.words.share.done,
    onPosted: (sent) => keepShared(request, sharing, sent),
  };
}
