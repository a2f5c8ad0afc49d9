// An event says what is happening.
import { expect, test } from "vitest";
import { eventCard, postOf } from "../../src/event/screens/posts.ts";
import { standingsScreen } from "../../src/event/screens/standings.ts";
import { newPlayer } from "../../src/player/model/player.ts";
import { HOUR } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { eventUnderWay, openEvent } from "../support/events.ts";
import { cutOff } from "../support/outage.ts";
import { resign } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { begun, gathered, played } from "./events.ts";

const seenBy = (id, event) =>
  standingsScreen({ words: en, player: newPlayer(id), now: 0 }, event).content;

test("a Swiss with too few players for its rounds says so, before the start and after", () => {
  const card = (make, size) => eventCard(en, make("swiss", size, { rounds: 5 })).content;
  expect(card(gathered, 6)).toContain("5 rounds if 9 or more join, but 3 with those so far");
  expect(card(begun, 6)).toContain("3 rounds, as 5 would need 9 players");
  expect(card(begun, 9)).toContain("· 5 rounds\n");
});

test("nobody is given a place before any game, nor while they are still in a knockout", () => {
  const knockout = begun("knockout", 7);
  expect(seenBy("6", knockout)).toContain("You are **seed 7** of 7. You are playing **P1**.");
  expect(seenBy("6", played(knockout, "1>6"))).toContain("You are **number");
  expect(seenBy("0", begun("swiss", 7))).not.toContain("**number");
  expect(seenBy("0", played(begun("swiss", 7), "0>3"))).toContain("You are **number 2** of 7");
});

test("a bye is in its round's post, however many games there are, and in its player's table", () => {
  expect(postOf(begun("swiss", 21), 1).content).toContain("**P20** has a bye");
  expect(postOf(begun("knockout", 7), 1).content).toContain("**P0** has a bye");
  expect(postOf(begun("knockout", 65), 1).content).toMatch(/a bye: (\*\*P\d+\*\*(, |$)){63}/);
  const crowded = postOf(begun("knockout", 129, { name: (n) => `${n}`.padEnd(32, "_") }), 1);
  expect(crowded.content).toMatch(/a bye: .* more$/);
  expect(crowded.content.length).toBeLessThanOrEqual(2000);
  expect(seenBy("20", begun("swiss", 21))).toContain("You have a bye in round 1.");
});

test("a player with a bye gets one DM, even across an outage, unless their DMs are off", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  await two.run("downfall settings", { dms: false });
  const restore = cutOff(world);
  const event = await eventUnderWay(world, { players: [one, two, three] });
  restore();
  await world.pass(HOUR);
  const [game] = await event.live();
  await resign(two, game.id);
  expect((await event.games()).at(-1)).toMatchObject({ id: "", front: two });

  const told = (user) => user.notifications.filter(({ content }) => content.includes("a bye"));
  expect([one, two, three].map((user) => told(user).length)).toEqual([0, 0, 1]);
  expect(told(three)[0].content).toMatch(/Spring cup.*Round 1 of 2\n.*you get a point/);
});

test("an event does not start in a server that has since been closed, and lists say how each ended", async () => {
  const servers = [];
  const world = await createWorld({ servers });
  const { one, two, manager } = world;
  await (await openEvent(world, { name: "First" })).run(manager, "cancel");
  const event = await openEvent(world, { name: "Second", players: [one, two], starts: 1 });
  servers.push("1");
  await world.pass(HOUR);
  expect(await event.games()).toEqual([]);
  expect(event.card().content).toContain("I no longer start games in this server");
  expect((await one.run("downfall-event list")).message.content).toMatch(
    /Second.*· called off ·.*\n.*First.*· cancelled ·/,
  );
});
