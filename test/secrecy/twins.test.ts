// The same things are done in two worlds that differ only in hidden faces, and whatever reaches
// someone who may not see those faces must be the same. DOWNFALL_SEED gives other games.

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { COMMANDS, CONTROLS } from "../../src/app/commands.ts";
import { customId } from "../../src/discord/controls.ts";
import { otherSeat, perSeat, SEATS } from "../../src/game/frame.ts";
import { barOn } from "../../src/game/game.ts";
import { readMove, writeMove } from "../../src/game/move.ts";
import { MODES } from "../../src/game/rules.ts";
import { changeMatch, readMatch } from "../../src/match/kinds/matches.ts";
import { playTurn } from "../../src/match/model/turn.ts";
import { seeded } from "../../src/strategy/random.ts";
import { HOUR } from "../../src/system/time.ts";
import { recordOf } from "../game/games.ts";
import { actId, askPage, keyOn, openPage, playOnPage } from "../support/page.ts";
import { green, matchOf, resign, startGame } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";
import { crawl, forgery, GAME_COMMANDS } from "./crawl.ts";
import { dealing, twinDeals, twinGames } from "./twins.ts";

const SEED = Number(process.env.DOWNFALL_SEED ?? 1);
const EVERYTHING = [...COMMANDS.map(({ name }) => name), ...CONTROLS];

/** A world in which `game` has been played but for its last two moves, and a log of what is seen. */
async function stage(game, solo, { mode, seat, hidden, lag = 0, player = "one", painted }) {
  const changes = [];
  const world = await createWorld({
    random: dealing(
      perSeat((side) => game.faces[side].offsets),
      solo,
    ),
    painted,
    standIn: { secret: "twins", onChange: (message) => changes.push(message) },
  });
  const seats = { [seat]: world[player], [otherSeat(seat)]: world.two };
  const knowing = hidden.flatMap((side) => [seats[side].id, seats[side].dm.id]);
  const log = [];
  const note = (what, answer) => {
    const seen = changes
      .splice(0)
      .filter(({ onlyFor, channelId }) => !knowing.includes(onlyFor ?? channelId))
      .map((message) => JSON.stringify(written(message, lag)));
    // A deferred reply races the worker, so their order means nothing.
    log.push({ what, answer, seen: seen.sort() });
  };
  const act = async (what, draft) => {
    const outcome = await world.discord.send(draft);
    expect(outcome.failure, what).toBeUndefined();
    note(what, { type: outcome.type, choices: outcome.choices });
    return outcome;
  };

  // An animation costs many stills, so only the boards that are compared have them.
  for (const side of hidden) await seats[side].run("downfall settings", { animation: false });
  world.lag = lag;
  const { id, card } = await startGame(world, { ...seats, mode });
  await skipAhead(world, id, game.turns.slice(0, -2));
  note("the start");
  const [theirs, own] = game.turns.slice(-2).map(({ move }) => writeMove(move));
  // Typed in the crawl, this move is refused: the opponent has just turned its wheel.
  const known = {
    channel: world.server,
    role: world.discord.addRole(world.server, "Players"),
    game: id,
    user: world.two,
    move: theirs,
  };
  return { world, id, card, user: world[player], theirs, own, known, log, note, act };
}

/** Saves many turns in one write. */
async function skipAhead({ botTable, clock, cloud, failures }, id, turns) {
  const act = { id: "1", at: clock.now() };
  await changeMatch(botTable, await readMatch(botTable, id), act, (start) =>
    turns.reduce(
      (match, { seat, move }) => playTurn(match, { seat, move, person: start.players[seat] }, act),
      start,
    ),
  );
  await cloud.idle();
  expect(failures).toEqual([]);
}

/** All of a message but the ids that Discord gave it. In a race those vary, and a nonce has one. */
function written({ id: _, attachments, nonce, ...message }, lag) {
  const files = attachments.map(({ id: _, bytes, ...file }) => ({
    ...file,
    bytes: createHash("sha256").update(bytes).digest("hex"),
  }));
  return { ...message, files, nonce: lag ? undefined : nonce };
}

/** Runs a script in both worlds. Gives what was seen, once that is known to be the same. */
async function expectTwins(setup, script) {
  const { seat, hidden = [otherSeat(seat)] } = setup;
  const seed = SEED * MODES.length + MODES.indexOf(setup.mode);
  const games = twinGames({ ...setup, hidden, seed });
  const solos = twinDeals(["back"], seeded(seed));
  const runs = [];
  for (const [n, game] of games.entries()) {
    const scene = await stage(game, solos[n], { ...setup, hidden });
    await script(scene);
    const { world, id, log, note } = scene;
    expect(await matchOf(world, id)).toMatchObject({ ending: null, record: recordOf(game) });
    const live = log.splice(0);
    await resign(world.two, id);
    note("the end");
    runs.push({ live, end: log });
  }
  const [first, second] = runs;
  for (const [n, entry] of first.live.entries()) expect(second.live[n]).toEqual(entry);
  expect(second.live).toHaveLength(first.live.length);
  // The comparison does tell faces apart, once they are shown.
  expect(second.end).not.toEqual(first.end);
  return { games, seen: first.live.flatMap((entry) => entry.seen).join("\n") };
}

async function playByButtons({ world, id, card, user, own, act }) {
  const { message: board } = await act("My board", user.draft.forge(card, forgery("board", id)));
  const preview = customId("preview", await matchOf(world, id), own);
  const { message } = await act("a preview", user.draft.forge(board, preview));
  await act("the move", user.draft.press(message, green));
}

/** Puts every question to the page, with every key that a user has been given. */
async function crawlPage({ world, user, note }) {
  const keys = new Set([...user.sees(), ...user.sees(user.dm)].flatMap((one) => keyOn(one) ?? []));
  const act = actId("outdated");
  for (const key of keys) {
    for (const ask of [
      { ask: "open" },
      { ask: "next", after: "00000000" },
      { ask: "news", version: 1 },
      { ask: "play", version: 0, act, move: { wheel: 5, notches: 1 } },
      { ask: "step", version: 99, act, step: { kind: "undo" } },
    ]) {
      note("the page", await askPage(world, { ...ask, key }));
    }
  }
}

async function playByHand({ world, user, own, note }) {
  const sheet = await openPage(world, keyOn((await user.run("downfall board")).message));
  const after = await playOnPage(world, sheet, readMove(own).move);
  expect(after.view.turns).toHaveLength(sheet.view.turns.length + 1);
  note("the move, by hand", [sheet, after]);
}

async function crawlAll(scene) {
  const { user, act, known } = scene;
  const used = await crawl({ user, act, known });
  await crawlPage(scene);
  expect(EVERYTHING.filter((name) => !used.includes(name))).toEqual([]);
}

/** A turn from notice to move, with a look around before the move or after it. */
function turnWith({ before, play = playByButtons, after }) {
  return async (scene) => {
    const { world, theirs, known, note, act } = scene;
    await act("their move", world.two.draft.run("downfall turn", { move: theirs }));
    await world.pass(60 * HOUR);
    note("the reminder");
    await before?.(scene);
    await play(scene);
    await (after
      ? after({ ...scene, known: { ...known, move: "5+1" } })
      : act("their offer", world.two.draft.run("downfall draw")));
  };
}

// The first is painted: the painter reuses its buffers, so one picture could show through another.
test.each([
  ["a classic game, answered at once", { mode: "classic", seat: "front", painted: true }],
  ["a short game, deferred", { mode: "short", seat: "back", lag: 2000 }],
])("nothing that a player is sent depends on the other face, in %s", async (_, setup) => {
  const { seen } = await expectTwins(setup, turnWith({ before: crawlAll }));
  for (const sign of ["board.gif", "preview.png", "my-data.json", "Still your move", "a draw."]) {
    expect(seen).toContain(sign);
  }
});

test("nothing that the page is sent depends on the other face, or on what that frees", async () => {
  const setup = { mode: "quick", seat: "front", ruleFour: true };
  await expectTwins(setup, turnWith({ before: crawlPage, play: playByHand, after: crawlPage }));
});

test("an operator who plays in a game learns nothing more of it, with DMs closed too", async () => {
  const commands = COMMANDS.filter(({ name }) => name.startsWith("downfall-admin"));
  const turn = turnWith({ before: (scene) => crawl({ ...scene, commands }) });
  const setup = { mode: "reversed", seat: "back", player: "operator" };
  const { seen } = await expectTwins(setup, (scene) => {
    scene.user.closeDms();
    return turn(scene);
  });
  expect(seen).toContain("it is your move against");
  expect(seen).toContain("its faces stay hidden");
});

test.each([
  ["quick", "front", "wheel-locked", crawlAll],
  ["manual", "back", "penalty", (scene) => crawl({ ...scene, commands: GAME_COMMANDS })],
])(
  "buttons, hints and refusals in a %s game do not tell that their last counter frees the opponent",
  async (mode, seat, bar, after) => {
    const { games } = await expectTwins({ mode, seat, ruleFour: true }, turnWith({ after }));
    expect(games.map((game) => barOn(game, otherSeat(seat), 5))).toEqual([undefined, bar]);
  },
);

test("spectators, managers and the channel get the same whatever both faces are", async () => {
  const setup = { mode: "quick", seat: "front", hidden: SEATS };
  const { seen } = await expectTwins(setup, async ({ world, theirs, own, known, act, note }) => {
    world.one.closeDms();
    await act("a move", world.two.draft.run("downfall turn", { move: theirs }));
    await world.pass(60 * HOUR);
    await act("a move", world.one.draft.run("downfall turn", { move: own }));
    await crawlAll({ world, user: world.manager, act, known, note });
    world.lag = 2000;
    await crawl({ user: world.three, act, known, commands: GAME_COMMANDS });
  });
  expect(seen).toContain("Last moves");
  expect(seen).toContain("it is your move against");
});
