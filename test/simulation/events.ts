// An event among the other games: how people hold it and play in it, and what it promises.

import { eventKind } from "../../src/event/kinds/events.ts";
import {
  entrantIndex,
  gameLengthOf,
  gamesOf,
  keyOf,
  memberAt,
  playersOf,
  presentByesOf,
} from "../../src/event/model/event.ts";
import { isLaterState } from "../../src/event/model/life.ts";
import { comesBack, isSequel, keepsItsPlace } from "../../src/event/model/series.ts";
import { podiumOf } from "../../src/event/model/standings.ts";
import { SEATS } from "../../src/game/frame.ts";
import { buttonsOf } from "../../src/playground/stand-in/stand-in.ts";
import { HOUR, MINUTE, SECOND, WEEK } from "../../src/system/time.ts";
import { en } from "../../src/words/en.ts";
import { playOut } from "./games.ts";
import { createPerson, has, leave } from "./people.ts";
import { never } from "./scheduler.ts";

export function addEvents(world, place) {
  const { table, journal, people } = world;
  /** By id, each as it now is. */
  const events = new Map();
  /** The commands that may only ask, by their interactions' ids. */
  const askers = new Set();
  let isBeingMade = false;

  table.onChange(({ sk, before, after }) => {
    if (sk === "event" && after.data !== before?.data) {
      const { event } = eventKind.decode(after);
      if (events.has(event.id) && !isLaterState(event, events.get(event.id)))
        journal.breach(`events: ${event.id} took back a pairing or a result`);
      if (
        events.get(event.id)?.stage.kind === "playing" &&
        isUnasked(events.get(event.id), event, askers)
      )
        journal.breach(`events: ${event.id} was changed without a question`);
      events.set(event.id, event);
      checkDates(world, event, [...events.values()]);
    }
    const match = sk === "match" && !before && after && JSON.parse(after.match);
    if (!match?.origin?.event) return;
    const players = people.filter(({ user }) => SEATS.some((s) => match.players[s].id === user.id));
    void playOut(world, players, match.id, place);
  });

  return {
    hold(format) {
      isBeingMade = true;
      void holdEvent(world, { format, place, askers }, () => {
        isBeingMade = false;
      });
    },
    areOpen: () => isBeingMade || [...events.values()].some(keepsItsPlace),
    check(allGames) {
      for (const event of events.values()) {
        checkBoards(world, event, allGames);
        checkPosts(world, event, place);
        checkByes(world, event);
        checkSequel(world, event, events);
        checkWinners(world, event, allGames);
      }
    },
    count() {
      for (const event of events.values())
        world.weather.count(
          `event: ${isSequel(event) ? "sequel" : event.format}, ${event.stage.reason}`,
        );
    },
  };
}

function isUnasked(before, after, askers) {
  return after.acts.some((act) => askers.has(act) && !before.acts.includes(act));
}

async function holdEvent(world, { format, place, askers }, onHeld) {
  const { scheduler, weather } = world;
  const organiser = createPerson(world, "Organiser");
  const others = world.people.filter(({ hasLeft }) => !hasLeft);
  const run = async (command, values, person = organiser) => {
    await world.mayAct();
    // The organiser has the commands only through the server.
    while (world.isBotRemoved) await scheduler.sleep(MINUTE);
    if (person.hasLeft) await never();
    const interaction = person.user.draft.run(`downfall-event ${command}`, values, place);
    if (["leave", "remove", "cancel"].includes(command)) askers.add(interaction.id);
    const answer = await person.send(interaction);
    const yes = `event-${command}`;
    if (!askers.has(interaction.id) || !has(answer, yes)) return answer;
    // The event may move on while they think.
    await scheduler.sleep(weather.between(SECOND, MINUTE));
    return person.press(answer, weather.chance(0.8) ? yes : "event-keep");
  };
  const repeat = weather.chance(0.5) ? "weekly" : undefined;
  if (repeat) await appoint(world, organiser, place);
  const terms = { name: "Storm cup", format, clock: weather.pick([1, 12]), starts: 6, repeat };
  const isMade = (answer) =>
    has(answer, "event-join") || answer.content === en.refusals["organiser-events"];
  const card = await organiser.insist(() => run("create", terms), isMade);
  onHeld();
  const entrants = others.slice(0, format === "round-robin" ? 4 : 7);
  for (const person of entrants) {
    const join = () =>
      has(card, "event-join") ? person.press(card, "event-join") : run("join", {}, person);
    void person.insist(join, ({ content }) => content !== en.refusals.failed);
  }
  await scheduler.sleep(weather.between(MINUTE, 10 * MINUTE));
  if (weather.chance(0.7)) await run("start");
  if (weather.chance(0.5)) void extendClocks(world, place);

  await scheduler.sleep(weather.between(SECOND, weather.pick([10 * SECOND, HOUR])));
  const person = weather.pick(entrants);
  await weather.pick([
    () => {},
    () => run("leave", {}, person),
    () => run("remove", { player: person.user }),
    () => run("cancel"),
    () => entrants.length > 3 && leave(world, person),
  ])();
}

/** Gives them the organisers' role. Unlike a manager, they cannot hold a second event by trying twice. */
async function appoint(world, { user }, place) {
  const role = world.discord.standIn.addRole(place, "Organisers", { members: [user] });
  const isDone = ({ content }) => content.includes(role.id);
  await administer(world, "setup", { organisers: role }, place, isDone);
}

async function extendClocks(world, place) {
  await world.scheduler.sleep(world.weather.between(MINUTE, 2 * HOUR));
  const isDone = ({ content }) => content === en.admin.extended({ hours: 2 });
  await administer(world, "extend", { hours: 2 }, place, isDone);
  world.weather.count("played: clocks extended");
}

async function administer(world, command, values, place, isDone) {
  const operator = createPerson(world, "Operator", { permissions: 32n });
  world.operators.push(operator.user.id);
  await operator.insist(async () => {
    await world.mayAct();
    while (world.isBotRemoved) await world.scheduler.sleep(MINUTE);
    return operator.send(operator.user.draft.run(`downfall-admin ${command}`, values, place));
  }, isDone);
}

/** No date of a series gets two events, and only one of them is ever open for entries. */
function checkDates({ journal }, { id, series }, events) {
  if (!series) return;
  const all = events.filter((one) => one.series?.first.id === series.first.id);
  if (all.filter((one) => one.series.date === series.date).length > 1)
    journal.breach(`events: ${id} shares its date with another`);
  if ((series.date - series.first.date) % WEEK !== 0)
    journal.breach(`events: ${id} has left its weekday and hour`);
  if (all.filter(({ stage }) => stage.kind === "joining").length > 1)
    journal.breach(`events: two of ${id}'s series are open for entries`);
}

/** A series neither forks nor gets lost. */
function checkSequel({ journal }, event, events) {
  const next = event.series?.next;
  if (next?.kind === "opened" && !events.has(next.id))
    journal.breach(`events: the sequel of ${event.id} is missing`);
  if (comesBack(event) && [...events.values()].some(({ seed }) => seed === `after ${event.id}`))
    journal.breach(`events: ${event.id} does not know of its sequel`);
}

/** Every pairing makes exactly one game, and every result counts once. */
function checkBoards({ journal }, event, allGames) {
  const breach = (what) => journal.breach(`events: ${event.id} ${what}`);
  const boards = gamesOf(event);
  const games = allGames.filter(({ seed }) => seed?.startsWith(`${event.id}/`));
  if (games.length !== boards.length)
    breach(`has ${games.length} games on ${boards.length} boards`);
  const meetings = new Set(boards.map((board) => playersOf(board).sort().join()));
  if (event.format !== "knockout" && meetings.size < boards.length)
    breach("paired two players twice");

  for (const board of boards) {
    const key = keyOf(event, board);
    const game = games.find(({ seed }) => seed === key);
    if (!game) return breach(`has no game for ${key}`);
    const isMisseated = (seat) => {
      const [wanted, seated] = [memberAt(event, board[seat]).id, game.began[seat].id];
      return wanted && seated && wanted !== seated;
    };
    if (SEATS.some(isMisseated)) breach(`seated the wrong player at ${key}`);
    const result = game.ending ? (game.ending.winner ?? "draw") : "live";
    const wasCutOff = event.stage.reason === "cancelled" && board.result === "live";
    if (!wasCutOff && board.result !== result)
      breach(`has ${board.result} for ${key}, not ${result}`);
    const { ending, startedAt, ledger } = game;
    const lastDate = startedAt + gameLengthOf(event) + (ledger.timer?.postponed ?? 0);
    if (ending?.reason === "too-long" && (ending.at < lastDate || game.record.moves.length < 2))
      breach(`cut ${key} short before it could be played`);
    if (wasCutOff && !game.ending && game.origin.kind === "event") breach(`still rules ${key}`);
  }
  if (event.stage.kind === "playing" && boards.every(({ result }) => result !== "live"))
    breach("has stalled");
  return undefined;
}

/** A channel can refuse a post for good, so none is promised. None comes twice. */
function checkPosts({ journal, people }, event, place) {
  const marks = people[0].user
    .sees(place)
    .filter(({ origin }) => !origin)
    .map((message) => buttonsOf(message)[0]?.custom_id)
    .filter((mark) => mark?.startsWith("event-") && mark.includes(event.id));
  if (new Set(marks).size < marks.length) journal.breach(`events: ${event.id} posted twice`);
}

/** Nobody is told twice of a bye, and whoever is waiting after one has been told. */
function checkByes({ journal, people, discord }, event) {
  for (const { user, hasLeft, deaf } of people) {
    const marks = user
      .sees(user.dm)
      .filter((message) => !message.origin && has(message, "event-round"))
      .map((message) => buttonsOf(message)[0].custom_id);
    if (new Set(marks).size < marks.length)
      journal.breach(`events: ${user.name} was told twice of a bye`);
    const bye = presentByesOf(event).find(({ player }) => player === entrantIndex(event, user.id));
    const takesDms = !hasLeft && deaf.length === 0 && user.dm.id !== discord.brokenChannel;
    if (bye && takesDms && !marks.some((mark) => mark.endsWith(`${event.id}/${bye.round}`)))
      journal.breach(`events: ${user.name} was never told of a bye`);
  }
}

function checkWinners({ journal, table }, event, allGames) {
  const credited = [...table.items.values()]
    .filter(({ sk, won }) => won && sk.startsWith(`entry#${event.id}`))
    .map(({ pk }) => pk.slice("player#".length));
  const winners = podiumOf(event).flatMap(({ rank, index }) =>
    rank === 1 ? (memberAt(event, index).id ?? []) : [],
  );
  if (credited.sort().join() !== winners.sort().join())
    journal.breach(`events: ${event.id} credited ${credited}, not ${winners}`);
  for (const user of winners) {
    const hasSat = allGames.some(
      ({ began, seed }) =>
        seed?.startsWith(`${event.id}/`) && SEATS.some((seat) => began[seat].id === user),
    );
    if (!hasSat || event.entrants[entrantIndex(event, user)].status === "removed")
      journal.breach(`events: ${event.id} was won by ${user}, who was removed or had no game`);
  }
}
