// What happened, as an onlooker saw it.
import { readCustomId } from "../../src/discord/controls.ts";

/** The match and version that a message's controls name. */
export function shownOn({ components = [] }) {
  const controls = components.flatMap((row) => row.components);
  return controls.map(({ custom_id }) => readCustomId(custom_id)?.match).find(Boolean);
}

export function createJournal({ scheduler, weather, table }) {
  const interactions = new Map();
  const journal = {
    interactions,
    /** By id, each version of each match, with when it was written. */
    versions: new Map(),
    /** By id, each state of each player's item. */
    players: new Map(),
    breaches: [],
    reports: [],
    breach(what) {
      scheduler.note(`BREACH ${what}`);
      if (!journal.breaches.includes(what)) journal.breaches.push(what);
    },
    reported(process, what, cause, { interaction } = {}) {
      if (what.startsWith("A redrawn board")) journal.interaction(interaction).unchecked = true;
      scheduler.note(`${process} reports: ${what}: ${cause}`);
      journal.reports.push(`${what}: ${cause}`);
    },
    interaction(id) {
      if (!interactions.has(id))
        interactions.set(id, { id, answers: [], mishaps: new Set(), refusals: 0 });
      return interactions.get(id);
    },
    shown(id, message) {
      scheduler.note(`${id} is answered: ${JSON.stringify(message.content)}`);
      journal.interaction(id).answers.push(message);
    },
    /** Counts a promise that was not kept for a reason that no bot could help. */
    excuse(what, key) {
      if (!excused.has(key)) weather.count(`excused: ${what}`);
      excused.add(key);
    },
  };
  const excused = new Set();

  table.onChange(({ pk, sk, at, before, after }) => {
    const [, id] = pk.split("#");
    // Nonces and the search for strays would hide most of the harm, so it is looked for here.
    if (before?.leasedUntil > at && after?.holder && after.holder !== before.holder)
      journal.breach(`leases: two workers held ${id} at once`);
    if (sk === "player" && after) {
      journal.players.set(id, [...(journal.players.get(id) ?? []), JSON.parse(after.data)]);
    }
    if (sk !== "match" || !after || after.match === before?.match) return;
    const match = JSON.parse(after.match);
    scheduler.note(`${id} is now version ${match.version}`);
    journal.versions.set(id, [...(journal.versions.get(id) ?? []), { ...match, writtenAt: at }]);
  });
  return journal;
}
