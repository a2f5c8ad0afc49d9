// A game against the computer goes on by hand, and leaves its board in Discord behind.
import { expect, test } from "vitest";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { keyOn, openPage, playOnPage } from "../support/page.ts";
import { matchOf } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const nameOf = ({ custom_id }) => custom_id?.split(":")[0];

test.each([
  ["goes on", 1, /move 5/],
  ["is over", Number.POSITIVE_INFINITY, /\d+ moves/],
])("when the game %s, no control of an old board or preview plays", async (_, turns, current) => {
  const world = await createWorld();
  const { one } = world;
  await one.run("downfall solo", { level: "beginner", mode: "quick" });
  await one.run("downfall turn", { move: "1+2" });
  const board = async () => (await one.run("downfall board")).message;
  const preview = async () => (await one.pick(await board(), () => true)).message;

  // A press changes its message, so each control has a message of its own.
  const presses = [];
  for (const open of [board, preview]) {
    const sample = await open();
    for (const { custom_id, disabled } of buttonsOf(sample)) {
      if (!custom_id || disabled) continue;
      const message = await open();
      const press = () => one.press(message, (it) => it.custom_id === custom_id);
      presses.push([nameOf({ custom_id }), press]);
    }
    for (const menu of menusOf(sample))
      presses.push([nameOf(menu), () => one.pick(sample, () => true)]);
  }

  let sheet = await openPage(world, keyOn(await board()));
  for (let turn = 0; turn < turns && !sheet.ending; turn++) {
    sheet = await playOnPage(world, sheet, chooseMove(sheet.view, "normal", 1));
  }
  const before = await matchOf(world, sheet.id);
  expect(presses.map(([name]) => name)).toEqual(expect.arrayContaining(["play", "take-back"]));
  for (const [name, press] of presses) {
    const { message } = await press();
    expect(await matchOf(world, sheet.id), name).toEqual(before);
    const isListOrQuestion = name === "moves" || (name === "resign" && !sheet.ending);
    if (!isListOrQuestion) expect(message.content, name).toMatch(current);
  }
});
