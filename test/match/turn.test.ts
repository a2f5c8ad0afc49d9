import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRecord, rewind } from "../../src/game/record.ts";
import { RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { changeMatch, readMatch } from "../../src/match/kinds/matches.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { fullStopLine } from "../../src/match/screens/labels.ts";
import { drawBoard } from "../../src/picture/pictures.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/stand-in.ts";
import { stopsFor } from "../../src/strategy/stops.ts";
import { en } from "../../src/words/en.ts";
import { readTypedMove } from "../../src/words/typed-move.ts";
import { laidOut } from "../game/games.ts";
import { fr } from "../support/french.ts";
import {
  dmBoard,
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { BOTH_WAYS, createWorld, everything } from "../support/world.ts";

const VECTORS = readFileSync("test/fixtures/games.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const movesOf = async (world, { id }) => (await matchOf(world, id)).record.moves;
const optionsOf = (message) => menusOf(message).flatMap((menu) => menu.options);
const wheelsOn = (message) => [...new Set(optionsOf(message).map(({ value }) => value[0]))];

describe.each(BOTH_WAYS)("a turn, $way", ({ lag }) => {
  test("typed, answers privately with the mover's own face, and notifies only the opponent", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world);
    const { one, two } = world;
    const [ownBefore, otherBefore] = [dmBoard(one, game.id), dmBoard(two, game.id)];
    const inDms = (user) => user.notifications.filter(({ channelId }) => channelId === user.dm.id);
    expect([inDms(one).length, inDms(two).length]).toEqual([1, 0]);

    const { message, ephemeral } = await one.run("downfall turn", { move: "２ ccw ７" });
    expect(ephemeral).toBe(true);
    expect(await movesOf(world, game)).toEqual(["2-7"]);
    const position = gameOf(await matchOf(world, game.id));
    expect(Buffer.compare(message.attachments[0].bytes, drawBoard(viewOf(position, "front")))).toBe(
      0,
    );

    expect(dmBoard(one, game.id).id).toBe(ownBefore.id);
    expect(dmBoard(one, game.id).content).toContain(
      "You turned wheel 2 anticlockwise by 7 notches",
    );
    const notice = dmBoard(two, game.id);
    expect(notice.id).not.toBe(otherBefore.id);
    // The back sees the frame mirrored.
    expect(notice.content).toContain("**One** turned wheel 2 clockwise by 7 notches");
    expect(notice.content).toContain(en.board.bars["wheel-locked"]({ wheel: 2 }));
    expect(
      buttonsOf(notice)
        .filter((b) => b.disabled)
        .map((b) => b.label),
    ).toEqual(["🔒 2"]);
    expect(notice.attachments[0].filename).toBe("board.gif");
    expect([inDms(one).length, inDms(two).length]).toEqual([1, 1]);
  });

  test("takes two picks in DMs, and two bot-token calls", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world);
    const { one, discord } = world;
    const board = dmBoard(one, game.id);
    const before = await everything(world);
    const { message: preview } = await one.pick(board, /🔴1 → 1️⃣/);
    expect(preview.id).toBe(board.id);
    expect(buttonsOf(preview).filter(green)).toHaveLength(1);
    expect(await everything(world)).toEqual(before);

    discord.calls.length = 0;
    await one.press(preview, green);
    await world.pass(60_000);
    expect(dmBoard(one, game.id).content).toContain("Red 1 dropped into wheel 1");
    expect(discord.calls.filter((call) => call.withBotToken)).toHaveLength(2);
  });

  test("can be any legal turn, by buttons alone", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world);
    let screen = dmBoard(world.one, game.id);
    const press = async (...names) => {
      for (const name of names) screen = (await world.one.press(screen, name)).message;
      return buttonsOf(screen)
        .filter((b) => b.disabled)
        .map((b) => b.label);
    };
    await press("Wheel 4", "Back", "Wheel 3");
    expect(wheelsOn(screen)).toEqual(["3"]);
    expect(await press(/↻/)).toEqual(["−1 notch"]);
    expect(await press("+1 revolution", "+1 revolution")).toEqual(["+1 revolution"]);
    await press("+1 notch", "+1 notch", "−1 notch", "Other way", green);
    expect(await movesOf(world, game)).toEqual(["3-50"]);
  });

  test("is refused privately, with the reason, and changes nothing", async () => {
    const world = await createWorld({ lag });
    const { one, two, three } = world;
    const game = await startGame(world);
    await one.run("downfall turn", { move: "2+1" });
    const before = await everything(world);
    for (const [user, move, code] of [
      [one, "3+1", "not-your-turn"],
      [two, "2+1", "wheel-locked"],
      [two, "6+1", "no-such-wheel"],
      [two, "3+0", "no-notches"],
      [two, "3 7", "not-a-move"],
      [three, "3+1", "no-game"],
    ]) {
      const { message, ephemeral } = await user.run("downfall turn", { move });
      expect(message.content).toContain(en.refusals[code]);
      expect(ephemeral).toBe(true);
    }
    expect(await everything(world)).toEqual(before);
    await two.run("downfall turn", { move: "3+1000000000" });
    expect(await movesOf(world, game)).toEqual(["2+1", "3+1000000000"]);
  });

  test("from an old board plays nothing, and brings the current board", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world);
    const { one } = world;
    const { message: board } = await one.run("downfall board");
    const { message: preview } = await one.pick(board, () => true);
    await playMoves(world, game, 2);
    for (const act of [() => one.press(preview, green), () => one.pick(board, () => true)]) {
      const { message } = await act();
      expect(message.content).toContain(en.refusals.outdated);
      expect(message.content).toContain("move 3");
    }
    expect(await movesOf(world, game)).toHaveLength(2);
  });

  test("that is tapped twice is played once, and says so", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world);
    const { message: preview } = await world.one.pick(dmBoard(world.one, game.id), () => true);
    await world.one.press(preview, green);
    const { message } = await world.one.press(preview, green);
    expect(message.content).toContain(en.refusals["played-already"]);
    expect(await movesOf(world, game)).toHaveLength(1);
  });

  test("that costs a penalty is confirmed first, and gives the opponent two moves", async () => {
    const world = await createWorld({ lag });
    const game = await startGame(world, { mode: "manual" });
    const { one, two } = world;
    await one.run("downfall turn", { move: "2+1" });
    const { message } = await two.run("downfall turn", { move: "2+1" });
    expect(message.content).toContain(en.preview.penalty);
    expect(await movesOf(world, game)).toHaveLength(1);
    expect((await two.press(message, green)).message.content).toContain(en.board.penalised);
    expect((await one.run("downfall turn", { move: "3+1" })).message.content).toContain(
      "**Two** misses a turn",
    );
    expect(dmBoard(two, game.id).content).toContain(en.board.youMissed);
    await one.run("downfall turn", { move: "4+1" });
    expect(dmBoard(two, game.id).content).toMatch(/wheel 3[^\n]*\n.*wheel 4/);
  });

  test("needs its game named only when two are waiting, and leads on to the next", async () => {
    const world = await createWorld({ lag });
    const { one, three } = world;
    const first = await startGame(world);
    const second = await startGame(world, { back: three, clock: 12 });
    expect((await one.run("downfall turn", { move: "1+1" })).message.content).toBe(
      en.refusals["which-game"],
    );
    expect((await one.run("downfall board")).message.content).toContain(en.games.title);
    const [hint] = (await one.autocomplete("downfall turn", { move: "" })).choices;
    expect((await one.run("downfall turn", { move: hint.value })).message.content).toBe(
      en.refusals["which-game"],
    );
    const { message } = await one.run("downfall turn", {
      move: "1+1",
      game: ` ${first.id.toUpperCase()} `,
    });
    const { message: list } = await one.run("downfall games");
    expect(list.content).toMatch(
      /Your move against \*\*Three\*\*.*\n.*Their move against \*\*Two\*\*/,
    );

    const { message: next } = await one.press(message, "Next game");
    expect(gameIdOf(next)).toBe(second.id);
    await one.press((await one.run("downfall turn", { move: "2+2" })).message, green);
    expect([await movesOf(world, first), await movesOf(world, second)]).toEqual([["1+1"], ["2+2"]]);
    expect((await one.press(message, "Next game")).message.content).toContain(en.games.noneWaiting);
  });

  test("resigning asks first, and is no result until both have moved", async () => {
    const world = await createWorld({ lag });
    const { one, two } = world;
    const early = await startGame(world);
    await playMoves(world, early, 1);
    await resign(two, early.id);
    expect((await matchOf(world, early.id)).ending).toMatchObject({ aborted: true, winner: null });

    const game = await startGame(world);
    const { message: callOff } = await one.press(dmBoard(one, game.id), "Resign");
    await playMoves(world, game, 2);
    expect((await one.press(callOff, "Yes, end it")).message.content).toContain(
      en.refusals.outdated,
    );
    const { message: question } = await one.run("downfall resign");
    await one.press(question, "Keep playing");
    expect((await matchOf(world, game.id)).ending).toBeNull();
    await one.press(question, "Yes, end it");
    expect(two.notifications.at(-1).content).toContain("You won");
  });
});

test("a typed move that would lose is shown with a warning, and played only when confirmed", async () => {
  const record = VECTORS.find((vector) => {
    const { result } = vector.expect;
    return (
      result?.reason === "out-of-order" &&
      result.winner === "back" &&
      readRecord(vector).game.turns.at(-1).seat === "front"
    );
  });
  const world = await createWorld();
  const game = await startGame(world);
  const moves = record.moves.slice(0, -1);
  await changeMatch(world.table, await readMatch(world.table, game.id), { at: 0 }, (match) => ({
    ...match,
    record: { format: 1, rules: record.rules, offsets: record.offsets, moves },
  }));
  const { message } = await world.one.run("downfall turn", { move: record.moves.at(-1) });
  expect(message.content).toContain(en.preview.loses);
  expect(await movesOf(world, game)).toEqual(moves);
  expect((await world.one.press(message, "Play it anyway")).message.content).toContain("You lost");
});

test("autocomplete offers the board's stops, what has been typed, and the user's own games", async () => {
  const world = await createWorld();
  const { one, two, three } = world;
  const game = await startGame(world);
  const values = async (user, typed) =>
    (await user.autocomplete("downfall turn", typed)).choices.map(({ value }) => value);
  expect(await values(one, { move: "" })).toEqual(
    optionsOf(dmBoard(one, game.id)).map(({ value }) => value),
  );
  const stops = stopsFor(viewOf(gameOf(await matchOf(world, game.id)), "front"));
  expect(await values(one, { move: "4" })).toHaveLength(
    stops.filter(({ move }) => move.wheel === 4).length,
  );
  expect(await values(one, { move: "１↻" })).toEqual(await values(one, { move: "1+" }));
  expect(await values(one, { move: "3 sens horaire 70" })).toEqual(["3+70"]);
  expect(await values(one, { move: "3 ccw 70" })).toEqual(["3-70"]);
  expect(await values(two, { move: "" })).toEqual([]);
  expect(await values(two, { game: "one" })).toEqual([game.id]);
  expect(await values(three, { game: "" })).toEqual([]);
});

test("a suggestion is played when Discord sends its label instead of its value", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  const [{ name, value }] = (await world.one.autocomplete("downfall turn", { move: "" })).choices;
  const [listed] = (await world.one.autocomplete("downfall turn", { game: "" })).choices;
  await world.one.run("downfall turn", { move: name, game: listed.name });
  expect(await movesOf(world, game)).toEqual([value]);

  const view = viewOf(laidOut({ 5: "R2 - - R3 R1" }), "front");
  const home = viewOf(laidOut({ 5: "R1 R2 R3" }, RULES.quick), "front");
  const labelled = [view, home].flatMap((seen) =>
    stopsFor(seen).flatMap((stop) =>
      [en, fr].map((words) => [fullStopLine(words, { view: seen }, stop), stop]),
    ),
  );
  expect(labelled.map(([{ label }]) => label).join()).toMatch(/⚠️.*🏁/u);
  for (const [{ label }, { move }] of labelled) expect(readTypedMove(label).move).toEqual(move);
});

test("a whole game ends with both faces on the card, and a replay with its story and record", async () => {
  const world = await createWorld();
  const { one, two, discord } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const game = await startGame(world);
  await playMoves(world, game, 2);
  expect(dmBoard(one, game.id).attachments[0].filename).toBe("board.png");
  expect((await one.run("downfall replay", { game: game.id })).message.content).toBe(
    en.refusals["still-live"],
  );
  await playMoves(world, game);

  const { ending, record } = await matchOf(world, game.id);
  expect(dmBoard(game[ending.winner], game.id).content).toContain("You won");
  expect(dmBoard(game[ending.winner], game.id).content).toMatch(
    /turned wheel 5, and the game ended on notch \d+/,
  );
  const card = discord.message(game.card.id);
  expect(card.content).toContain("🏆");
  expect(card.attachments[0].description).toMatch(/Red.*Green/);

  await one.run("downfall settings", { animation: true });
  const { message, ephemeral } = await one.press(dmBoard(one, game.id), "Replay");
  expect(ephemeral).toBe(true);
  expect(message.content).toMatch(/helped the other side[\s\S]*No single move settled it/);
  const [film, file] = message.attachments;
  expect([film.filename, file.filename]).toEqual(["replay.gif", `${game.id}.json`]);
  const saved = JSON.parse(Buffer.from(file.bytes).toString());
  expect(saved).toMatchObject(record);
  expect(readRecord(saved).game.result).toEqual({ winner: ending.winner, reason: ending.reason });
  expect((await two.run("downfall replay")).message.attachments[0].filename).toBe("faces.png");
  expect(labels(dmBoard(two, game.id))).toEqual(["Rematch", "Replay"]);
  expect(await world.cloud.nextDue()).toBeUndefined();
});

test("no two stops of one wheel and direction read the same", () => {
  const record = VECTORS.find((vector) => vector.moves.length > 40 && !vector.expect.refused);
  const { game } = readRecord(record);
  for (let moves = 0; moves < 40; moves++) {
    const position = rewind(game, moves);
    const view = viewOf(position, position.toMove);
    const said = stopsFor(view).map((stop) =>
      JSON.stringify(fullStopLine(en, { view }, stop)).replace(/([↻↺]) \d+/, "$1"),
    );
    expect(new Set(said).size).toBe(said.length);
  }
});

test("a player's DMs follow the language in which they last moved", async () => {
  const world = await createWorld();
  const game = await startGame(world);
  world.one.locale = "fr";
  await playMoves(world, game, 2);
  expect(labels(dmBoard(world.one, game.id))).toContain(fr.board.resign);
});

test("the rules name every mode", async () => {
  const { one } = await createWorld();
  const { message, ephemeral } = await one.run("downfall rules", {}, one.dm);
  expect(ephemeral).toBe(true);
  for (const mode of Object.values(en.modes)) expect(message.content).toContain(mode);
});
