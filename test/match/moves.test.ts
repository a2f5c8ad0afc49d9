// The Moves button: a game so far, on the reader's own face.
import { expect, test } from "vitest";
import { RULES } from "../../src/game/rules.ts";
import { menuStops } from "../../src/strategy/menu.ts";
import { en } from "../../src/words/en.ts";
import { playOut, recordOf, seededGame } from "../game/games.ts";
import { FORESTALLED } from "../strategy/positions.ts";
import { jumpTo } from "../support/jump.ts";
import { dmBoard, labels, playMoves, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const turnsOn = ({ content }) => content.split("\n").filter((line) => /^\d+\. /.test(line));

async function movesOf(user) {
  const { message: board } = await user.run("downfall board");
  return (await user.press(board, ({ custom_id }) => custom_id.startsWith("moves:"))).message;
}

test("each player is told every turn as it looked on their own face, and nothing of the other", async () => {
  const world = await createWorld();
  await jumpTo(world, await startGame(world), FORESTALLED, 12);
  const [front, back] = [await movesOf(world.one), await movesOf(world.two)];
  expect(turnsOn(front)).toHaveLength(12);
  expect(turnsOn(front).slice(0, 2)).toEqual([
    "1. You · 1 ↻ 23 · Red 1 into wheel 1",
    "2. **Them** · 3 ↺ 2",
  ]);
  expect(turnsOn(back).slice(0, 2)).toEqual([
    "1. **Them** · 1 ↺ 23 · Green 1 into wheel 1",
    "2. You · 3 ↻ 2",
  ]);
  expect(front.content).not.toContain("Green");
  expect(back.content).not.toContain("Red");
});

test("it comes with the first move, leaves the board in place, and is for the players alone", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  expect(labels(dmBoard(world.one, game.id))).not.toContain("Moves");
  await playMoves(world, game, 1);
  const board = dmBoard(world.two, game.id);
  const { content } = board;
  const { message, ephemeral } = await world.two.press(board, "Moves");
  expect([turnsOn(message).length, ephemeral]).toEqual([1, true]);
  expect(dmBoard(world.two, game.id).content).toBe(content);

  const forged = await world.three.forge(game.card, `moves:${game.id}:1:1`);
  expect(forged.message.content).toBe(en.refusals["not-a-player"]);
});

// The stand-in refuses whatever is over one of Discord's limits.
test("the longest game is paged from its end to its start, in one message", async () => {
  const world = await createWorld();
  const back = world.discord.addUser("*".repeat(32));
  world.one.locale = "fr";
  const busy = (view) => {
    const above = menuStops(view).filter(({ move }) => move.wheel < 5);
    const idle = { wheel: [1, 2, 3, 4].find((wheel) => !view.bars[wheel]), notches: 1 };
    return above.toSorted((a, b) => b.falls.length - a.falls.length)[0]?.move ?? idle;
  };
  const record = recordOf(playOut(seededGame(RULES.reversed, 1), busy, 299).at(-1));
  await jumpTo(world, await startGame(world, { back, mode: "reversed" }), record);

  let page = await movesOf(world.one);
  const { id } = page;
  const told = turnsOn(page);
  while (labels(page).includes("Plus tôt")) {
    page = (await world.one.press(page, "Plus tôt")).message;
    told.unshift(...turnsOn(page));
  }
  expect(told.map((line) => Number.parseInt(line, 10))).toEqual(
    Array.from({ length: 299 }, (_, index) => index + 1),
  );
  expect([page.id, labels(page)]).toEqual([id, ["Plus tard"]]);
});
