// A slow export in every storm, and a second life for the bot, which begins with the most torn of them.
import { isDeepStrictEqual as isEqual } from "node:util";
import { plain } from "../../src/app/backup/raw.ts";
import { erasureOf } from "../../src/player/kinds/erasures.ts";
import { SECOND } from "../../src/system/time.ts";
import { exportItems, importItems } from "../support/backup.ts";
import { playOut } from "./games.ts";

/** Each call takes a while, and gives a short page. */
function slowTable({ table: { direct }, scheduler, weather }) {
  const send = (command) => {
    if (!command.input.Key) command.input.Limit = weather.between(2, 8);
    return scheduler.after(weather.between(50, 20 * SECOND), () => direct.raw.send(command));
  };
  return { ...direct, clock: scheduler, raw: Object.assign(Object.create(direct.raw), { send }) };
}

/** Gives the export, with all that the checks must know of what came before it. */
export async function exportSlowly(world) {
  const { scheduler, weather, journal, table, people } = world;
  await scheduler.sleep(weather.between(SECOND, 200 * SECOND));
  const before = new Map(journal.versions);
  const erased = people.filter(({ isErased }) => isErased).map(({ user }) => user.id);
  let churn = 0;
  const countOf = (states) => states.at(-1).finished[0];
  const counted = new Map([...journal.players].map(([id, states]) => [id, countOf(states)]));

  const items = await exportItems({ table: slowTable(world), clock: scheduler });
  weather.count("backup: exported in a storm");
  for (const [id, states] of journal.players)
    churn += 3 * Number(countOf(states) !== counted.get(id));
  for (const id of journal.versions.keys()) churn += Number(!before.has(id));
  const removed = [...journal.versions].filter(([id]) => !table.items.has(`match#${id} match`));
  const past = { versions: new Map(journal.versions), players: new Map(journal.players) };
  const acts = [...journal.interactions.values()];
  return { items, at: scheduler.now(), churn, before, erased, removed, acts, ...past };
}

/** Fills a new world's empty table. Its people are the same, and its Discord has no messages yet. */
export async function restoreFrom(world, backup, place) {
  const { scheduler, journal, table, people } = world;
  // The new table has its own poison.
  const items = backup.items.filter(({ pk }) => !world.poison.some((item) => item.pk === pk.S));
  const copies = new Map(items.map(plain).map((item) => [`${item.pk} ${item.sk}`, item]));
  const matches = [...copies.values()]
    .filter(({ sk }) => sk === "match")
    .map(({ match }) => JSON.parse(match));
  recallMatches(journal, backup, matches);
  for (const person of people) recallPerson(journal, backup, person, copies);
  checkNothingLost(world, backup, matches);

  await scheduler.sleep(backup.at - scheduler.now());
  await scheduler.after(0, () => importItems({ table: table.direct, clock: scheduler }, items));
  // People follow an event's games as those appear.
  for (const match of matches) {
    if (match.kind !== "started" || match.ending || match.origin.event) continue;
    const players = people.filter(({ user }) => isIn(match, user.id));
    void playOut(world, players, match.id, place);
  }
}

const isIn = (match, user) => JSON.stringify(match).includes(user);

/** The journal goes on from each copy. What came after it never happened. */
function recallMatches(journal, backup, matches) {
  for (const [id, versions] of backup.removed) journal.versions.set(id, versions);
  for (const copy of matches) {
    const moves = copy.playedAt?.length ?? 0;
    const known = backup.versions
      .get(copy.id)
      .filter(({ playedAt = [] }) => playedAt.length <= moves);
    // The export itself may have changed the copy, to take a player out.
    const earlier = Array.from(
      { length: copy.version - 1 },
      (_, n) => known[n] ?? { ...copy, version: n + 1 },
    );
    journal.versions.set(copy.id, earlier);
  }
  for (const { id, move } of backup.acts) {
    Object.assign(journal.interaction(id), { move }).mishaps.add("it came before the export ended");
  }
}

function recallPerson(journal, backup, person, copies) {
  const { id } = person.user;
  const copy = JSON.parse(copies.get(`player#${id} player`)?.data ?? "null");
  const states = backup.players.get(id) ?? [];
  const kept = copy ? states.findLastIndex((state) => isEqual(state, copy)) + 1 : undefined;
  journal.players.set(id, states.slice(0, kept));

  const { pk, sk } = erasureOf(id).key;
  person.isErased = backup.erased.includes(id) || copies.has(`${pk} ${sk}`) || copy?.erasing;
  person.hasLeft = person.isErased;
  if (copy?.away.until > backup.at)
    person.absences.push({ from: copy.away.from, to: copy.away.until });
  if (copy?.settings.dms === false) person.deaf.push({ from: 0, to: Number.POSITIVE_INFINITY });
}

/** Whatever had been saved when the export began is in it, unless it has since been deleted. */
function checkNothingLost({ journal, people }, backup, matches) {
  const leavers = people.filter(({ isErased }) => isErased);
  for (const [id, versions] of backup.before) {
    const saved = versions.at(-1);
    const copy = matches.find((match) => match.id === id);
    const mayBeGone =
      backup.removed.some(([removed]) => removed === id) ||
      leavers.some(({ user }) => isIn(saved, user.id));
    if (copy ? copy.version < saved.version : !mayBeGone)
      journal.breach(`backup: ${id} lost its version ${saved.version}`);
  }
}
