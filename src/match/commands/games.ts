import { inPlace, privately } from "../../discord/answer.ts";
import { button } from "../../discord/components.ts";
import { customId } from "../../discord/controls.ts";
import type { Message } from "../../discord/message.ts";
import { command } from "../../player/command.ts";
import type { Request } from "../../player/request.ts";
import type { OwnGames } from "../kinds/games.ts";
import { finishedGames, isWaiting, ownGames } from "../kinds/games.ts";
import { firstSteps, listScreen, PAGE } from "../screens/list.ts";

export const games = command({
  name: "downfall games",
  options: {},
  run: async (request) =>
    privately(currentGames(request, await ownGames(request, request.player, request.now))),
  controls: {
    games: async (request, { detail }) =>
      inPlace(
        currentGames(
          request,
          await ownGames(request, request.player, request.now),
          Number.parseInt(detail, 10) || 0,
        ),
      ),
    history: async (request, { detail }) => inPlace(await history(request, detail)),
  },
});

export function currentGames(request: Request, own: OwnGames, from = 0, note?: string): Message {
  const { games: say, board } = request.words;
  const { live, received, sent, finished, damaged } = own;
  const all = [
    ...live.filter(isWaiting),
    ...received,
    ...live.filter((g) => !isWaiting(g)),
    ...sent,
  ];
  const troubles = new Set(
    live.flatMap(({ ledger, seat }) => ledger.deliveries[seat].trouble ?? []),
  );
  const page = {
    title: note ?? (all.length > 0 ? say.title : say.none),
    matches: all.slice(from, from + PAGE),
    notes: [...[...troubles].map((why) => board.trouble[why]), damaged > 0 && say.damaged(damaged)],
    buttons: [
      ...(all.length > 0 ? [] : firstSteps(request.words, request.interaction.inBotDm)),
      all.length > from + PAGE && button(customId("games", undefined, `${from + PAGE}`), say.more),
      finished.length > 0 && button(customId("history"), say.finished),
    ],
  };
  return listScreen(page, request);
}

async function history(request: Request, cursor: string): Promise<Message> {
  const { player, words } = request;
  const say = words.games;
  const { matches, damaged, next } = await finishedGames(request, player.id, PAGE, cursor);
  const page = {
    title: matches.length + damaged > 0 ? say.finishedTitle : say.noneFinished,
    matches,
    notes: [damaged > 0 && say.damaged(damaged)],
    buttons: [
      next !== undefined && button(customId("history", undefined, next), say.more),
      button(customId("games"), say.current),
    ],
  };
  return listScreen(page, request);
}
