// Moments in the life of the release that wrote format 1. Each is that release's own export, and
// what Discord held: a line about the moment, a line of users and channels, and then the messages.
// A moment's `sequel` is how that release went on from there. Nothing can write these files again.
import { readdirSync, readFileSync } from "node:fs";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { expect } from "vitest";
import { readArchive } from "../../src/cli/admin/archive.ts";
import { StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { readPlayer } from "../../src/store/players.ts";
import { MINUTE } from "../../src/system/time.ts";
import { matchOf } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

export const FOLDER = "test/fixtures/format-1/moments";

export const MOMENTS = readdirSync(FOLDER).flatMap((file) => file.match(/.*(?=\.chat\.)/) ?? []);

export function linesOf(file) {
  const lines = readFileSync(`${FOLDER}/${file}.jsonl`, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The moment's Discord and time, with an empty table. */
export async function chatAt(name) {
  const [moment, { application, ...people }, ...messages] = linesOf(`${name}.chat`);
  const blank = new StandIn().save();
  const saved = {
    ...blank,
    ...people,
    messages,
    // The users that a world adds for itself are made before its clock is moved. They come after ours.
    lastId: String(BigInt(application.id) + 1000n),
    application: { ...blank.application, ...application },
  };
  const world = await createWorld({ standIn: { saved } });
  const [one, two, three] = people.accounts.slice(2).map(({ id }) => world.discord.user(id));
  const place = (kind) => people.places.find((one) => one.kind === kind);
  Object.assign(world, moment, { one, two, three, server: place("server"), group: place("group") });

  // Ids follow from the time, so this is the old interaction itself, to be delivered again.
  if (moment.last) {
    const { sentAt, command, values } = moment.last;
    world.clock.advance(sentAt - world.clock.now());
    world.again = one.draft.run(command, values);
  }
  world.clock.advance(moment.at - world.clock.now());
  return world;
}

/** The items go in as they are, with no import to mend them. */
export async function worldAt(name) {
  const world = await chatAt(name);
  const { client, name: TableName } = world.table;
  for await (const { item } of readArchive([
    readFileSync(`${FOLDER}/${name}.export.jsonl`, "utf8"),
  ])) {
    await client.send(new PutItemCommand({ TableName, Item: item }));
  }
  return world;
}

/** Plays the live game out, and expects the result and the ratings that the old release came to. */
export async function expectSequel(world) {
  const { sequel, games, table, group } = world;
  await world.pass(2 * MINUTE);
  for (const [user, move] of sequel.moves) {
    await world[user].run("downfall turn", { move, game: games.live }, group);
  }
  if (games.live) expect((await matchOf(world, games.live)).ending).toMatchObject(sequel.ending);
  for (const [user, standing] of Object.entries(sequel.standings)) {
    const { tally, rating } = await readPlayer(table, world[user].id);
    expect({ ...tally, rating: Math.round(rating.rating) }, user).toEqual(standing);
  }
}
