import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { writeMove } from "../../src/game/move.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { WEEK } from "../../src/system/time.ts";
import { openEvent } from "../support/events.ts";
import { green, resign } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { dealing, twinGames } from "./twins.ts";

/** All that the channel, a spectator and the organiser are shown of an event with this one game. */
async function follow({ faces, turns }) {
  const random = dealing({ front: faces.front.offsets, back: faces.back.offsets });
  const world = await createWorld({ random, standIn: { secret: "twins" } });
  const { one, two, three, manager } = world;
  const event = await openEvent(world, { players: [one, two], repeat: "weekly", starts: 168 });
  // As it starts, the next of its series opens.
  await world.pass(WEEK);
  expect(three.sees().filter((message) => buttonsOf(message).some(green))).toHaveLength(1);
  const [game] = await event.live();
  for (const { seat, move } of turns) {
    await game[seat].run("downfall turn", { move: writeMove(move), game: game.id }, game[seat].dm);
  }
  const look = async () => {
    for (const user of [three, manager]) {
      const table = await event.run(user, "standings");
      const { message } = await user.pick(table, game.id);
      await user.press(message, /Refresh|Replay/);
      await user.press(table, "Games");
      await event.run(user, "export");
    }
    return [...three.sees(), ...manager.sees()].map(({ content, components, attachments }) => [
      content,
      components,
      attachments.map(({ bytes }) => createHash("sha256").update(bytes).digest("hex")),
    ]);
  };
  const live = await look();
  await resign(one, game.id);
  return { live, over: await look() };
}

test("an event shows the same whatever the faces of its live games are", async () => {
  const twins = twinGames({ mode: "quick", seat: "front", hidden: ["front", "back"], seed: 1 });
  const [first, second] = [await follow(twins[0]), await follow(twins[1])];
  expect(second.live).toEqual(first.live);
  // The comparison does tell faces apart, once they are shown.
  expect(second.over).not.toEqual(first.over);
});
