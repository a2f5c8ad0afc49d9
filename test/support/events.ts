// Things that organisers and entrants do.

import { createEvent, readEvent } from "../../src/event/kinds/events.ts";
import { join } from "../../src/event/model/entrants.ts";
import { begin, newEvent } from "../../src/event/model/life.ts";
import { eventFiles } from "../../src/event/screens/csv.ts";
import { changePlayer } from "../../src/player/kinds/players.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { en } from "../../src/words/en.ts";
import { green, red } from "./playing.ts";

const eventIdOf = (message) => buttonsOf(message)[0]?.custom_id.split(":")[3].split("/")[0];

/** `by` makes an event, and each of `players` presses Join. */
export async function openEvent(
  world,
  { by = world.manager, players = [], place, ...options } = {},
) {
  const values = { name: "Spring cup", format: "swiss", ...options };
  const { message: card } = await by.run("downfall-event create", values, place);
  for (const player of players) await player.press(card, green);
  const handle = handleOf(world, eventIdOf(card), { by, players, place });
  return { ...handle, card: () => world.discord.message(card.id) };
}

/** An event that its players are in already, for tests of what comes after. It has no card. */
export async function eventUnderWay(
  world,
  { players, name = "Spring cup", format = "swiss", clock = 24 },
) {
  const { manager: by, server, table } = world;
  const act = { id: "1", at: world.clock.now() };
  const plan = {
    ...{ name, format, organiser: personOf(by), startsAt: act.at },
    terms: { mode: "quick", hours: clock, rated: true },
    place: { channel: server.id, server: server.guildId, locale: "en-GB" },
  };
  const event = entering(newEvent({ id: "00000001", idSource: "" }, plan, act), players, act);
  for (const { id } of players) await changePlayer(table, id, (player) => ({ ...player }));
  await createEvent(world.botTable, begin(event, new Map(), act), act.at);
  await world.discord.settle();
  return handleOf(world, event.id, { by, players });
}

const personOf = ({ id, name, locale }) => ({ kind: "person", id, name, locale });

export const entering = (event, users, act) =>
  users.reduce((before, user) => join(before, personOf(user), act), event);

function handleOf(world, id, { by, players, place }) {
  /** Says yes to any question. */
  const run = async (user, command, more, where = place) => {
    const { message } = await user.run(`downfall-event ${command}`, { ...more, event: id }, where);
    return buttonsOf(message).some(red) ? (await user.press(message, red)).message : message;
  };
  const file = async (name) => {
    const { bytes } = (await run(by, "export")).attachments.find((it) => it.filename === name);
    return Buffer.from(bytes).toString();
  };
  // Tests ask often, so this spares the command.
  const rows = async (name) => {
    const files = eventFiles(en, (await readEvent(world.table, id)).event);
    const [header, ...lines] = String(files.find((it) => it.name === name).bytes)
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return lines.map((line) => Object.fromEntries(header.map((column, n) => [column, line[n]])));
  };
  const userOf = (id) => players.find((player) => player.id === id);
  const games = async () =>
    (await rows("games.csv")).map(({ round, game, front, back, winner }) => {
      return {
        round: Number(round),
        id: game,
        front: userOf(front),
        back: userOf(back),
        winner,
        place,
      };
    });
  return {
    id,
    run,
    file,
    games,
    live: async () => (await games()).filter(({ winner }) => !winner),
    standings: () => rows("standings.csv"),
  };
}

export async function startEvent(world, options) {
  const event = await openEvent(world, options);
  await event.run(options.by ?? world.manager, "start");
  return event;
}

export async function deleteData(user) {
  const { message: data } = await user.run("downfall my-data");
  const { message: question } = await user.press(data, (it) => it.custom_id.startsWith("erase"));
  await user.press(question, (button) => button.style === 4);
}
