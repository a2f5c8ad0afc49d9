import { expect, test } from "vitest";
import { remove } from "../../src/store/database.ts";
import { exportItems, importItems } from "../support/backup.ts";
import { startEvent } from "../support/events.ts";
import { resign } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

test("an event goes on from an export that caught it before a result and its game after", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const event = await startEvent(world, { players: [one, two, three] });
  const isEvent = ({ sk }) => sk.S === "event";
  const early = await exportItems(world);
  await resign(two, (await event.live())[0].id);
  const [games, posts] = [await event.games(), one.sees().filter(({ onlyFor }) => !onlyFor)];
  const late = await exportItems(world);

  await importItems(world, early);
  expect(await event.games()).toEqual(games);

  for (const { pk, sk } of await everything(world)) await remove(world.table, { pk, sk });
  await importItems(world, [...early.filter(isEvent), ...late.filter((item) => !isEvent(item))]);
  // Long enough for Discord to forget the nonce of the second round's post.
  world.clock.advance(3_600_000);
  await world.sweep();
  expect(await event.games()).toEqual(games);
  expect((await exportItems(world)).length).toBe(late.length);
  expect(one.sees().filter(({ onlyFor }) => !onlyFor)).toHaveLength(posts.length);
});
