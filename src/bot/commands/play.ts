import { lines, mentionChannel } from "../../discord/markup.ts";
import type { Wish } from "../../match/lobby.ts";
import { placeOf } from "../../match/match.ts";
import { boardOf } from "../../screens/board.ts";
import { cardOf } from "../../screens/card.ts";
import { placeWarning } from "../../screens/permissions.ts";
import { checkAdmission } from "../../service/admission.ts";
import { seatedAt } from "../../service/games.ts";
import { seekGame } from "../../service/lobby.ts";
import { isRefused, refuse } from "../../system/refusal.ts";
import { privately } from "../answer.ts";
import { command, type Reply } from "../command.ts";
import { personOf, placeIn, type Request } from "../request.ts";
import { clockOption, modeOption, postChallenge } from "./challenge.ts";

export const play = command({
  name: "downfall play",
  options: {
    mode: { ...modeOption, description: (words) => words.lobby.anyMode },
    clock: { ...clockOption, description: (words) => words.lobby.anyClock },
  },
  run: (request, { mode, clock }) => findGame(request, { mode, hours: clock }),
  controls: { "find-game": (request) => findGame(request, {}) },
});

async function findGame(request: Request, wish: Wish): Promise<Reply> {
  const { player, interaction, act, words, now } = request;
  if (interaction.inBotDm) return refuse("lobby-in-dm");
  const unserved = await checkAdmission(request, player.id, placeIn(request).server);
  if (unserved) return unserved;
  const seeker = { player, person: personOf(request), here: placeIn(request), wish };
  const sought = await seekGame(request, seeker, act);
  if (isRefused(sought)) return sought;
  const say = words.lobby;
  // Whoever posted gets no board, even if the game has begun: their first answer may have been public.
  const game = sought.how === "taken" && seatedAt(sought, player.id);
  if (game) {
    const board = boardOf(game, request, { note: say.found });
    return privately({ ...board, content: lines(board.content, placeWarning(words, game.match)) });
  }

  const { match, how } = sought;
  const channel = placeOf(match)?.channel ?? interaction.channel;
  const isOpen = match.kind === "challenge";
  const isHere = how === "posted" && channel === interaction.channel;
  if (isOpen && isHere && !interaction.server?.hidesAnswers) return postChallenge(request, sought);
  const card = cardOf(sought, now, words);
  const where = isHere ? say.queuedIn : how === "posted" ? say.postedIn : say.waitingIn;
  const note = isOpen ? where(mentionChannel(channel)) : say.found;
  return privately({ ...card, content: lines(`> ${note}`, card.content) });
}
