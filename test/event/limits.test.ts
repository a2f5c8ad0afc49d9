import { describe, expect, test } from "vitest";
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { changeEvent, eventKey, readEvent } from "../../src/event/kinds/events.ts";
import { withdraw } from "../../src/event/model/entrants.ts";
import { latestRound } from "../../src/event/model/event.ts";
import { postsOf } from "../../src/event/model/ledger.ts";
import { eventFiles } from "../../src/event/screens/csv.ts";
import { eventsScreen } from "../../src/event/screens/list.ts";
import { postOf } from "../../src/event/screens/posts.ts";
import { roundScreen, standingsScreen } from "../../src/event/screens/standings.ts";
import { newPlayer } from "../../src/player/model/player.ts";
import { update } from "../../src/store/database.ts";
import { en } from "../../src/words/en.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { entering, eventUnderWay, openEvent, startEvent } from "../support/events.ts";
import { green, playMoves, red, resign } from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";
import { ACT, begun, gathered, playOut } from "./events.ts";

const { refusals } = en;
const create = async (user, values, place) =>
  (await user.run("downfall-event create", { name: "Cup", format: "swiss", ...values }, place))
    .message.content;

describe("limits", () => {
  test("an event needs a name, a server, and a channel where the bot can post", async () => {
    const world = await createWorld();
    const { one, discord, server } = world;
    expect(await create(one, { name: "\u202e" })).toBe(refusals["event-name"]);
    expect(await create(one, { format: "knockout", rounds: 3 })).toBe(refusals["event-rounds"]);
    expect(await create(one, {}, one.dm)).toBe(refusals["event-outside-server"]);
    discord.deny(server, "SendMessages");
    expect(await create(one)).toContain("**Send Messages**");
    expect(await everything(world)).toEqual([]);
  });

  test("ten in a server, one for an organiser and three for a player, even all at once", async () => {
    const world = await createWorld();
    const { one, two, manager } = world;
    const pair = await Promise.all([create(one), create(one)]);
    expect(pair.filter((said) => said === refusals["organiser-events"])).toHaveLength(1);
    const events = [];
    while (events.length < 9) events.push(await openEvent(world));
    expect(await create(manager)).toBe(refusals["server-events"]);
    await one.press((await one.run("downfall-event cancel")).message, red);
    expect(await create(one)).toContain("Entrants");

    const join = async (event) => (await two.press(event.card(), green)).message.content;
    const answers = await Promise.all(events.slice(0, 4).map(join));
    expect(answers.filter((said) => said === refusals["player-events"])).toHaveLength(1);
    expect((await two.run("downfall-event leave")).message.content).toBe(refusals["which-event"]);
    await events[answers.findIndex((said) => said.includes("You are in "))].run(two, "leave");
    expect(await join(events[8])).toContain("You are in **Spring cup**");
  });

  test("four who press Join together for three places fill a round robin, once each", async () => {
    const world = await createWorld();
    const event = await openEvent(world, { format: "round-robin" });
    const users = Array.from({ length: 17 }, (_, n) => world.discord.addUser(`P${n}`));
    const stored = await readEvent(world.table, event.id);
    await changeEvent(world.table, stored, { at: 0 }, (one) => entering(one, users.slice(4), ACT));
    const answers = await Promise.all(
      users.slice(0, 4).map((user) => user.press(event.card(), green)),
    );
    expect(
      answers.filter(({ message }) => message.content === refusals["event-full"]),
    ).toHaveLength(1);
    expect(event.card().content).toContain("(16 of 16)");
  });

  test("only an organiser or a manager runs it, and after the start not one who plays", async () => {
    const world = await createWorld();
    const { one, two, three, manager } = world;
    const event = await openEvent(world, { by: one, players: [one, two, three, manager] });
    for (const [command, more] of [["start"], ["cancel"], ["remove", { player: one }]]) {
      expect((await event.run(two, command, more)).content).toBe(refusals["not-organiser"]);
    }
    await event.run(one, "remove", { player: three });
    expect((await event.run(three, "join")).content).toBe(refusals["event-barred"]);
    await event.run(manager, "start");
    await event.run(manager, "leave");
    const [{ id: game }] = await event.live();
    const end = await manager.run("downfall-admin end", { game, reason: "Mine" });
    expect(end.message.content).toBe(refusals["own-event"]);
    for (const user of [one, manager]) {
      expect((await event.run(user, "cancel")).content).toBe(refusals["own-event"]);
      expect((await event.run(user, "remove", { player: two })).content).toBe(
        refusals["own-event"],
      );
    }
  });
});

test("to an outsider, an event in a private channel is the same as none at all", async () => {
  const world = await createWorld();
  const { one, two, three, manager, discord, server } = world;
  const place = discord.addChannel(server, "secret", { members: [one, two, three, manager] });
  const { message: own } = await three.run("downfall rules");

  /** All that `three` is told in the open channel, by every command and control of events. */
  async function probe(event, game) {
    const said = [];
    const note = (outcome) => {
      const { content, components, attachments } = outcome.choices ? {} : outcome.message;
      said.push(outcome.choices ?? [content, components, attachments]);
    };
    note(await three.run("downfall-event list"));
    note(await three.run("downfall lobby"));
    for (const name of ["watch", "replay"]) note(await three.forge(own, `${name}:${game}:1:`));
    for (const { name, options } of COMMANDS.filter(({ options }) => options.event)) {
      const values = options.player ? { player: one } : {};
      for (const given of [{}, { event }, { event: "Hush" }])
        note(await three.run(name, { ...values, ...given }));
      note(await three.autocomplete(name, { ...values, event: "" }));
    }
    for (const name of CONTROLS.filter((it) => it.startsWith("event-"))) {
      note(await three.forge(own, `${name}:::${event}/1`, [name === "event-game" ? game : event]));
    }
    return said;
  }

  await manager.run("downfall-admin setup", { channel: place });
  const before = await probe("00000000", "00000000");
  const event = await startEvent(world, { name: "Hush", by: one, players: [one, two], place });
  const [game] = await event.live();
  expect(await probe(event.id, game.id)).toEqual(before);
  for (const [user, where] of [
    [three, place],
    [two, two.dm],
    [manager, server],
  ]) {
    expect((await user.run("downfall-event list", {}, where)).message.content).toContain("Hush");
    const table = await event.run(user, "standings", {}, where);
    expect((await user.pick(table, game.id)).message.content).toContain(game.id);
  }

  expect((await three.run("downfall lobby", {}, place)).message.content).toContain("Hush");
  await resign(one, game.id, place);
  const { message: watched } = await manager.pick(
    await event.run(manager, "standings", {}, server),
    game.id,
  );
  expect((await manager.press(watched, "Replay")).message.attachments).not.toEqual([]);

  const open = await openEvent(world);
  const { message } = await three.forge(own, `event-game:::${open.id}`, [game.id]);
  expect(message.content).toBe(refusals["game-not-made"]);

  await update(world.table, eventKey(event.id), { set: { data: "{" } });
  const { message: hidden } = await three.forge(own, `event-standings:::${event.id}`);
  expect(hidden.content).toBe(refusals["no-such-event"]);
  expect((await event.run(two, "standings")).content).toBe(refusals.damaged);
  expect(world.failures.splice(0)).toHaveLength(2);
});

describe("names stay text", () => {
  test("and the longest fit a game's board and an admin's look at it", async () => {
    const world = await createWorld();
    const players = [1, 2].map(() => world.discord.addUser(`\u05d0${"*".repeat(31)}`));
    for (const user of [...players, world.operator]) user.locale = "fr";
    const event = await eventUnderWay(world, { players, name: "*".repeat(60) });
    const [game] = await event.live();
    await playMoves(world, game, 8);
    const said = async (user, ...command) => (await user.run(...command)).message.content;
    const look = () => said(world.operator, "downfall-admin inspect", { game: game.id });
    for (const _ of [1, 2]) await look();
    await world.operator.run("downfall-admin end", { game: game.id, reason: "*".repeat(200) });
    const board = await said(game.front, "downfall board", { game: game.id });
    for (const text of [await look(), board]) expect(text).toContain("\\*".repeat(60));
  });

  test("in a spreadsheet", () => {
    const names = ["=1+1", '@a,"b"', "+1", "-1", "a;=1+1;", "\u202e=Zoé"];
    const event = gathered("swiss", 6, { name: (n) => names[n] ?? "" });
    const lines = Buffer.from(eventFiles(en, event)[0].bytes).toString().split("\n");
    expect(lines.slice(0, 7)).toEqual([
      "\ufeffrank,user,name,points,tiebreak",
      "1,0,'=1+1,0,0",
      `1,1,"'@a,""b""",0,0`,
      "1,2,'+1,0,0",
      "1,3,'-1,0,0",
      `1,4,"a;'=1+1;",0,0`,
      "1,5,'=Zoé,0,0",
    ]);
  });

  test.each(["round-robin", "swiss", "knockout"])(
    "and the longest fit every screen of a %s",
    (format) => {
      const name = (n) =>
        Number.isInteger(n) ? `\u05d0${"*".repeat(31)}` : `@everyone${"_".repeat(51)}`;
      const start = withdraw(
        begun(format, format === "round-robin" ? 16 : 33, { name }),
        "1",
        "left",
        ACT,
      );
      for (const [code, { locales }] of Object.entries(LANGUAGES)) {
        const [locale] = locales;
        const words = wordsIn(code);
        const reader = { words, player: newPlayer("0"), now: 0 };
        for (const state of [
          gathered(format, 16, { name }),
          start,
          playOut(start, 1, { going: 0.4 }),
        ]) {
          const event = { ...state, card: "1", place: { ...state.place, locale } };
          const messages = [
            ...postsOf(event).map((post) => postOf(event, post)),
            ...[1, 2].flatMap((round) => roundScreen(reader, event, round, round)),
            roundScreen(reader, event, latestRound(event)),
            standingsScreen(reader, event),
            eventsScreen(words, Array(30).fill(event)),
          ];
          for (const { content } of messages) {
            expect(content.length).toBeLessThanOrEqual(2000);
            expect(content).not.toMatch(/@everyone|__/);
          }
        }
      }
    },
  );
});
