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

const DELETED = 10003;
/** A channel that is gone, hidden from the bot, or closed to it. */
const CLOSED = [DELETED, 50001, 50013];

/** Listens for what Discord refuses. Gives why a message could not be changed, if it could not. */
export function watchRefusals({ discord: { standIn }, scheduler }) {
  const { intercept } = standIn;
  /** The messages on which our last call was refused, and when each channel last refused a search. */
  const refused = new Set();
  const unsearched = new Map();
  /** When a search was last told that a channel is deleted. Only here can such a one come back. */
  const deleted = new Map();

  standIn.intercept = async (call, proceed) => {
    const response = await intercept(call, proceed);
    const [, channel, message] = /^\/channels\/(\d+)\/messages\/?(\d+)?/.exec(call.path) ?? [];
    const code = !response.ok && (await response.clone().json()).code;
    const isClosed = CLOSED.includes(code);
    if (code === DELETED && call.route.startsWith("GET")) deleted.set(channel, scheduler.now());
    if (message) refused[isClosed ? "add" : "delete"](message);
    else if (isClosed && call.route.startsWith("GET")) unsearched.set(channel, scheduler.now());
    return response;
  };

  return ({ id, channelId, sentAt, editedAt }) => {
    if (refused.has(id)) return "a name stays, as its channel was closed to us";
    if (deleted.get(channelId) > (editedAt ?? sentAt)) return "a name stays, in a deleted channel";
    const wasNeverFound = !editedAt && unsearched.get(channelId) > sentAt;
    return wasNeverFound && "a name stays, as we could not look for its message";
  };
}

export function checkErasure({ journal, table, people, discord, excuseFor }) {
  const { world } = discord.standIn;
  // We can never edit a message that one person sees, or one where the bot is no member.
  const editable = [...world.messages.values()].filter(
    ({ onlyFor, channelId }) => !onlyFor && world.place(channelId).kind !== "group",
  );
  for (const { user } of people.filter(({ isErased }) => isErased)) {
    const names = (value) =>
      [user.id, user.dm.id, user.name].some((trace) => JSON.stringify(value).includes(trace));
    for (const [key, item] of table.items) {
      if (names(item)) journal.breach(`erasure: ${key} still names ${user.name}`);
    }
    for (const message of editable) {
      const { id, content, components, attachments } = message;
      if (!names([content, components, attachments.map((it) => it.description)])) continue;
      const excuse = excuseFor(message);
      if (excuse) journal.excuse(excuse, id);
      else journal.breach(`erasure: message ${id} still names ${user.name}: ${content}`);
    }
  }
}
