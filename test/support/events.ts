// Things that organisers and entrants do.
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { green } from "./playing.ts";

const eventIdOf = (message) => buttonsOf(message)[0]?.custom_id.split(":")[3].split("/")[0];

/** `by` makes an event, and each of `players` presses Join. */
export async function openEvent(
  world,
  { by = world.manager, players = [], place, ...options } = {},
) {
  const values = { name: "Spring cup", format: "swiss", ...options };
  const { message: card } = await by.run("downfall-event create", values, place);
  for (const player of players) await player.press(card, green);
  const id = eventIdOf(card);
  const run = async (user, command, more, where = place) =>
    (await user.run(`downfall-event ${command}`, { ...more, event: id }, where)).message;
  const file = async (name) => {
    const { bytes } = (await run(by, "export")).attachments.find((it) => it.filename === name);
    return Buffer.from(bytes).toString();
  };
  const rows = async (name) => {
    const [header, ...lines] = (await file(name))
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
    card: () => world.discord.message(card.id),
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
