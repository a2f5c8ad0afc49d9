import { otherSeat } from "../game/frame.ts";
import { hasActed } from "../match/match.ts";
import {
  answerRematch,
  canRematch,
  isOfferedRematch,
  offerRematch,
  rematchIdOf,
  startRematch,
} from "../match/rematch.ts";
import { withComputersMoves } from "../match/turn.ts";
import { boardOf } from "../screens/board.ts";
import type { Refusal } from "../screens/words/en.ts";
import type { Seated } from "../service/games.ts";
import { seatedAt } from "../service/games.ts";
import { createMatch, readMatch, type Stored } from "../store/matches.ts";
import { readPlayer } from "../store/players.ts";
import { privately } from "./answer.ts";
import type { Command, Reply } from "./command.ts";
import { computerOf } from "./computer.ts";
import { changeGame, namedGame } from "./own-games.ts";
import type { Request } from "./request.ts";
import { barToInviting, reserveSeat } from "./seating.ts";
import { showBoard } from "./showing.ts";

/** The buttons of a final board. One of them offers, accepts and then opens the rematch. */
export const rematchControls: Command["controls"] = {
  async rematch(request) {
    const game = namedGame(request);
    if (typeof game === "string") return game;
    const { match, seat } = game;
    const isAgreed = match.rematch?.state === "accepted" || isOfferedRematch(match, seat);
    return isAgreed || match.computer ? begin(request, game) : offer(request, game);
  },

  async "decline-rematch"(request) {
    const found = namedGame(request);
    if (typeof found === "string") return found;
    const { game, refused } = await changeGame(request, found, (match) =>
      isOfferedRematch(match, found.seat)
        ? answerRematch(match, found.seat, "declined", request.act)
        : "no-offer",
    );
    return showBoard(request, game, { refused });
  },
};

async function offer(request: Request, found: Seated): Promise<Reply> {
  const { act } = request;
  const { match, seat } = found;
  const opponent = match.players[otherSeat(seat)];
  const bar = opponent && !hasActed(match, act.id) && (await barToInviting(request, opponent.id));
  if (bar) return bar;
  const { game, refused } = await changeGame(request, found, (match) =>
    offerRematch(match, seat, act),
  );
  // Offers that cross are an agreement.
  if (isOfferedRematch(game.match, seat)) return begin(request, game);
  const isMade = game.match.rematch?.state === "offered";
  return showBoard(request, game, { refused: isMade ? undefined : refused });
}

/** The new match comes first, and its id follows from the old: a second press only finds it. */
async function begin(request: Request, before: Seated): Promise<Reply> {
  const { table, player, act } = request;
  const stored =
    (await readMatch(table, rematchIdOf(before.match))) ?? (await create(request, before));
  if (typeof stored === "string") return stored;
  await changeGame(request, before, (match) =>
    match.rematch?.state === "accepted"
      ? "marked already"
      : answerRematch(match, before.seat, "accepted", act),
  );
  const game = seatedAt(stored, player.id);
  return game ? privately(boardOf(game, request, { animated: true })) : "no-rematch";
}

async function create(request: Request, before: Seated): Promise<Stored | Refusal> {
  const { match, seat } = before;
  const { table, player, act, random, now } = request;
  if (!canRematch(match, seat, now)) return "no-rematch";
  const opponent = match.players[otherSeat(seat)];
  if (opponent && (await readPlayer(table, opponent.id)).blocked.includes(player.id)) {
    return "blocked";
  }
  const next = startRematch(match, act, random);
  const full = await reserveSeat(request, player.id, next.id);
  if (full) return full;
  if (opponent && (await reserveSeat(request, opponent.id, next.id))) return "opponent-busy";
  return createMatch(table, withComputersMoves(next, act, computerOf(next, random)));
}
