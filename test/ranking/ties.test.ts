import { expect, test } from "vitest";
import { playMoves, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

test("players with the same figures share a place, on both leaderboards", async () => {
  const world = await createWorld();
  const { one, two, three, manager } = world;
  for (const [front, back] of [
    [one, two],
    [three, manager],
  ]) {
    const game = await startGame(world, { front, back });
    await playMoves(world, game, 2);
    await resign(back, game.id);
  }
  for (const period of ["all", "month"]) {
    const { content } = (await three.run("downfall leaderboard", { period })).message;
    expect(content.match(/\d(?=\. \*\*)/g)).toEqual(["1", "1", "3", "3"]);
    // Discord numbers the lines of a list by itself.
    expect(content).not.toMatch(/^\d\. /m);
  }
});
