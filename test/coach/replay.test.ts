// Stepping through a finished game, its review, and trying again.
import { expect, test } from "vitest";
import { LESSONS, startOf } from "../../src/coach/model/lessons.ts";
import { customId } from "../../src/discord/controls.ts";
import { writeMove } from "../../src/game/move.ts";
import { rewind } from "../../src/game/record.ts";
import { viewOf } from "../../src/game/view.ts";
import { gameOf } from "../../src/match/model/match.ts";
import { drawBoard } from "../../src/picture/pictures.ts";
import { readPlayer } from "../../src/player/kinds/players.ts";
import { buttonsOf, menusOf } from "../../src/playground/stand-in/controls.ts";
import { reviewOf } from "../../src/strategy/review.ts";
import { en } from "../../src/words/en.ts";
import { recordOf } from "../game/games.ts";
import { FORESTALLED, gameFrom } from "../strategy/positions.ts";
import { fr } from "../support/french.ts";
import { jumpTo } from "../support/jump.ts";
import {
  gameIdOf,
  green,
  labels,
  matchOf,
  playMoves,
  resign,
  startGame,
} from "../support/playing.ts";
import { createWorld, everything } from "../support/world.ts";

const { arrows } = en.replay;

/** A game between people, from a record's position and then these typed moves, front first. */
async function gameAfter(record, count, ...moves) {
  const world = await createWorld();
  const { one, two } = world;
  for (const user of [one, two]) await user.run("downfall settings", { animation: false });
  const game = await startGame(world);
  await jumpTo(world, game, record, count);
  for (const [n, move] of moves.entries()) await [one, two][n % 2].run("downfall turn", { move });
  const { message: summary } = await one.run("downfall replay");
  const press = async (message, label, user = one) => (await user.press(message, label)).message;
  return { ...world, world, id: game.id, summary, press };
}

test("a game is stepped through in place, a face at a time, and its film and record stay", async () => {
  const { world, one, discord, summary, press } = await gameAfter(FORESTALLED, 20, "5+11");
  const before = await everything(world);
  let step = await press(summary, en.replay.open);
  expect(step.content).toContain("Move 0 of 21");
  const { id } = step;
  const game = gameFrom(FORESTALLED);
  const expectFace = (moves, face) => {
    const then = rewind(game, moves);
    const view = viewOf({ ...then, turns: then.turns.slice(-1), toMove: null }, face);
    expect(Buffer.compare(step.attachments[0].bytes, drawBoard(view))).toBe(0);
    expect(step).toMatchObject({ id, attachments: { length: 1 } });
  };

  step = await press(step, arrows.forward);
  expect(step.content).toMatch(/Move 1 of 21.*One\*\* turned wheel 1 clockwise by 23/);
  expect(step.content).toMatch(/One\*\*'s face: Red 1.* dropped.*\n.*Two\*\*'s face: Green 1/);
  expectFace(1, "front");
  step = await press(step, "See Two's face");
  expect(step.content).toContain("wheel 1 anticlockwise by 23");
  expect(step.attachments[0].description).toMatch(/^Two's face\. After move 1\..*Green 1/);
  expectFace(1, "back");
  step = await press(step, arrows.last);
  expect(step.content).toContain("**Two** won");
  expect(labels(step)).not.toContain(en.assistance.tryAgain);
  expectFace(21, "back");
  expect((await press(step, arrows.back)).content).toContain("Move 20 of 21");
  expect((await press(step, arrows.first)).content).toContain("Move 0 of 21");

  const { options } = menusOf(step)[0];
  expect(options).not.toEqual([]);
  for (const { label, value } of options) {
    expect((await one.pick(step, value)).message.content).toContain(`${/Move \d+/.exec(label)} of`);
  }
  expect(discord.message(summary.id).attachments.at(-1).filename).toMatch(/json$/);
  expect(await everything(world)).toEqual(before);
});

test("a long name is cut so that the other face's button fits a phone", async () => {
  const world = await createWorld();
  const { one, discord } = world;
  const game = await startGame(world, { back: discord.addUser("W".repeat(32)) });
  await playMoves(world, game, 2);
  await resign(one, game.id);
  const { message: summary } = await one.run("downfall replay");
  const { message: step } = await one.press(summary, en.replay.open);
  expect(labels(step)).toContain(`See ${"W".repeat(20)}…'s face`);
});

test("a loss by order is blamed on the turn that left its player exposed", async () => {
  const start = recordOf(startOf(LESSONS.find(({ name }) => name === "exposed")));
  const moves = ["2+1", "5+24"];
  const { world, one, two, id, summary, press } = await gameAfter(start, undefined, ...moves);
  expect((await matchOf(world, id)).ending).toMatchObject({
    reason: "out-of-order",
    winner: "back",
  });
  expect(summary.content).toMatch(/Move 22\*\* decided it.*the other side's counters out of order/);
  expect(summary.attachments[1].filename).toBe("move-22.png");

  const review = await press(summary, en.review.open);
  for (const { content } of [summary, review])
    expect(content).toContain(en.review.costliest({ move: 19 }));
  expect(review.content).toMatch(/left you exposed.*Red 3 could land before Red 2.*\n.*Better/);
  expect(review.attachments[0].description).not.toContain("could land");

  const { tally } = await readPlayer(world.table, one.id);
  const again = await matchOf(world, gameIdOf(await press(review, en.assistance.tryAgain)));
  expect(again).toMatchObject({ helped: true, players: { back: { kind: "computer" } } });
  expect(again.record).toEqual({ ...start, moves: start.moves.slice(0, 18) });
  await resign(one, again.id);
  expect(await readPlayer(world.table, one.id)).toMatchObject({ tally, levels: {} });

  two.locale = "fr";
  const theirs = await press((await two.run("downfall replay")).message, fr.replay.open, two);
  const { message: board } = await two.press(theirs, fr.assistance.tryAgain);
  expect(board.content).toContain("À toi de jouer");
  expect((await matchOf(world, gameIdOf(board))).players.front.kind).toBe("computer");
});

test("trying again offers the better turn, whether or not the menu has it", async () => {
  const start = recordOf(startOf(LESSONS.find(({ name }) => name === "win")));
  const { world, one, id, press } = await gameAfter(start);
  await press((await one.run("downfall turn", { move: "5-24" })).message, "Play it anyway");
  const { message: summary } = await one.run("downfall replay");
  const { better } = reviewOf(gameOf(await matchOf(world, id)), "front");
  const review = await press(summary, en.review.open);
  expect(review.content).toContain(en.review.faults.lost);

  const board = await press(review, en.assistance.tryAgain);
  const again = gameIdOf(board);
  await press(await press(board, en.assistance.betterTurn), green);
  expect((await matchOf(world, again)).record.moves.at(-1)).toBe(writeMove(better.stop.move));
});

test("a lost race has no deciding move, and its review says how close it was, and where", async () => {
  const { summary, press } = await gameAfter(FORESTALLED, 20, "5+11");
  expect(summary.content).toContain(en.story.undecided);
  const review = await press(summary, en.review.open);
  expect(review.content).toContain("You were 1 counter short, with 1 fall to go.");
  const [, first] = /most ground in \*\*moves (\d+) to \d+/.exec(review.content);
  expect((await press(review, en.review.seeGround)).content).toContain(`Move ${first} of 21`);
});

test("a review says so when no turn was at fault", async () => {
  const { one, id, press } = await gameAfter(FORESTALLED, 2);
  await resign(one, id);
  const review = await press((await one.run("downfall replay")).message, en.review.open);
  expect(review.content).toContain(en.review.faultless);
  expect(labels(review)).toEqual([en.replay.open]);
});

test("a live game has no steps, review or second try, and a finished one none past its end", async () => {
  const { world, one, id, summary } = await gameAfter(FORESTALLED, 20);
  const said = async (name, detail) => {
    const { message } = await one.forge(summary, customId(name, { id, version: 99 }, detail));
    expect(message.attachments).toEqual([]);
    return message.content;
  };
  for (const control of [["step", "back 3"], ["review"], ["try-again", "3"]]) {
    expect(await said(...control)).toBe(en.refusals["still-live"]);
  }
  await one.run("downfall turn", { move: "5+11" });
  for (const detail of ["back 22", "back -1", "side 2", ""]) {
    expect(await said("step", detail)).toBe(en.refusals.unknown);
  }
  expect(await said("try-again", "21")).toBe(en.refusals["nothing-to-try"]);
  expect((await readPlayer(world.table, one.id)).open).toEqual([]);
});

test("an onlooker steps through it in its channel alone, with no review and no second try", async () => {
  const { world, three, id, press } = await gameAfter(FORESTALLED, 20, "5+11");
  const { message: summary } = await three.run("downfall replay", { game: id });
  const step = await press(summary, en.replay.open, three);
  expect(step).toMatchObject({ onlyFor: three.id, attachments: [{ filename: "step.png" }] });
  expect(summary.content).not.toContain("🔎");
  expect([...labels(summary), ...labels(step)].join()).not.toMatch(/review|Try again/);

  const { message: elsewhere } = await three.run("downfall rules", {}, world.discord.addServer());
  for (const [on, name, detail] of [
    [step, "review"],
    [step, "try-again", "2"],
    [elsewhere, "step", "front 2"],
  ]) {
    const { message } = await three.forge(on, customId(name, { id, version: 99 }, detail));
    expect(message).toMatchObject({ content: en.refusals["not-a-player"], attachments: [] });
  }
});

test("trying again starts from the same position, however far an earlier try has gone", async () => {
  const { world, one, summary, press } = await gameAfter(FORESTALLED, 20, "5+11");
  const step = await press(summary, en.replay.open);
  const { custom_id } = buttonsOf(step).find(({ label }) => label === en.assistance.tryAgain);
  const again = async () => gameIdOf((await one.forge(summary, custom_id)).message);
  const game = await again();
  expect(await again()).toBe(game);
  await one.run("downfall turn", { move: "1+1", game });
  expect((await matchOf(world, await again())).record.moves).toEqual([]);
});
