// A cup that comes back, and `edit`.
import { expect, test } from "vitest";
import { eventKind } from "../../src/event/kinds/events.ts";
import { nextDate, startSeries, withoutMissedDates } from "../../src/event/model/series.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { remove } from "../../src/store/database.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { exportItems, importItems } from "../support/backup.ts";
import { deleteData, openEvent } from "../support/events.ts";
import { fr } from "../support/french.ts";
import { green, red, resign } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";
import { ACT, gathered } from "./events.ts";

const say = en.event.series;
const weekly = (world, options) => openEvent(world, { repeat: "weekly", ...options });
const posts = ({ three }) => three.sees().filter(({ onlyFor }) => !onlyFor);
const openCards = (world) => posts(world).filter((post) => buttonsOf(post).some(green));
const cancel = async (user, values) => (await user.run("downfall-event cancel", values)).message;

async function eventsOf(world) {
  const items = (await everything(world)).filter(({ sk }) => sk === "event");
  return items.map((item) => eventKind.decode(item).event).sort((a, b) => a.startsAt - b.startsAt);
}

async function expectNoMore(world, count) {
  await world.pass(3 * WEEK);
  expect(await eventsOf(world)).toHaveLength(count);
  expect((await everything(world)).filter(({ sk, dueAt }) => sk === "event" && dueAt)).toEqual([]);
}

/** One wins the first of a series. */
async function wonByOne(world) {
  const event = await weekly(world, { players: [world.one, world.two] });
  await event.run(world.manager, "start");
  const [game] = await event.live();
  await game.front.run("downfall turn", { move: "1+1", game: game.id });
  await game.back.run("downfall turn", { move: "2+1", game: game.id });
  await resign(world.two, game.id);
  return event;
}

async function heldByRole(world) {
  const role = world.discord.addRole(world.server, "Organisers", { members: [world.two] });
  await world.manager.run("downfall-admin setup", { organisers: role });
  await weekly(world, { by: world.two });
  return role;
}

test.each([
  ["weekly", "2027-01-29T20:00Z", ["02-05", "02-12", "02-19"]],
  ["monthly", "2027-01-08T20:00Z", ["02-12", "03-12", "04-09"]],
  ["monthly", "2027-01-29T20:00Z", ["02-26", "03-26", "04-30"]],
])("%s from %s keeps its weekday and hour", (repeat, first, days) => {
  let event = startSeries(
    { ...gathered("swiss", 0), startsAt: Date.parse(first) },
    { repeat },
    ACT,
  );
  for (const day of days) {
    expect(nextDate(event)).toBe(Date.parse(`2027-${day}T20:00Z`));
    event = withoutMissedDates(event, nextDate(event));
  }
});

test("the next card opens a week after the first, with its terms and its winner, and can be joined", async () => {
  const world = await createWorld();
  await wonByOne(world);
  await world.pass(WEEK - HOUR);
  expect(openCards(world)).toEqual([]);
  await world.pass(HOUR);
  const [card, ...others] = openCards(world);
  expect(others).toEqual([]);
  expect(card.content).toMatch(/Spring cup.*Every week.*Last winner: \*\*One\*\*/s);
  const [{ series, terms, format }, next] = await eventsOf(world);
  expect(next).toMatchObject({ terms, format, startsAt: series.date + WEEK });
  await world.two.press(card, green);
  expect(openCards(world).map(({ content }) => content.includes("**Two**"))).toEqual([true]);
});

test("a cup that is still in play holds back no card, and its winner is added when known", async () => {
  const world = await createWorld();
  const first = await weekly(world, { players: [world.one, world.two], starts: 720, clock: 72 });
  await world.pass(30 * DAY - HOUR);
  expect(await eventsOf(world)).toHaveLength(1);
  await world.pass(HOUR);
  expect(openCards(world)[0].content).not.toContain("Last winner");
  expect((await cancel(world.manager, { event: first.id })).content).toContain(say.unaffected);
  const [game] = await first.live();
  await resign(game.front, game.id);
  expect(openCards(world)[0].content).toContain(`Last winner: **${game.back.name}**`);
});

test("it stops after three in a row with too few entrants, and says so", async () => {
  const world = await createWorld();
  await weekly(world);
  await world.pass(2 * WEEK);
  await expectNoMore(world, 3);
  expect(posts(world).at(-1).content).toContain(say.stopped["too-few"]);
});

test("a series whose channel is deleted comes to an end", async () => {
  const world = await createWorld();
  await weekly(world);
  world.discord.deleteChannel(world.server);
  await world.pass(2 * WEEK);
  await expectNoMore(world, 3);
});

test("dates that were missed are not made up", async () => {
  const world = await createWorld();
  await weekly(world);
  await world.pass(3 * DAY);
  world.clock.advance(3 * WEEK);
  await world.sweep();
  expect(openCards(world)).toEqual([]);
  await world.pass(4 * DAY + MINUTE);
  const [first, ...later] = await eventsOf(world);
  expect(later.map(({ startsAt }) => startsAt - first.startsAt)).toEqual([4 * WEEK]);
});

test("a date is skipped while its server has ten open events, and the next one opens", async () => {
  const world = await createWorld();
  const first = await weekly(world, { players: [world.one, world.two], starts: 1, clock: 336 });
  const others = [];
  for (let n = 0; n < 9; n++) others.push(await openEvent(world, { name: `${n}`, starts: 720 }));
  const dates = async () =>
    (await eventsOf(world)).flatMap(({ series }) => (series ? series.date : []));
  const [date] = await dates();
  await world.pass(date + WEEK - world.clock.now());
  expect(await dates()).toEqual([date]);
  expect(first.card().content).toContain(`<t:${Math.floor((date + 2 * WEEK) / 1000)}:f>`);
  await others[0].run(world.manager, "cancel");
  await world.pass(WEEK - 30 * MINUTE);
  expect(await dates()).toEqual([date, date + 2 * WEEK]);
});

test("cancelling offers to end the event, the series or both", async () => {
  const world = await createWorld();
  const { manager, one } = world;
  await weekly(world);
  const { message: skipped } = await manager.press(await cancel(manager), say.onlyEvent);
  expect(skipped.content).toContain("The next one starts");
  expect((await cancel(one)).content).toBe(en.refusals["not-organiser"]);
  await world.pass(WEEK);
  expect(openCards(world)).toHaveLength(1);
  const { message: ended } = await manager.press(await cancel(manager), red);
  expect(ended.content).toContain(`${en.event.closings.cancelled}\n${say.stopped.cancelled}`);
  await expectNoMore(world, 2);
});

test("a series can be ended between its events, even if the next opens before the answer", async () => {
  const world = await createWorld();
  await weekly(world);
  await world.pass(WEEK - 5 * MINUTE);
  const question = await cancel(world.manager);
  await world.pass(6 * MINUTE);
  await world.manager.press(question, red);
  expect(openCards(world)[0].content).toContain(say.stopped.cancelled);
  await expectNoMore(world, 2);
});

test("only a manager or an organiser can ask for a series", async () => {
  const world = await createWorld();
  const values = { name: "Cup", format: "swiss", repeat: "monthly" };
  const { message } = await world.one.run("downfall-event create", values);
  expect(message.content).toBe(en.refusals["series-organisers"]);
  await heldByRole(world);
  await world.pass(WEEK);
  expect(openCards(world)[0].content).toContain("held by **Two**");
});

test.each([
  ["deletes their data", (world) => deleteData(world.two)],
  ["is banned", (world) => world.manager.run("downfall-admin ban", { player: world.two })],
  ["loses the role", (world, role) => world.discord.deleteRole(role)],
])("it stops, and says so, if its organiser %s", async (_, happen) => {
  const world = await createWorld();
  const role = await heldByRole(world);
  await world.pass(3 * DAY);
  await happen(world, role);
  await expectNoMore(world, 1);
  const last = posts(world).at(-1);
  expect(last.content).toBe(`🏆 **Spring cup**\n${say.stopped.organiser}`);
  expect((await world.one.press(last, () => true)).message.content).toContain("Spring cup");
});

test("a manager's series goes on while they manage the server or have the role, and no longer", async () => {
  const world = await createWorld();
  const { discord, manager, two } = world;
  const role = await heldByRole(world);
  await weekly(world);
  const holders = () => openCards(world).map(({ content }) => /held by \*\*(\w+)/.exec(content)[1]);
  discord.deleteRole(role);
  discord.setPermissions(two, 8n);
  discord.setPermissions(manager, 0n);
  await world.pass(WEEK + HOUR);
  expect(holders()).toEqual(["Two"]);
  expect(posts(world).filter(({ content }) => content.includes(say.stopped.organiser))).not.toEqual(
    [],
  );
});

test("an operator's series needs no permission, and follows its server's language", async () => {
  const world = await createWorld();
  await world.manager.run("downfall-admin setup", { language: "fr" });
  const first = await weekly(world, { by: world.operator });
  expect(first.card().content).toContain(fr.event.repeats.weekly);
  await world.manager.run("downfall-admin setup", { language: "auto" });
  await world.pass(WEEK + HOUR);
  expect(openCards(world)[0].content).toContain(en.event.repeats.weekly);
});

test.each([
  ["before", 0],
  ["after", WEEK],
])("a last winner who is erased %s the card opens is named nowhere", async (_, wait) => {
  const world = await createWorld();
  await wonByOne(world);
  await world.pass(wait);
  await deleteData(world.one);
  await world.pass(WEEK + HOUR - wait);
  expect(openCards(world)[0].content).toContain(`Last winner: **${en.formerPlayer}**`);
  expect(JSON.stringify(await everything(world))).not.toContain(world.one.id);
});

test("a series goes on from an export, and an older export opens no date twice", async () => {
  const world = await createWorld();
  await wonByOne(world);
  const saved = await exportItems(world);
  for (const { pk, sk } of await everything(world)) await remove(world.table, { pk, sk });
  await importItems(world, saved);
  await world.pass(WEEK);
  await importItems(world, saved);
  await world.pass(HOUR);
  expect(await eventsOf(world)).toHaveLength(2);
  expect(openCards(world).map(({ content }) => content.includes("**One**"))).toEqual([true]);
});

test("edit changes the card and the start, and of a series only the name carries on", async () => {
  const world = await createWorld();
  const event = await weekly(world);
  const [{ startsAt: date }] = await eventsOf(world);
  await event.run(world.manager, "edit", { name: " Summer cup ", starts: 2 });
  const [{ startsAt }] = await eventsOf(world);
  expect(Math.round((date - startsAt) / HOUR)).toBe(46);
  expect(event.card().content).toMatch(
    RegExp(`Summer cup.*<t:${Math.floor(startsAt / 1000)}`, "s"),
  );
  await world.pass(2 * HOUR);
  expect(event.card().content).toContain("called off");
  await world.pass(WEEK);
  expect((await eventsOf(world))[1]).toMatchObject({ name: "Summer cup", startsAt: date + WEEK });
});

test("edit says why it changes nothing", async () => {
  const world = await createWorld();
  const { one, two, manager } = world;
  const event = await openEvent(world, { players: [one, two] });
  const edit = async (user, values, place) =>
    (await user.run("downfall-event edit", values, place)).message.content;
  expect(await edit(manager, {})).toBe(en.refusals["event-edit"]);
  expect(await edit(manager, { name: "\u200b" })).toBe(en.refusals["event-name"]);
  expect(await edit(one, { name: "Mine" })).toBe(en.refusals["not-organiser"]);
  expect(await edit(manager, { starts: 1 }, manager.dm)).toBe(en.refusals["event-elsewhere"]);
  await event.run(manager, "start");
  expect(await edit(manager, { name: "Late" })).toBe(en.refusals["event-begun"]);
  expect(event.card().content).toContain("Spring cup");
});
