// What moderators do to the bot's servers and threads, without a word to it.
import { HOUR, MINUTE } from "../../src/system/time.ts";

export function createModerators(world, standIn) {
  const { scheduler, weather } = world;
  const servers = [];
  const archived = new Set();
  /** While the bot is in no server: the time for which nobody can be sent a DM. */
  let removal = null;

  function removeOrInviteBot() {
    const isRemoved = weather.lasts("discord: bot removed", 5 * MINUTE, 3 * HOUR);
    world.isBotRemoved = isRemoved;
    if (isRemoved && !removal) {
      removal = { from: scheduler.now(), to: Number.POSITIVE_INFINITY, code: 50278 };
      for (const person of world.people) person.deaf.push(removal);
      // People have the app on their own accounts, so they can play on.
      const installedBy = world.people.map(({ user }) => user);
      for (const server of servers) standIn.removeBot(server, { installedBy });
    } else if (!isRemoved && removal) {
      removal.to = scheduler.now();
      removal = null;
      for (const server of servers) standIn.inviteBot(server);
    }
  }

  return {
    addServer() {
      servers.push(standIn.addServer());
      return servers.at(-1);
    },

    /** A person who comes to a thread opens it again, so only the bot's calls find it archived. */
    visited: (channel) => archived.delete(channel),

    /** Makes one of the bot's calls to a channel, after whatever has been done to it. */
    async around(channel, call) {
      removeOrInviteBot();
      const place = standIn.place(channel);
      if (!place.thread) return call();
      if (archived.has(channel) || weather.strikes("discord: thread archived")) {
        standIn.archiveThread(place);
      }
      const response = await call();
      archived[place.thread.archived ? "add" : "delete"](channel);
      standIn.reopenThread(place);
      return response;
    },
  };
}
