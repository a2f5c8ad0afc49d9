// The fixture is what a table and a chat held in format 1. It never changes: later formats add theirs.
import { readFileSync } from "node:fs";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, onTestFinished, test } from "vitest";
import { readArchive } from "../../src/cli/admin/archive.ts";
import { RULES } from "../../src/game/rules.ts";
import { readMatch } from "../../src/match/kinds/matches.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { readVersus } from "../../src/ranking/kinds.ts";
import { DAY } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import chat from "../fixtures/format-1/chat.json" with { type: "json" };
import { dmBoard, matchOf, nextMove } from "../support/playing.ts";
import { createWorld, testClock } from "../support/world.ts";

const EXPORT = readFileSync("test/fixtures/format-1/export.jsonl", "utf8");
const { games, messages } = chat;

/** A Discord that still has the old users, channels and messages. */
function oldDiscord() {
  const saved = new StandIn({ clock: testClock() }).save();
  const users = Object.entries(chat.users).map(([name, ids]) => ({ name, ...ids }));
  const row = (buttons) => ({
    type: 1,
    components: buttons.map((custom_id) => ({ type: 2, style: 2, custom_id })),
  });
  return {
    ...saved,
    accounts: [
      ...saved.accounts,
      ...users.map((user) => ({ ...user, bot: false, permissions: "0", locale: "en-US" })),
    ],
    places: [
      { ...chat.server, kind: "server", name: "general", locale: "en-US" },
      ...saved.places,
      ...users.map(({ id, dmId, name }) => ({ id: dmId, kind: "dm", name, recipient: id })),
    ],
    messages: Object.values(messages).map(({ id, channelId, onlyFor, buttons }) => ({
      ...{ id, channelId, onlyFor, flags: onlyFor ? 64 : 0, sentAt: chat.at },
      ...{ content: "", embeds: [], attachments: [], pings: [], components: [row(buttons)] },
    })),
  };
}

/** The items go in as they are, with no import to mend them. */
async function oldWorld() {
  const world = await createWorld({ standIn: { saved: oldDiscord() } });
  const { table, discord, clock } = world;
  clock.advance(chat.at - clock.now());
  for await (const { item } of readArchive([EXPORT])) {
    await table.client.send(new PutItemCommand({ TableName: table.name, Item: item }));
  }
  const [one, two, three] = Object.values(chat.users).map(({ id }) => discord.user(id));
  const press = (user, { id, buttons }, name) =>
    user.forge(
      discord.message(id),
      buttons.find((button) => button.startsWith(`${name}:`)),
    );
  return Object.assign(world, { one, two, three, press });
}

test("a live game plays on from its old buttons to the end, by the rules in its record", async () => {
  const world = await oldWorld();
  const { one, two, table } = world;
  const game = { id: games.live, front: one, back: two };
  const { record } = await matchOf(world, game.id);
  const { quick } = RULES;
  RULES.quick = { ...quick, perColour: 5, turnLimit: record.moves.length + 1 };
  onTestFinished(() => Object.assign(RULES, { quick }));

  await world.press(one, messages.preview, "play");
  expect(two.notifications).toEqual([dmBoard(two, game.id)]);
  expect(world.discord.message(messages.waitersBoard.id)).toBeUndefined();

  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  // The rest is played with the same old button, given the version and the move of the day.
  for (let next = await nextMove(world, game); next; next = await nextMove(world, game)) {
    const opponent = next.user === one ? two : one;
    const told = opponent.notifications.length;
    const { version } = await matchOf(world, game.id);
    await next.user.forge(dmBoard(next.user, game.id), `play:${game.id}:${version}:${next.move}`);
    expect(opponent.notifications).toHaveLength(told + 1);
  }
  const match = await matchOf(world, game.id);
  expect(match.record).toMatchObject({ rules: record.rules, offsets: record.offsets });
  expect(match.record.moves.slice(0, record.moves.length)).toEqual(record.moves);
  expect(match.ending.reason).toBe("finished");
  expect(gameOf(match).faces[match.ending.winner].tray).toHaveLength(3);

  const played = ({ wins, losses, draws }) => wins + losses + draws;
  expect(played((await readPlayer(table, one.id)).tally)).toBe(2);
  expect(played(await readVersus(table, two.id, one.id))).toBe(2);
});

test("the controls on old boards and cards still do their jobs", async () => {
  const { one, two, three, discord } = await oldWorld();
  const { moversBoard, waitersBoard, liveCard, finalBoard, soloBoard } = messages;
  const refusals = [en.refusals.unknown, en.refusals.damaged, en.refusals["not-a-player"]];
  const tried = new Set();
  const screens = [
    [three, soloBoard],
    [one, moversBoard],
    [two, waitersBoard],
    [two, liveCard],
    [one, finalBoard],
  ].map(([user, old]) => ({ ...old, user, message: discord.message(old.id) }));
  for (const { user, message, buttons, menus } of screens) {
    for (const control of [...menus, ...buttons.map((button) => ({ id: button }))]) {
      const [name] = control.id.split(":");
      if (tried.has(name)) continue;
      tried.add(name);
      const outcome = await user.forge(message, control.id, control.value && [control.value]);
      expect(outcome.failure, name).toBeUndefined();
      expect(refusals, name).not.toContain(outcome.message.content);
    }
  }
  expect([...tried]).toEqual(expect.arrayContaining(["preview", "wheel", "board", "rematch"]));
});

test("an old challenge, solo game, history, setting and extension all hold", async () => {
  const world = await oldWorld();
  const { one, three, operator } = world;
  await world.sweep();
  expect(world.discord.calls).toEqual([]);

  await world.press(one, messages.challengeCard, "accept");
  expect(await matchOf(world, games.challenge)).toMatchObject({ kind: "started" });
  // Their DMs are turned off, so they are told in the channel.
  expect(three.notifications).toMatchObject([{ channelId: chat.server.id }]);

  const before = (await matchOf(world, games.solo)).record.moves.length;
  const { move } = await nextMove(world, { id: games.solo });
  await three.run("downfall turn", { move, game: games.solo });
  expect((await matchOf(world, games.solo)).record.moves).toHaveLength(before + 2);

  const said = async (user, ...command) => (await user.run(...command)).message.content;
  const list = (await one.run("downfall games")).message;
  const history = await one.press(list, ({ custom_id }) => custom_id.startsWith("history:"));
  expect(history.message.content).toContain(games.finished);
  expect(await said(operator, "downfall-admin inspect", { game: games.live })).toContain(
    "Looked at",
  );

  const { match, ledger } = await readMatch(world.table, games.live);
  await world.pass(3 * DAY);
  expect(ledger.timer.deadline).toBe(match.turn.since + 4 * DAY);
  expect((await readMatch(world.table, games.live)).ledger.timer).toEqual(ledger.timer);
});
