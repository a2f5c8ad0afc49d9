import { expect, test } from "vitest";
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { en } from "../../src/words/en.ts";
import { gameIdOf, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

test("no two handlers share a name", () => {
  const names = [...COMMANDS.map(({ name }) => name), ...CONTROLS];
  expect(new Set(names).size).toBe(names.length);
});

test("a control that we no longer know brings up the current screen, privately", async () => {
  const world = await createWorld();
  const { id, card } = await startGame(world);
  for (const retired of [`retired:${id}:1:`, "retired:::"]) {
    const { message } = await world.one.forge(card, retired);
    expect([gameIdOf(message), message.onlyFor]).toEqual([id, world.one.id]);
  }
  const { message } = await world.three.forge(card, `retired:${id}:1:`);
  expect(message.content).toBe(en.refusals["not-a-player"]);
});
