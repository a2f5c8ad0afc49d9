// What a player is told before a turn and after a game, and which game a typed move goes to.
import { expect, test } from "vitest";
import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";
import { readMove } from "../../src/game/move.ts";
import { viewOf } from "../../src/game/view.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { drawBoard, drawBoth } from "../../src/picture/pictures.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/controls.ts";
import { asStop } from "../../src/strategy/stops.ts";
import { en } from "../../src/words/en.ts";
import { recordOf } from "../game/games.ts";
import { EXCEPTED, FORESTALLED } from "../strategy/positions.ts";
import { jumpTo } from "../support/jump.ts";
import { dmBoard, green, matchOf, playMoves, resign, startGame } from "../support/playing.ts";
import { dayOn, openPuzzle, playStops, solutionOn } from "../support/puzzling.ts";
import { createWorld } from "../support/world.ts";

/** Red 3 waits above wheel 5, with Red 2 behind it. */
const EXPOSED = startOf(LESSONS.find(({ name }) => name === "exposed"));

async function gameAt(record, count) {
  const world = await createWorld();
  for (const user of [world.one, world.two])
    await user.run("downfall settings", { animation: false });
  const game = await startGame(world);
  if (record) await jumpTo(world, game, record, count);
  const moves = async ({ id } = game) => (await matchOf(world, id)).record.moves;
  const type = async (user, move) => (await user.run("downfall turn", { move })).message;
  return { ...world, world, game, moves, type };
}

test("danger is marked on the board, its menu, a preview and the suggestions", async () => {
  const { one, type, moves } = await gameAt(recordOf(EXPOSED));
  const view = viewOf(EXPOSED, "front");
  const { message: board } = await one.run("downfall board");
  expect(board.content).toMatch(/You are exposed.*Red 3 before Red 2.*no warning cures it/);
  const ringed = drawBoard(view, { ringed: { colour: "R", number: 3 } });
  expect(Buffer.compare(board.attachments[0].bytes, ringed)).toBe(0);

  const { choices } = await one.autocomplete("downfall turn", { move: "5" });
  expect(choices).not.toEqual([]);
  for (const { label, name, value } of [...menusOf(board)[0].options, ...choices]) {
    expect((label ?? name).includes("❗")).toBe(!!asStop(view, readMove(value).move).danger);
  }

  const { message: risky } = await one.pick(board, "5-2");
  expect(risky.content).toMatch(/Red 3 before Red 2.*locked to your opponent, unless/);
  expect(risky.attachments[0].description).toMatch(/Red 3 is ringed.* before Red 2/);
  const { message: losing } = await one.pick(board, /⚠️/);
  expect(buttonsOf(losing)[0]).toMatchObject({ label: "Play it anyway", style: 4 });

  expect((await type(one, "5-2")).content).toContain("You are exposed");
  expect((await moves()).at(-1)).toBe("5-2");
});

test("with warnings off, nothing speaks of danger", async () => {
  const { one } = await gameAt(recordOf(EXPOSED));
  const { message: settings } = await one.run("downfall settings", { warnings: false });
  expect(settings.content).toContain("Warnings of danger: off");
  const { message: board } = await one.run("downfall board");
  expect(Buffer.compare(board.attachments[0].bytes, drawBoard(viewOf(EXPOSED, "front")))).toBe(0);
  const said = [board, (await one.autocomplete("downfall turn", { move: "" })).choices];
  for (const stop of ["4+6", "5-2"]) said.push((await one.pick(board, stop)).message);
  said.push((await one.press(board, "Wheel 5")).message);
  const text = JSON.stringify(said, (key, value) => (key === "bytes" ? undefined : value));
  expect(text).not.toMatch(/❗|exposed|could land|ringed/);
});

test("an opponent who may finish on the way is spoken of before, and after", async () => {
  const { one, discord, game } = await gameAt(FORESTALLED, 20);
  const { message: preview } = await one.pick((await one.run("downfall board")).message, /🏁/);
  expect(preview.content).toContain(en.lastWheel.mayBeFirst);
  const told = [
    (await one.press(preview, green)).message,
    discord.message(game.card.id),
    (await one.run("downfall replay")).message,
  ];
  for (const { content } of told) {
    expect(content).toMatch(
      /Two\*\* .* every counter home first\.\nMove 21: \*\*One.* ended on notch 8/,
    );
    expect(content).toContain("**One** would have finished at notch 11.");
  }
});

test("a locked wheel 5 that turns is explained to both players", async () => {
  const { one, two, game, type } = await gameAt(EXCEPTED, 19);
  expect((await two.run("downfall board")).message.content).toContain(en.lastWheel.isFree);
  expect((await type(two, "5+1")).content).toContain(en.lastWheel.youUsed);
  expect(dmBoard(one, game.id).content).toContain(en.lastWheel.theyUsed);

  const last = await gameAt(EXCEPTED, 19);
  await last.type(last.two, "5+21");
  expect(dmBoard(last.one, last.game.id).content).toContain("Wheel 5 was not locked to **Two**");
});

test("a loss by order names both counters, in the reader's language", async () => {
  const { one, type } = await gameAt(recordOf(EXPOSED));
  one.locale = "fr";
  const { message } = await one.press(await type(one, "5+30"), "Jouer quand même");
  expect(message.content).toMatch(/Rouge 3 est arrivé avant Rouge 2 chez toi\.\nCoup 21.* cran 11/);
});

test("the winner of a resigned game has the crown", async () => {
  const { world, game, two } = await gameAt();
  await playMoves(world, game, 2);
  const [picture] = (await resign(two, game.id)).message.attachments;
  const over = { ...gameOf(await matchOf(world, game.id)), toMove: null };
  const crowned = drawBoth(viewOf(over, "front"), viewOf(over, "back"), { winner: "front" });
  expect(Buffer.compare(picture.bytes, crowned)).toBe(0);
  expect(picture.description).toContain(`One. ${en.picture.crowned}`);
});

test("while there is a second live game, a move that names none is shown first", async () => {
  const { world, game, one, three, type, moves } = await gameAt();
  const other = await startGame(world, { back: three });
  await one.run("downfall turn", { move: "1+1", game: game.id });
  const preview = await type(one, "2+3");
  expect(preview.content).toContain(`Against **Three** · game \`${other.id}\``);
  expect(preview.content).toContain(en.preview.otherGame);
  expect(await moves(other)).toEqual([]);

  await resign(one, game.id);
  expect((await type(one, "wheel 3 clockwise by 1000 notches")).content).toContain(
    "1000 notches are shortened to 64",
  );
  expect(await moves(other)).toEqual(["3+1000"]);
});

test("part way through today's puzzle, a typed move is shown first", async () => {
  const { game, one, type, moves } = await gameAt();
  const board = await openPuzzle(one);
  const [first, ...rest] = await solutionOn(dayOn(board));
  const begun = await playStops(one, board, [first]);
  expect((await type(one, "2+3")).content).toContain(en.preview.otherGame);
  await playStops(one, begun, rest);
  await type(one, "3+3");
  expect(await moves(game)).toEqual(["3+3"]);
});

test("a locked wheel's suggestion says why there are no stops", async () => {
  const { one, two, type } = await gameAt();
  await type(one, "2+1");
  for (const move of ["2", "2-", "2+3"]) {
    expect((await two.autocomplete("downfall turn", { move })).choices).toEqual([
      { name: en.board.bars["wheel-locked"]({ wheel: 2 }), value: move },
    ]);
  }
});

test("a second press says that the move was played, though a draw offer came before it", async () => {
  const { world, game, one, two, moves } = await gameAt();
  await playMoves(world, game, 2);
  const { message: preview } = await one.pick(
    (await one.run("downfall board")).message,
    () => true,
  );
  await two.run("downfall draw");
  await one.press(preview, green);
  const { message } = await one.press(preview, green);
  expect(message.content).toContain(en.refusals["played-already"]);
  expect(await moves()).toHaveLength(3);
});
