// Many turns at once, against a Discord that allows 50 requests a second, with four stream shards
// and the sweep all working and none knowing of the others.
import { HOUR, MINUTE, SECOND } from "../../src/system/time.ts";
import { checkBoards, checkNotices, placesOf } from "./board-checks.ts";
import { checkMoves, gamesOf } from "./checks.ts";
import { shownOn } from "./journal.ts";
import { createPerson, stopsOn } from "./people.ts";
import { createWorld } from "./world.ts";

/** Turns arrive at this rate a second, and each is owed three calls. */
const RATE = 400;
const GAMES_A_PAIR = 20;
/** A worker reads a match, and then waits its turn to call. Older than this, it need not have. */
const LONGEST_QUEUE = 15 * SECOND;

export async function burst({ seed, turns, onNote }) {
  const world = await createWorld({ seed, onNote, limits: { requestsPerSecond: 50 } });
  const { scheduler, weather, journal, discord } = world;
  Object.assign(world, { people: [], mayAct() {}, busy: (work) => work });
  const server = discord.standIn.addServer();
  // In one game of four the opponent replies at once, before their board can have come.
  const replies = Math.floor(turns / 5);

  async function newPerson() {
    const person = createPerson(world, `Player-${world.people.length}`);
    world.people.push(person);
    await person.run("settings", { animation: false });
    return person;
  }

  async function startGames() {
    const games = [];
    for (let pair = []; games.length < turns - replies; ) {
      if (games.length % GAMES_A_PAIR === 0) pair = [await newPerson(), await newPerson()];
      const card = await pair[0].run("challenge", { mode: "quick", first: "me" }, server);
      await pair[1].press(card, "accept");
      games.push({ pair, game: shownOn(card).id });
    }
    return games;
  }

  function type(person, game, board) {
    const move = stopsOn(board)[0].value;
    return person.send(person.user.draft.run("downfall turn", { move, game }), { game, move });
  }

  async function play({ pair: [front, back], game }, n) {
    await scheduler.sleep((n * SECOND) / RATE);
    await type(front, game, front.dmBoards(game)[0]);
    if (n % 4 === 3) await type(back, game, await back.run("board", { game }));
  }

  const sent = [];
  const figures = await scheduler.run(async () => {
    const games = await startGames();
    await world.rest(HOUR);
    // The burst begins just before a sweep, so that the sweep joins in.
    await scheduler.sleep(2 * MINUTE - (scheduler.now() % MINUTE) - SECOND);
    weather.counts = {};
    discord.onChange((message) => {
      const isBoard = !message.origin && discord.standIn.message(message.id);
      if (isBoard) sent.push({ ...shownOn(message), at: scheduler.now() });
    });
    const start = scheduler.now();
    await Promise.all(games.map(play));
    if (!(await world.rest(HOUR))) journal.breach("burst: boards are still owed after an hour");
    return { games: games.length, seconds: Math.round((sent.at(-1).at - start) / SECOND) };
  });

  const allGames = gamesOf(world);
  const places = placesOf(world, allGames);
  checkMoves(world, allGames);
  checkBoards(world, places);
  checkNotices(world, places);

  const played = allGames.reduce((sum, { record }) => sum + record.moves.length, 0);
  const calls = weather.counts["calls with the bot token"];
  const refused = weather.counts["discord answered 429"] ?? 0;
  const ages = sent.map(({ id, version, at }) => at - journal.versions.get(id)[version]?.writtenAt);
  if (played !== turns) journal.breach(`burst: ${played} turns were played`);
  if (refused >= 0.05 * calls) journal.breach(`burst: ${refused} of ${calls} calls got 429`);
  if (ages.some((age) => age > LONGEST_QUEUE)) journal.breach("burst: an outdated board was sent");
  return {
    ...figures,
    turns: played,
    calls,
    "answered 429": refused,
    "boards sent": sent.length,
    "boards skipped": 2 * played - sent.length,
    "boards outdated on their way": ages.filter((age) => age > 0).length,
    breaches: journal.breaches,
  };
}
