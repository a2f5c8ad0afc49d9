import { expect, test } from "vitest";
import { recordOf } from "../game/games.ts";
import { jumpTo } from "../support/jump.ts";
import { gameIdOf } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { forgery } from "./crawl.ts";
import { twinGames } from "./twins.ts";

/** All that a player is shown by a hint and a take back, and of the game that they took back. */
async function getHelp(game) {
  const world = await createWorld({ standIn: { secret: "twins" } });
  const { operator: one } = world;
  const id = gameIdOf((await one.run("downfall solo", { mode: "quick" })).message);
  await jumpTo(world, { id }, recordOf(game), game.turns.length - 1);
  const { message: board } = await one.run("downfall board");
  const shown = [];
  for (const name of [
    "take-back",
    "hint",
    "confirm-hint",
    "confirm-take-back",
    "replay",
    "step",
    "review",
    "try-again",
    "watch",
    "share",
    "open",
  ]) {
    const { message } = await one.forge(board, forgery(name, id, 99));
    shown.push(structuredClone([message.content, message.components, message.attachments]));
  }
  shown.push((await one.run("downfall-admin inspect", { game: id })).message.attachments);
  shown.push((await one.run("downfall my-data")).message.attachments);
  return shown;
}

test("a hint and a take back show the same whatever the computer's face is", async () => {
  const twins = twinGames({ mode: "quick", seat: "front", hidden: ["back"], seed: 1 });
  const [first, second] = [await getHelp(twins[0]), await getHelp(twins[1])];
  expect(second).toEqual(first);
  expect(
    first
      .slice(0, 4)
      .map(([content]) => content)
      .join(),
  ).toMatch(/Taking back.*with help.*Hint.*taken back/s);
});
