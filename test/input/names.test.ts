// A name is found however it is typed, and stays whole however it is cut.
import { expect, test } from "vitest";
import { clip, plain } from "../../src/discord/markup.ts";
import { en } from "../../src/words/en.ts";
import { eventUnderWay, openEvent } from "../support/events.ts";
import { gameIdOf, matchOf, nextMove, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const isClosed = (text) => /^(?:[^\u2068\u2069]|\u2068[^\u2068\u2069]*\u2069)*$/.test(text);

test("an event is found without its accents or capitals", async () => {
  const world = await createWorld();
  const { id } = await openEvent(world, { name: "Coupe d’été" });
  const { choices } = await world.one.autocomplete("downfall-event join", { event: "d'ETE" });
  expect(choices.map(({ value }) => value)).toEqual([id]);
  const { message } = await world.one.run("downfall-event join", { event: "coupe D'ete" });
  expect(message.content).toContain("You are in **Coupe d’été**");
});

test("a game is found by its opponent's name, among one's own games only", async () => {
  const world = await createWorld();
  const { one, two } = world;
  const zoe = world.discord.addUser("Zoé B");
  const other = await startGame(world);
  const game = await startGame(world, { back: zoe });
  const answer = async (user, command, values) =>
    (await user.run(`downfall ${command}`, { game: "zoe b", ...values })).message;

  const { choices } = await one.autocomplete("downfall board", { game: "zoe" });
  expect(choices.map(({ value }) => value)).toEqual([game.id]);
  expect(gameIdOf(await answer(one, "board"))).toBe(game.id);
  expect(gameIdOf(await answer(one, "board", { game: `<@${two.id}>` }))).toBe(other.id);
  expect((await answer(two, "board")).content).toBe(en.refusals["no-such-game"]);
  await answer(one, "turn", { move: (await nextMove(world, game)).move });
  expect((await matchOf(world, game.id)).record.moves).toHaveLength(1);

  await startGame(world, { back: zoe });
  expect((await answer(one, "resign")).content).toBe(en.refusals["which-game"]);
  await resign(one, game.id);
  await resign(one, other.id);
  expect((await answer(one, "replay")).content).toContain(game.id);
});

test("a right-to-left name keeps its closing isolate, wherever it is cut", async () => {
  const name = "א".repeat(60);
  const text = `${plain("אב")} v ${plain(name)} 😀😀`;
  for (let limit = 2; limit <= text.length; limit++) {
    expect(clip(text, limit).length).toBeLessThanOrEqual(limit);
    expect(isClosed(clip(text, limit))).toBe(true);
  }
  const world = await createWorld();
  await eventUnderWay(world, { name, players: [world.one, world.two] });
  const { content } = (await world.one.run("downfall games")).message;
  expect([content.includes("א…"), isClosed(content)]).toEqual([true, true]);
});
