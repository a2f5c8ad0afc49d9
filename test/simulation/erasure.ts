// People share things, and delete their data. After that, nothing of ours may name them.
import { has } from "./people.ts";

/** Posts their stats, or a leaderboard that names others. */
export async function share(world, person, place) {
  const what = world.weather.pick(["stats", "leaderboard"]);
  const screen = await person.run(what, {}, place);
  if (!has(screen, `share-${what}`)) return;
  world.weather.count("played: shared");
  await person.press(screen, `share-${what}`);
}

export function checkErasure({ journal, table, people, discord }) {
  const { world } = discord.standIn;
  // The privacy page's exceptions: a message that one person sees, or is where the bot is no member.
  const editable = [...world.messages.values()].filter(
    ({ onlyFor, channelId }) => !onlyFor && world.place(channelId).kind !== "group",
  );
  for (const { user } of people.filter(({ isErased }) => isErased)) {
    const names = (value) =>
      [user.id, user.dm.id, user.name].some((trace) => JSON.stringify(value).includes(trace));
    for (const [key, item] of table.items) {
      if (names(item)) journal.breach(`erasure: ${key} still names ${user.name}`);
    }
    for (const { id, content, components, attachments } of editable) {
      if (names([content, components, attachments.map(({ description }) => description)]))
        journal.breach(`erasure: message ${id} still names ${user.name}: ${content.slice(0, 120)}`);
    }
  }
}
