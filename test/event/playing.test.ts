import { describe, expect, test } from "vitest";
import {
  createMatch,
  ledgerAttributes,
  matchKey,
  readMatch,
} from "../../src/match/kinds/matches.ts";
import { matchIdFrom } from "../../src/match/model/id.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { changePlayer, playerKey, readPlayer } from "../../src/player/kinds/players.ts";
import { update } from "../../src/store/database.ts";
import { DAY, HOUR, MINUTE } from "../../src/system/time.ts";
import { deleteData, eventUnderWay, openEvent, startEvent } from "../support/events.ts";
import { failCalls } from "../support/faults.ts";
import { cutOff } from "../support/outage.ts";
import {
  dmBoard,
  dmBoards,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const publicly = (user) => user.sees().filter(({ onlyFor }) => !onlyFor);
const isRated = async (world, user) => (await readPlayer(world.table, user.id)).ratedAt !== null;

const lastDateOn = (user, { id }) =>
  /fuller tray wins on <t:(\d+)/.exec(dmBoard(user, id).content)[1] * 1000;

async function duel({ start = eventUnderWay, ...options } = {}) {
  const world = await createWorld();
  const event = await start(world, { players: [world.one, world.two], ...options });
  const [game] = await event.games();
  const winner = async () => (await event.games())[0].winner;
  return { world, event, game, winner };
}

describe("an event runs itself", () => {
  test("from one command and one press each, to its podium and another like it", async () => {
    const world = await createWorld();
    const { one, two, three } = world;
    const event = await openEvent(world, { by: one, players: [one, two, three] });
    expect(event.card().content).toMatch(/Quick · 1 day a move · rated · 2 rounds/);
    expect(event.card().content).toMatch(/may last 23 days.*very most, it can last 46 days/);
    expect(event.card().content).toContain("**One**, **Two**, **Three**");
    expect(labels(event.card())).toEqual(["Join", "Leave", "Standings"]);

    await world.pass(48 * HOUR);
    const [first, bye] = await event.games();
    expect(bye).toMatchObject({ id: "", front: three, back: undefined });
    const board = dmBoard(two, first.id);
    expect(board.content).toMatch(/Spring cup.*round 1.*fuller tray wins on <t:/);
    expect(two.notifications.map(({ id }) => id)).toEqual([board.id]);
    expect((await one.run("downfall games")).message.content).toMatch(/Spring cup.*round 1/);
    expect((await event.run(one, "standings")).content).toContain("\nYou are playing **Two");

    await playMoves(world, first, 2);
    await resign(two, first.id);
    expect(await isRated(world, one)).toBe(true);
    expect(labels(dmBoard(one, first.id))).not.toContain("Rematch");
    const [second] = await event.live();
    await resign(three, second.id);
    expect(await event.file("standings.csv")).toBe(
      `\ufeffrank,user,name,points,tiebreak\n1,${one.id},One,2,2\n2,${two.id},Two,1,3\n2,${three.id},Three,1,3\n`,
    );
    expect(await event.file("games.csv")).toContain(`1,${first.id},${one.id},${two.id},front\n`);
    const posts = publicly(one);
    expect(posts[1].content).toContain("**Three** has a bye");
    expect(posts.map(({ content }) => /Round \d|🥇 \S+|wins/.exec(content)?.[0])).toEqual([
      "wins",
      "Round 1",
      "Round 2",
      "wins",
    ]);
    expect(posts[3].content).toMatch(/🥇 \*\*One.*\n🥈 \*\*Two.*\n🥈 \*\*Three/);
    expect((await two.run("downfall stats", { player: one })).message.content).toContain(
      "1 event won",
    );

    await two.press(posts[3], "Run it again");
    const { message: same } = await three.press(posts[3], "Run it again");
    expect(publicly(one)).toHaveLength(5);
    await three.press(same, green);
    expect(publicly(one)[4].content).toMatch(/Spring cup\*\* · held by \*\*Two[\s\S]*\(1 of 256\)/);
  });

  test("a round robin starts every game, over several visits and past a player's limits", async () => {
    const world = await createWorld();
    const players = Array.from({ length: 7 }, (_, n) => world.discord.addUser(`P${n}`));
    const started = { since: world.clock.now(), count: 100 };
    await changePlayer(world.table, players[0].id, (player) => ({ ...player, started }));
    await players[0].run("downfall block", { player: players[1] });
    const event = await eventUnderWay(world, { format: "round-robin", players });
    const games = await event.live();
    expect(games).toHaveLength(21);
    for (const { id, front, back } of games) for (const user of [front, back]) dmBoard(user, id);
    expect(publicly(world.one)).toHaveLength(1);

    const { message: page } = await world.one.press(publicly(world.one)[0], "All pairings");
    const { message: next } = await world.one.press(page, "Next");
    expect(next).toMatchObject({ id: page.id, content: expect.stringContaining("page 2 of 3") });
    expect((await world.one.pick(next, games[10].id)).message.content).toContain(games[10].id);
  });

  test("tells operators while its games cannot be made, and makes them once it can", async () => {
    const world = await createWorld();
    const mend = failCalls(world.botTable, ({ input }) => input.Item?.sk === "match");
    const event = await eventUnderWay(world, { players: [world.one, world.two] });
    const status = async () => (await world.operator.run("downfall-admin status")).message.content;
    expect(await status()).toContain(`Event ${event.id}: 1 game to start`);
    expect(world.failures.splice(0)).not.toEqual([]);
    mend();
    await world.pass(5 * MINUTE);
    dmBoard(world.one, (await event.live())[0].id);
    expect(await status()).toBe("Nothing is owed.");
  });

  test("is called off with fewer than two entrants", async () => {
    const world = await createWorld();
    const event = await openEvent(world, { players: [world.one], starts: 1 });
    expect((await event.run(world.manager, "start")).content).toContain("needs two players");
    await world.pass(HOUR);
    expect(event.card().content).toContain("called off");
    expect(labels(event.card())).toEqual(["Standings"]);
  });

  test("goes on when its channel is gone, and when a game's id is taken", async () => {
    const world = await createWorld();
    const { one, two } = world;
    const place = world.discord.addChannel(world.server, "doomed");
    const event = await openEvent(world, { players: [one, two], place, starts: 1 });
    const other = await matchOf(world, (await startGame(world)).id);
    await createMatch(world.table, { ...other, id: matchIdFrom(`${event.id}/1/0/1`) });
    world.discord.deleteChannel(place);
    await world.pass(HOUR);
    const { components } = await event.run(one, "standings", {}, one.dm);
    await resign(two, components[0].components[0].options[0].value);
    expect((await event.run(one, "standings", {}, one.dm)).content).toContain("**One** · 1 pt");
  });
});

describe("it waits for nobody", () => {
  test("a player who never moves loses unrated, even if away, and is paired no more", async () => {
    const world = await createWorld();
    const { one, two, three } = world;
    const event = await eventUnderWay(world, { players: [one, two, three] });
    await one.run("downfall away", { days: 5 });
    await world.pass(DAY + MINUTE);
    const [first, , second] = await event.games();
    expect(first).toMatchObject({ front: one, winner: "back" });
    expect([second.front, second.back]).not.toContain(one);
    expect(dmBoard(two, first.id).content).toMatch(/You won[\s\S]*unrated/);
    expect(await isRated(world, two)).toBe(false);
    expect((await event.run(one, "join")).content).toContain("has begun");
  });

  test("a player who cannot be reached loses unrated, and is not spared", async () => {
    const { world, game, winner } = await duel({ clock: 1 });
    await playMoves(world, game, 2);
    world.discord.removeBot(world.server);
    await world.pass(2 * HOUR);
    world.discord.inviteBot(world.server);
    expect(await winner()).toBe("back");
    expect(await readPlayer(world.table, game.front.id)).toMatchObject({
      ratedAt: null,
      sparedAt: null,
    });
  });

  test("a slow game goes to the fuller tray on the date that its board gives", async () => {
    const { world, game, winner } = await duel({ clock: 1 });
    const date = lastDateOn(game.front, game);
    for (const user of [game.front, game.back])
      await user.run("downfall settings", { animation: false });
    const trays = async () =>
      Object.values(gameOf(await matchOf(world, game.id)).faces).map(({ tray }) => tray.length);
    while (new Set(await trays()).size === 1) await playMoves(world, game, 1);
    // Nobody is asked to move again, so the move's own clock is put beyond that date.
    const { ledger } = await readMatch(world.table, game.id);
    const timer = { ...ledger.timer, remindAt: date + HOUR, deadline: date + 2 * HOUR };
    await update(world.table, matchKey(game.id), { set: ledgerAttributes({ ...ledger, timer }) });
    await world.pass(date - world.clock.now() - MINUTE);
    expect(await winner()).toBe("");
    await world.pass(2 * MINUTE);
    const [front, back] = await trays();
    expect(await winner()).toBe(front > back ? "front" : "back");
    expect(await isRated(world, game.front)).toBe(false);
  });

  test("an extension moves that date for the rest of the game", async () => {
    const { world, game } = await duel({ clock: 1 });
    const date = lastDateOn(game.front, game);
    await world.operator.run("downfall-admin extend", { hours: 48 });
    expect(lastDateOn(game.back, game)).toBe(date + 48 * HOUR);
    await playMoves(world, game, 2);
    expect(lastDateOn(game.front, game)).toBe(date + 48 * HOUR);
  });

  test("and so does an outage, in which no board could be sent", async () => {
    const world = await createWorld();
    const restore = cutOff(world);
    const event = await eventUnderWay(world, { players: [world.one, world.two], clock: 1 });
    await world.pass(DAY);
    restore();
    const [game] = await event.games();
    expect(game.winner).toBe("");
    while (dmBoards(game.front, game.id).length === 0) await world.pass(5 * MINUTE);
    await playMoves(world, game, 2);
    expect(lastDateOn(game.front, game) - world.clock.now()).toBeGreaterThan(21 * HOUR);
  });

  test("a result reaches the event though a player's record is damaged", async () => {
    const { world, game, winner } = await duel();
    await playMoves(world, game, 2);
    await update(world.table, playerKey(game.back.id), { set: { data: "{" } });
    await resign(game.front, game.id);
    expect(await winner()).toBe("back");
    expect(world.failures.splice(0)).not.toEqual([]);
  });

  test("leaving resigns, after a question", async () => {
    const { world, event, game, winner } = await duel({ start: startEvent });
    await playMoves(world, game, 2);
    const { message: question } = await game.front.press(event.card(), "Leave");
    expect(await winner()).toBe("");
    await game.front.press(question, "Leave for good");
    expect(await winner()).toBe("back");
    expect(await isRated(world, game.back)).toBe(true);
  });

  test("being removed forfeits unrated, and an event with nobody to pair says why", async () => {
    const world = await createWorld();
    const { one, two, three, manager } = world;
    const event = await eventUnderWay(world, { players: [one, two, three] });
    const [game] = await event.live();
    await playMoves(world, game, 2);
    await event.run(three, "leave");
    await event.run(manager, "remove", { player: two });
    expect(dmBoard(two, game.id).content).toMatch(/You lost[\s\S]*removed from the event/);
    expect(await isRated(world, one)).toBe(false);
    expect(publicly(one).at(-1).content).toContain("ended early");
  });

  test("a stopped game is a draw, which a knockout replays with seats swapped", async () => {
    const { world, event, game } = await duel({ format: "knockout" });
    const end = await world.manager.run("downfall-admin end", { game: game.id, reason: "Stuck" });
    expect(end.message.content).toContain("an unrated draw, there and in their stats");
    const [first, replay] = await event.games();
    expect([first.winner, replay.front, replay.round]).toEqual(["draw", game.back, 1]);
    expect((await event.run(world.one, "standings")).content).toMatch(
      /Final\nYou are \*\*seed 1\*\* of 2\.[\s\S]*\(1\) v .*\(2\) · ½–½ · replay in play/,
    );
    await resign(world.two, replay.id);
    expect((await event.run(world.one, "standings")).content).toContain("(2) · ½–½ · 1–0");
  });

  test("a cancelled event's games go on as ordinary ones", async () => {
    const { world, event, game } = await duel();
    await event.run(world.manager, "cancel");
    expect(dmBoard(game.front, game.id).content).not.toContain("Spring cup");
    await game.front.run("downfall away", { days: 2 });
    await world.pass(2 * DAY);
    expect((await matchOf(world, game.id)).ending).toBeNull();
    await resign(game.front, game.id);
    expect((await matchOf(world, game.id)).ending.aborted).toBe(true);
  });
});

test("deleting one's data resigns, and leaves no trace in the table or the posts", async () => {
  const world = await createWorld();
  const { two, three } = world;
  const gone = world.discord.addUser("Leaver");
  const event = await startEvent(world, { by: gone, players: [gone, two, three] });
  const barred = await openEvent(world, { players: [gone] });
  await barred.run(world.manager, "remove", { player: gone });
  const [{ bytes }] = (await gone.run("downfall my-data")).message.attachments;
  const { events } = JSON.parse(Buffer.from(bytes).toString());
  expect(events).toHaveLength(2);
  expect(events.find(({ id }) => id === event.id)).toMatchObject({
    held: true,
    entrant: { name: "Leaver" },
  });

  await deleteData(gone);
  await world.pass(5 * MINUTE);
  expect(JSON.stringify(await everything(world))).not.toMatch(new RegExp(`${gone.id}|Leaver`));
  expect(JSON.stringify(publicly(two).map(({ content }) => content))).not.toContain("Leaver");
  expect((await event.run(two, "standings")).content).toMatch(
    /playing \*\*Three[\s\S]*former player/,
  );
});
