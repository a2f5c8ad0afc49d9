// Things that players do, by the messages that they can see.
import { expect } from "vitest";
import { writeMove } from "../../src/game/move.ts";
import { viewOf } from "../../src/game/view.ts";
import { readMatch } from "../../src/match/kinds/matches.ts";
import { gameOf, toMove } from "../../src/match/model/match.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { chooseMove } from "../../src/strategy/computer.ts";

export const green = (button) => button.style === 3;

export const red = (button) => button.style === 4;

export const labels = (message) => buttonsOf(message).map(({ label }) => label);

export const gameIdOf = (message) => buttonsOf(message)[0]?.custom_id.split(":")[1];

/** `front` challenges `back` to a quick game and moves first. */
export async function startGame(
  world,
  { front = world.one, back = world.two, place, ...options } = {},
) {
  const values = { opponent: back, mode: "quick", first: "me", ...options };
  const { message: card } = await front.run("downfall challenge", values, place);
  await back.press(card, green);
  const id = gameIdOf(card);
  expect(await matchOf(world, id)).toMatchObject({ kind: "started" });
  return { id, card, front, back, place };
}

export async function matchOf(world, id) {
  return (await readMatch(world.table, id))?.match;
}

/** A user's boards for one game in their DMs. There should be exactly one. */
export function dmBoards(user, id) {
  return user.sees(user.dm).filter((message) => !message.onlyFor && gameIdOf(message) === id);
}

export function dmBoard(user, id) {
  const boards = dmBoards(user, id);
  expect(boards).toHaveLength(1);
  return boards[0];
}

/** A sensible move for whoever is to move. */
export async function nextMove(world, game) {
  const match = await matchOf(world, game.id);
  const seat = toMove(match);
  return (
    seat && {
      user: game[seat],
      move: writeMove(chooseMove(viewOf(gameOf(match), seat), "normal", 1)),
    }
  );
}

/** Types that many moves, or all of them to the end. Gives the last outcome. */
export async function playMoves(world, game, count = Number.POSITIVE_INFINITY) {
  let outcome = null;
  for (let played = 0; played < count; played++) {
    const next = await nextMove(world, game);
    if (!next) break;
    outcome = await next.user.run("downfall turn", { move: next.move, game: game.id }, game.place);
    expect(outcome.failure).toBeUndefined();
  }
  return outcome;
}

export async function resign(user, id, place) {
  const { message } = await user.run("downfall resign", { game: id }, place);
  return user.press(message, red);
}

/** Agrees to the question that comes before a game's first help. */
export async function takeBack(user, board) {
  return user.press((await user.press(board, "Take back")).message, red);
}

export const isDmTo = (user, { route, path }) =>
  route.startsWith("POST") && path.includes(user.dm.id);

/** Acts in the middle of a handler's work, and so cannot wait for that to end. */
export async function meanwhile({ discord }, act) {
  const { settle } = discord;
  discord.settle = undefined;
  await act();
  discord.settle = settle;
}
