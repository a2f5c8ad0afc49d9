// One seed: people play through storm after storm, and after each the promises are checked.

import { DAY, HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { checkActivity } from "./activity.ts";
import { exportSlowly, restoreFrom } from "./backup.ts";
import * as boards from "./board-checks.ts";
import * as checks from "./checks.ts";
import { checkErasure, share } from "./erasure.ts";
import { addEvents } from "./events.ts";
import { challenge, solo } from "./games.ts";
import { checkLobby, meet } from "./lobby.ts";
import { addBans } from "./moderators.ts";
import { createPerson, leave } from "./people.ts";
import { addDailyPost } from "./puzzle-post.ts";
import { createWorld } from "./world.ts";

/** A later move would mend what a storm broke, so storms are short and checks frequent. */
const ACTS_A_STORM = 60;
/** The longest wait between tries, and then the sweep's minute. */
const TIME_TO_PAY = HOUR + 5 * MINUTE;

/** Lets people act only while a spell of weather lasts. */
function addSpells(world) {
  const { scheduler } = world;
  let waiting = [];
  let spell = null;
  let busy = 0;
  world.mayAct = async () => {
    while (!spell) {
      await new Promise((resolve) => waiting.push(resolve));
      await scheduler.sleep(world.weather.between(1, 20 * SECOND));
    }
    if (--spell.acts === 0) spell.end();
  };
  world.busy = (work) => {
    busy++;
    return work.finally(() => busy--);
  };
  return async (odds, acts) => {
    world.weather.odds = odds;
    await new Promise((end) => {
      spell = { acts, end };
      for (const resume of waiting) resume();
      waiting = [];
      void scheduler.sleep(3 * DAY).then(end);
    });
    spell = null;
    do await scheduler.sleep(5 * SECOND);
    while (busy > 0);
    world.weather.clear();
    world.discord.storeToken();
  };
}

function addPeople(world, count) {
  const people = Array.from({ length: count }, (_, n) => createPerson(world, `Player-${n}-`));
  world.discord.onChange((message) => {
    for (const person of people) {
      const { id, dm } = person.user;
      const isTheirs = message.channelId === dm.id || message.onlyFor === id;
      if (isTheirs || (message.pings.includes(id) && !message.origin)) person.sees(message);
    }
  });
  return people;
}

/**
 * With `hopeless`, one person can never be sent a DM. With `format`, an event is held too. With
 * `restores`, an export from one of the storms is then imported into a new world, and played out.
 */
export async function simulate(options) {
  const { backup, ...outcome } = await runWorld(options);
  if (!backup || outcome.breaches.length > 0) return outcome;
  const { breaches } = await runWorld({ ...options, restores: false, from: backup });
  return { ...outcome, breaches: breaches.map((breach) => `restored: ${breach}`) };
}

async function runWorld({ seed, games, hopeless = false, format, restores, from, onNote }) {
  const world = await createWorld({ seed, onNote });
  const { scheduler, weather, journal, discord } = world;
  const { standIn } = discord;
  const spell = addSpells(world);
  const people = addPeople(world, 3 + Math.ceil(games / 5) + (format ? 1 : 0));
  world.people = people;
  const servers = [discord.addServer(), discord.addServer()];
  const places = [
    ...servers,
    ...servers.map((server) => standIn.addThread(server)),
    standIn.addGroup({ installedBy: people.map((p) => p.user) }),
  ];

  const events = addEvents(world, servers[1]);
  const daily = addDailyPost(world);
  const bans = addBans(world, servers);
  const begun = () => [...journal.versions.values()].filter((all) => all.at(-1).kind === "started");
  const live = () => begun().filter((all) => !all.at(-1).ending);
  world.hasRoom = () => !from && begun().length < games;

  async function startGames() {
    let nextLeaverAt = weather.between(1, Math.ceil(games * 0.7) + 1) - 1;
    while (world.hasRoom()) {
      await world.mayAct();
      const here = people.filter(({ hasLeft }) => !hasLeft);
      const first = weather.pick(here);
      const pair = [first, weather.pick(here.filter((other) => other !== first))];
      const place = weather.pick(places);
      bans.consider(weather.pick(pair), place);
      const isSolo = weather.seldom("played: against the computer", 0.1);
      const start = weather.seldom("played: the lobby", 0.2) ? meet : challenge;
      void (isSolo ? solo(world, first, place) : start(world, pair, place));
      await scheduler.sleep(weather.between(5 * SECOND, 2 * MINUTE));
      if (weather.seldom("played: shared", 0.3)) void share(world, weather.pick(pair), place);
      if (begun().length > nextLeaverAt) {
        nextLeaverAt += 25;
        void leave(world, first);
      }
    }
  }

  /** Never moves, and no DM can reach them, so the worker must give up in the end. */
  async function startHopelessGame() {
    const person = createPerson(world, "Unreachable");
    discord.brokenChannel = person.user.dm.id;
    const terms = { mode: "quick", clock: 1, first: "me" };
    const card = await person.run("challenge", terms, servers[0]);
    await createPerson(world, "Patient").press(card, "accept");
    weather.count("played: a player who cannot be reached");
    return person.user.id;
  }

  async function check(patience, isExempt) {
    if (!(await world.rest(patience, isExempt))) {
      const owing = world.owing().map(({ pk }) => pk);
      journal.breach(`debts: still owed long after the faults stopped: ${owing}`);
    }
    const allGames = checks.gamesOf(world);
    // What was sent before a restore went to another Discord.
    const seen = allGames.filter(({ turn }) => !from || turn.since > from.at);
    const seated = boards.placesOf(world, seen);
    checks.checkMoves(world, allGames);
    checks.checkAnswers(world);
    checks.checkResults(world, allGames);
    checkActivity(world, allGames);
    checkErasure(world);
    weather.counts["played: result posted"] = checkLobby(world, allGames, places);
    events.check(allGames);
    bans.check(allGames);
    boards.checkBoards(world, seated);
    boards.checkStanding(world, seated);
    boards.checkNotices(world, seated);
    boards.checkClocks(world, seated);
    weather.count("checks");
    return seated;
  }

  async function begin() {
    const settingUp = spell({}, people.length + (hopeless ? 2 : 0));
    for (const person of people) await person.run("settings", { animation: false });
    const unreachable = hopeless && (await startHopelessGame());
    await settingUp;
    const isHopeless = ({ match }) => unreachable && match?.includes(unreachable);

    void startGames();
    await spell({ "stream: poisoned batch": 1 }, 12);
    boards.checkPromptness(world, await check(3 * MINUTE, isHopeless));

    if (format) events.hold(format);
    return isHopeless;
  }

  let backup = null;
  async function backUp() {
    const made = await exportSlowly(world);
    if (!backup || made.churn > backup.churn) backup = made;
  }

  await scheduler.run(async () => {
    const isHopeless = from ? await restoreFrom(world, from, servers[0]) : await begin();
    const lastDay = scheduler.now() + 365 * DAY;
    while (
      journal.breaches.length === 0 &&
      (world.hasRoom() || live().length > 0 || events.areOpen())
    ) {
      await daily.turn(true);
      if (restores) void world.busy(backUp());
      await spell(weather.newStorm(), ACTS_A_STORM);
      await check(TIME_TO_PAY, isHopeless);
      if (scheduler.now() > lastDay) journal.breach("debts: some games never end");
    }
    if (journal.breaches.length > 0) return;

    // A challenge lapses in a week and is removed a day later. Then nothing at all may be left to do.
    await daily.turn(true);
    await scheduler.sleep(9 * DAY);
    daily.checkSince(scheduler.now() - 9 * DAY);
    await daily.turn(false);
    await check(9 * DAY);
    checks.checkPoison(world);
    const due = [...world.table.items.values()].filter(({ dueAt }) => dueAt > 0);
    if (due.length > 0) journal.breach(`debts: still due at the end: ${due.map(({ pk }) => pk)}`);
  });

  events.count();
  const allGames = checks.gamesOf(world);
  for (const { ending } of allGames) weather.count(`ended: ${ending?.reason ?? "not yet"}`);
  for (const { content } of people.flatMap(({ user }) => user.notifications))
    if (content.includes("⏰")) weather.count("played: reminder");
  return {
    games: allGames.length,
    moves: allGames.reduce((sum, { record }) => sum + record.moves.length, 0),
    interactions: journal.interactions.size,
    counts: weather.counts,
    breaches: journal.breaches,
    trace: scheduler.digest(),
    backup,
  };
}
