import { expect, test } from "vitest";
import { readEvent } from "../../src/event/kinds/events.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { refuse } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { openEvent } from "../support/events.ts";
import { recordCalls } from "../support/faults.ts";
import { green } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const crowd = ({ discord }, size) =>
  Array.from({ length: size }, (_, n) => discord.addUser(`P${n}`));
const opensDm = ({ path }) => path.endsWith("/users/@me/channels");

/** Everyone presses before anyone is answered, and no time passes until all are. */
async function pressAtOnce({ discord }, users, card) {
  const { settle } = discord;
  discord.settle = undefined;
  const outcomes = await Promise.all(users.map((user) => user.press(card, green)));
  discord.settle = settle;
  await settle();
  return outcomes;
}

test("all of 100 who press Join at once get in, at no more than twice the cost of one alone", async () => {
  const world = await createWorld();
  const event = await openEvent(world);
  const calls = recordCalls(world.botTable);
  await world.one.press(event.card(), green);
  const alone = calls.splice(0).length;

  const outcomes = await pressAtOnce(world, crowd(world, 100), event.card());
  expect(outcomes.filter(({ failure }) => failure)).toEqual([]);
  expect((await readEvent(world.table, event.id)).event.entrants).toHaveLength(101);
  expect(calls.length / 100).toBeLessThanOrEqual(2 * alone);
  expect(event.card().content).toContain("101");
});

test("of more who press at once than there is room for, the rest are told so", async () => {
  const world = await createWorld();
  const event = await openEvent(world, { format: "round-robin" });
  const outcomes = await pressAtOnce(world, crowd(world, 20), event.card());
  const refused = outcomes.filter(({ message }) => message.content === en.refusals["event-full"]);
  expect(refused).toHaveLength(4);

  // A place that comes free does not go to someone who was refused it.
  const [{ who }] = (await readEvent(world.table, event.id)).event.entrants;
  await event.run(world.discord.user(who.id), "leave");
  expect((await readEvent(world.table, event.id)).event.entrants).toHaveLength(15);
});

test("an entrant's DM channel is opened as they join, and none as the event starts", async () => {
  const world = await createWorld();
  const { one, two, three, manager, discord, table } = world;
  await three.run("downfall settings", { dms: false });
  const event = await openEvent(world, { players: [one, two, three] });
  const channels = await Promise.all([one, two, three].map(({ id }) => readPlayer(table, id)));
  expect(channels.map(({ dmChannel }) => dmChannel)).toEqual([one.dm.id, two.dm.id, null]);
  expect(one.sees(one.dm)).toEqual([]);

  await event.run(manager, "start");
  expect(one.sees(one.dm)).not.toEqual([]);
  expect(discord.calls.filter(opensDm)).toHaveLength(2);
});

test("a DM channel that Discord will not open is asked for once, and the player is in", async () => {
  const world = await createWorld();
  world.discord.intercept = (call, proceed) => (opensDm(call) ? refuse(20026) : proceed());
  const event = await openEvent(world, { players: [world.one] });
  await world.sweep();
  expect(world.discord.calls.filter(opensDm)).toHaveLength(1);
  expect((await readEvent(world.table, event.id)).event.entrants).toHaveLength(1);
  expect((await everything(world)).filter(({ sk }) => sk === "dm-to-open")).toEqual([]);
});
