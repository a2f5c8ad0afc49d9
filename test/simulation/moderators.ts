// What moderators do to the bot's servers and threads, without a word to it, and whom they ban.
import { placeOf } from "../../src/match/model/match.ts";
import { peopleIn } from "../../src/match/model/occupant.ts";
import { HOUR, MINUTE } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { createPerson } from "./people.ts";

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

/** A manager bans someone now and then, for a while. No game of theirs may begin there meanwhile. */
export function addBans(world, servers) {
  const { scheduler, weather, journal } = world;
  const manager = createPerson(world, "Moderator", { permissions: 32n });
  /** From when the manager was told that it was done, to when they first asked to lift it. */
  const bans = [];
  let isBusy = false;

  async function banForAWhile(user, server) {
    const order = (command, answer, onSent = () => {}) =>
      manager.insist(
        async () => {
          await world.mayAct();
          while (world.isBotRemoved) await scheduler.sleep(MINUTE);
          onSent();
          return manager.send(manager.user.draft.run(command, { player: user }, server));
        },
        ({ content }) => content === answer({ player: `<@${user.id}>` }),
      );
    await order("downfall-admin ban", en.bans.done);
    const ban = { user: user.id, server: server.guildId, from: scheduler.now(), to: Infinity };
    bans.push(ban);
    weather.count("played: a ban");
    await scheduler.sleep(weather.between(5 * MINUTE, 2 * HOUR));
    await order("downfall-admin unban", en.bans.lifted, () => {
      ban.to = Math.min(ban.to, scheduler.now());
    });
  }

  return {
    /** Comes as this person is about to start something, so that the two meet. */
    consider({ user }, place) {
      const server = servers.find(({ guildId }) => guildId === place.guildId);
      if (!server || isBusy || !weather.seldom("played: a ban", 0.05)) return;
      isBusy = true;
      void banForAWhile(user, server).then(() => {
        isBusy = false;
      });
    },

    check(games) {
      for (const { id, versions } of games) {
        const match = versions.find(({ kind }) => kind === "started");
        // An event's game is made by the worker, which also ends it.
        if (!["challenge", "rematch"].includes(match.origin.kind)) continue;
        const isBarred = ({ user, server, from, to }) =>
          placeOf(match).server === server &&
          peopleIn(match).some((person) => person.id === user) &&
          match.startedAt > from &&
          match.writtenAt < to;
        if (bans.some(isBarred)) journal.breach(`bans: ${id} began with a banned player`);
      }
    },
  };
}
