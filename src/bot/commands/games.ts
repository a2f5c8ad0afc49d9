import { button } from "../../discord/components.ts";
import type { Message } from "../../discord/message.ts";
import { customId } from "../../screens/custom-id.ts";
import { listScreen, PAGE } from "../../screens/list.ts";
import { isWaiting } from "../../service/games.ts";
import { readHistory } from "../../store/results.ts";
import { inPlace, privately } from "../answer.ts";
import { command } from "../command.ts";
import { type OwnGames, ownGames, readListed } from "../own-games.ts";
import type { Request } from "../request.ts";

export const games = command({
  name: "downfall games",
  options: {},
  run: async (request) => privately(currentGames(request, await ownGames(request))),
  controls: {
    games: async (request, { detail }) =>
      inPlace(currentGames(request, await ownGames(request), Number.parseInt(detail, 10) || 0)),
    history: async (request, { detail }) => inPlace(await finishedGames(request, detail)),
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
  const troubles = new Set(live.flatMap(({ ledger, seat }) => ledger.boards[seat].trouble ?? []));
  const page = {
    title: note ?? (all.length > 0 ? say.title : say.none),
    matches: all.slice(from, from + PAGE),
    notes: [...[...troubles].map((why) => board.trouble[why]), damaged > 0 && say.damaged(damaged)],
    buttons: [
      all.length > from + PAGE && button(customId("games", undefined, `${from + PAGE}`), say.more),
      finished.length > 0 && button(customId("history"), say.finished),
    ],
  };
  return listScreen(page, request);
}

async function finishedGames(request: Request, cursor: string): Promise<Message> {
  const { table, player, words } = request;
  const say = words.games;
  const rows = await readHistory(table, player.id, PAGE + 1, cursor);
  const shown = rows.slice(0, PAGE);
  const { matches, damaged } = await readListed(
    request,
    shown.map(({ match }) => match),
  );
  const page = {
    title: rows.length > 0 ? say.finishedTitle : say.noneFinished,
    matches,
    notes: [damaged > 0 && say.damaged(damaged)],
    buttons: [
      rows.length > PAGE && button(customId("history", undefined, shown.at(-1)?.cursor), say.more),
      button(customId("games"), say.current),
    ],
  };
  return listScreen(page, request);
}
