// Moments in the life of a release. Each is that release's own export, and what Discord held: a line
// about the moment, a line of users and channels, and then the messages. A moment's `sequel` is how
// that release went on from there. Nothing can write these files again.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { Level } from "level";
import { expect, onTestFinished, vi } from "vitest";
import { readArchive } from "../../src/cli/admin/archive.ts";
import { check, restoreAll } from "../../src/cli/admin/import.ts";
import { engineOnDisk } from "../../src/host/engine.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { MINUTE } from "../../src/system/time.ts";
import { redeploy } from "../failures/service.ts";
import { testTable } from "../support/database.ts";
import { newFolder } from "../support/disk.ts";
import { matchOf, resign } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

const PLAYERS = ["One", "Two", "Three", "Four", "Five"];

/** The moments that are frozen in one format, and three ways to bring each back. */
export function momentsOf(format) {
  const folder = `test/fixtures/format-${format}/moments`;
  const textOf = (file) => readFileSync(`${folder}/${file}.jsonl`, "utf8");
  const linesOf = (file) =>
    textOf(file)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const chatAt = (name) => worldWithChat(linesOf(`${name}.chat`));

  return {
    names: readdirSync(folder).flatMap((file) => file.match(/.*(?=\.chat\.)/) ?? []),

    /** The items go in as they are, with no import to mend them. */
    async worldAt(name) {
      const world = await chatAt(name);
      const { client, name: TableName } = world.table;
      for await (const { item } of readArchive([textOf(`${name}.export`)])) {
        await client.send(new PutItemCommand({ TableName, Item: item }));
      }
      return world;
    },

    /** Expects the import to take every item, and to warn of none. */
    async importedAt(name) {
      const world = await chatAt(name);
      const warn = vi.spyOn(console, "error");
      onTestFinished(() => warn.mockRestore());
      const checked = await check(`${folder}/${name}.export.jsonl`);
      expect(warn.mock.calls.flat().join("\n")).not.toContain("Warning");
      const counts = await restoreAll(world.table, checked, world.clock.now());
      expect(counts).toMatchObject({ added: linesOf(`${name}.export`).at(-1).items });
      return world;
    },

    async inFolderAt(name) {
      const data = newFolder();
      const level = new Level(join(data, "table"));
      await level.batch(
        linesOf(`${name}.folder`).map(([key, value]) => ({ type: "put", key, value })),
      );
      await level.close();
      const engine = await engineOnDisk(data);
      onTestFinished(() => engine.close());

      const world = await chatAt(name);
      world.table = testTable("downfall", engine);
      await redeploy(world, { table: testTable("downfall", engine) });
      return world;
    },
  };
}

/** The moment's Discord and time, with an empty table. */
async function worldWithChat([moment, { application, ...people }, ...messages]) {
  const blank = new StandIn().save();
  const saved = {
    ...blank,
    ...people,
    // The files' bytes were not frozen.
    messages: messages.map((message) => ({ ...message, attachments: [] })),
    // The users that a world adds for itself are made before its clock is moved. They come after ours.
    lastId: String(BigInt(application.id) + 1000n),
    application: { ...blank.application, ...application },
  };
  const world = await createWorld({ standIn: { saved } });
  for (const { id, name } of people.accounts) {
    if (PLAYERS.includes(name)) world[name.toLowerCase()] = world.discord.user(id);
  }
  const place = (kind) => people.places.find((one) => one.kind === kind);
  Object.assign(world, moment, { server: place("server"), group: place("group") });

  // Ids follow from the time, so this is the old interaction itself, to be delivered again.
  if (moment.last) {
    const { sentAt, command, values } = moment.last;
    world.clock.advance(sentAt - world.clock.now());
    world.again = world.one.draft.run(command, values);
  }
  world.clock.advance(moment.at - world.clock.now());
  return world;
}

/** The two files that the moment's event exports now, without a byte-order mark. */
export async function eventFiles({ manager, event }) {
  const { message } = await manager.run("downfall-event export", { event: event.id });
  const textOf = (name) =>
    new TextDecoder().decode(message.attachments.find(({ filename }) => filename === name).bytes);
  return { standings: textOf("standings.csv"), games: textOf("games.csv") };
}

/** Plays the live games out, and expects the results and the ratings that the old release came to. */
export async function expectSequel(world) {
  const { sequel, games, table, group } = world;
  await world.pass(2 * MINUTE);
  for (const [user, move] of sequel.moves) {
    await world[user].run("downfall turn", { move, game: games.live }, group);
  }
  for (const [user, game] of sequel.resignations ?? []) await resign(world[user], game);

  if (games.live) expect((await matchOf(world, games.live)).ending).toMatchObject(sequel.ending);
  if (sequel.games) expect((await eventFiles(world)).games).toBe(sequel.games);
  for (const [user, standing] of Object.entries(sequel.standings)) {
    const { tally, rating } = await readPlayer(table, world[user].id);
    expect({ ...tally, rating: Math.round(rating.rating) }, user).toEqual(standing);
  }
}

export async function expectMyData(world) {
  const earlier = Object.entries(world.myData);
  expect(earlier).not.toEqual([]);
  for (const [user, before] of earlier) {
    const { attachments } = (await world[user].run("downfall my-data")).message;
    expect(JSON.parse(Buffer.from(attachments[0].bytes))).toMatchObject(before);
  }
}
