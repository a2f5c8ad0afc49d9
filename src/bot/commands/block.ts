import { mention } from "../../discord/markup.ts";
import { blockPlayer, unblockPlayer } from "../../service/players.ts";
import { isRefused } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command } from "../command.ts";
import { user } from "../options.ts";

export const block = command({
  name: "downfall block",
  options: { player: user },
  async run(request, { player: other }) {
    const player = await blockPlayer(request, request.player.id, other);
    return isRefused(player) ? player : privately(request.words.settings.blocked(mention(other)));
  },
});

export const unblock = command({
  name: "downfall unblock",
  options: { player: user },
  async run(request, { player: other }) {
    await unblockPlayer(request, request.player.id, other);
    return privately(request.words.settings.unblocked(mention(other)));
  },
});
