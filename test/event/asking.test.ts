// Nothing that cannot be undone happens unasked, or to the wrong event.
import { expect, test } from "vitest";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { eventUnderWay, openEvent, startEvent } from "../support/events.ts";
import { matchOf, red } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const ask = async (user, command, values) =>
  (await user.run(`downfall-event ${command}`, values)).message;

/** The command changes nothing, and nor does a no. Gives the answer to a yes. */
async function agreeTo(world, { user, command, values }, named) {
  const events = async () => (await everything(world)).filter(({ sk }) => sk === "event");
  const before = await events();
  const question = await ask(user, command, values);
  expect(question.content).toContain(named);
  expect(buttonsOf(question).filter(red)).toHaveLength(1);
  const { message: kept } = await user.press(question, "Change nothing");
  expect([kept.id, buttonsOf(kept)]).toEqual([question.id, []]);
  expect(await events()).toEqual(before);

  const { message: done } = await user.press(await ask(user, command, values), red);
  expect(buttonsOf(done)).toEqual([]);
  return done.content;
}

test("where an event was just cancelled, each act names the other channel's and asks", async () => {
  const world = await createWorld();
  const { one, two, three, manager, discord, server } = world;
  const place = discord.addChannel(server, "elsewhere");
  await (await openEvent(world, { players: [one] })).run(manager, "cancel");
  const four = discord.addUser("Four");
  await openEvent(world, { name: "Far cup", players: [one, two, three, four], place });
  const agree = (user, command, values) =>
    agreeTo(world, { user, command, values }, `**Far cup**, in <#${place.id}>`);

  expect(await agree(manager, "join")).toContain("You are in **Far cup**");
  expect(await agree(manager, "leave")).toBe("You have left **Far cup**.");
  expect(await agree(manager, "start")).toContain("has begun");
  expect(await agree(one, "leave")).toContain("are resigned");
  expect(await agree(manager, "remove", { player: two })).toContain(`<@${two.id}> is out`);
  expect(await agree(manager, "cancel")).toContain("was cancelled");
});

test("an event that is named is asked about too, and a yes is checked again", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const event = await openEvent(world, { by: one, players: [one, two, three] });
  const cancelling = await ask(one, "cancel", { event: event.id });
  const { message: leaving } = await two.run("downfall-event leave", {}, two.dm);
  await event.run(one, "start");

  expect((await one.press(cancelling, red)).message.content).toBe(en.refusals["own-event"]);
  // That yes was to leaving before the start, which resigns nothing.
  expect((await two.press(leaving, red)).message.content).toContain("This resigns");
  const values = { event: event.id };
  await agreeTo(world, { user: two, command: "leave", values }, "This resigns");
});

test("Resign before both have moved says that it loses, as it then does", async () => {
  const world = await createWorld();
  const [game] = await (await eventUnderWay(world, { players: [world.one, world.two] })).live();
  const { message: question } = await game.front.run("downfall resign");
  expect(question.content).toMatch(/they win the game.*unrated/);
  expect(question.content).not.toContain("no result");
  await game.front.press(question, red);
  expect((await matchOf(world, game.id)).ending.winner).toBe("back");
});

test("a leader who is removed gets no medal, and no event won", async () => {
  const world = await createWorld();
  const { one, two, three, manager } = world;
  const event = await startEvent(world, { format: "round-robin", players: [one, two, three] });
  const lose = async (loser, winner) =>
    loser.press((await loser.run("downfall resign", { game: winner.name })).message, red);
  for (const loser of [two, three]) await lose(loser, one);
  await event.run(manager, "remove", { player: one });
  await lose(three, two);

  const podium = one.sees().findLast(({ onlyFor }) => !onlyFor);
  expect(podium.content).toMatch(/🥇 \*\*Two.*\n🥈 \*\*Three.*$/);
  const stats = async (user) => (await user.run("downfall stats")).message.content;
  expect(await stats(one)).not.toContain("event won");
  expect(await stats(two)).toContain("1 event won");
  expect((await event.run(one, "standings")).content).toMatch(
    /Final standings\nYou were removed[\s\S]*`–` \*\*One.*removed/,
  );
  expect(await event.file("standings.csv")).toContain(`\n,${one.id},One,2,`);
});
