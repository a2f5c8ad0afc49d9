import { inPlace, privately } from "../../discord/answer.ts";
import { mention, oneLine } from "../../discord/markup.ts";
import { optional, text, user } from "../../discord/options.ts";
import { command, type Handler, on } from "../../player/handlers.ts";
import { LONGEST_REASON } from "../../system/limits.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { banPlayer, liftBan, listBans, unbanPlayer } from "../actions/bans.ts";
import { BANS, bansScreen, LIFT_BAN } from "../screens/bans.ts";

export const banHandlers: Handler[] = [
  command({
    name: "downfall-admin ban",
    options: {
      player: user,
      reason: {
        ...optional(text(LONGEST_REASON)),
        description: (words) => words.bans.reasonOption,
      },
    },
    async run(request, { player, reason = "" }) {
      if (request.interaction.users.some(({ bot }) => bot)) return refuse("ban-bot");
      const refused = await banPlayer(request, player, oneLine(reason) || undefined);
      return refused ?? privately(request.words.bans.done({ player: mention(player) }));
    },
  }),

  command({
    name: "downfall-admin unban",
    options: { player: user },
    async run(request, { player }) {
      const refused = await unbanPlayer(request, player);
      return refused ?? privately(request.words.bans.lifted({ player: mention(player) }));
    },
  }),

  on(BANS, async (request, { cursor }) => {
    const bans = await listBans(request);
    return isRefused(bans) ? bans : inPlace(bansScreen(request.words, bans, cursor));
  }),

  on(LIFT_BAN, async (request, { digest, cursor }) => {
    const bans = await liftBan(request, digest);
    return isRefused(bans) ? bans : inPlace(bansScreen(request.words, bans, cursor));
  }),
];
