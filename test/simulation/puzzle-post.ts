// A server with the daily puzzle, and the promises about it.
import { timeOf } from "../../src/discord/snowflake.ts";
import { dayAt } from "../../src/player/model/puzzles.ts";
import { MINUTE } from "../../src/system/time.ts";
import { dayOn } from "../support/puzzling.ts";

export function addDailyPost({ discord, scheduler, journal, weather }) {
  const server = discord.standIn.addServer();
  const manager = discord.standIn.addUser("Manager", { permissions: 32n });
  /** By day, the id of its post. */
  const posted = new Map();

  discord.onChange((message) => {
    if (message.channelId !== server.id || message.origin) return;
    const day = dayOn(message);
    if ((posted.get(day) ?? message.id) !== message.id) journal.breach(`puzzle: ${day} came twice`);
    // A call may be on its way at midnight.
    if (day < dayAt(timeOf(message.id) - MINUTE) || day > dayAt(timeOf(message.id)))
      journal.breach(`puzzle: ${day} came on another day`);
    if (message.pings.length > 0 || !(message.flags & 4096))
      journal.breach(`puzzle: ${day} notified someone`);
    posted.set(day, message.id);
    weather.count("played: daily puzzle posted");
  });

  return {
    /** A storm may have taken the channel away, which stops the posts until this is done again. */
    turn: (puzzle) => discord.send(manager.draft.run("downfall-admin setup", { puzzle }, server)),

    /** In calm weather no day is left out. */
    checkSince(time) {
      for (let day = dayAt(time) + 1; day < dayAt(scheduler.now()); day++) {
        if (!posted.has(day)) journal.breach(`puzzle: ${day} was never posted`);
      }
    },
  };
}
