import { describe, expect, test } from "vitest";
import { attempt, LESSONS, solutionOf, startOf } from "../../src/coach/model/lessons.ts";
import { NOTCHES, WHEELS } from "../../src/game/frame.ts";
import { menusOf } from "../../src/playground/stand-in/controls.ts";
import { en } from "../../src/words/en.ts";
import { fr } from "../support/french.ts";
import { gameIdOf, labels, matchOf } from "../support/playing.ts";
import { createWorld } from "../support/world.ts";

/** What a learner looks for in the menu, from the words of each task. */
const ANSWERS = [
  /🔴1 → 1️⃣/,
  /🔴1 → 2️⃣/,
  /🔴1 → 4️⃣/,
  /🔴1 → 5️⃣/,
  /🔴1 → 📥/,
  "1+10",
  "1-10",
  /🔴2.* ⏳ 5️⃣/,
  /^[^❗⚠]*$/,
  /⚠️.*🔴3 → 📥/,
  /🏁 🔴2🔴3 → 📥/,
  /🏁/,
];

async function tryStop(user, board, stop) {
  const { message: preview } = await user.pick(board, stop);
  return (await user.press(preview, /^Play it/)).message;
}

async function openLesson(user, name) {
  const { message } = await user.run("downfall tutorial");
  return (await user.forge(message, `lesson:::${name}`)).message;
}

const pictureOf = (message) => message.attachments[0];

test.each([
  ["inline, animated", 0, true],
  ["deferred, in stills", 2000, false],
])(
  "a newcomer goes through it in one private message, then plays: %s",
  async (_, lag, animation) => {
    const world = await createWorld();
    const { one, two } = world;
    await one.run("downfall settings", { animation }, one.dm);
    world.lag = lag;
    let { message } = await one.run("downfall tutorial");
    for (const [step, answer] of ANSWERS.entries()) {
      if (step > 0) ({ message } = await one.press(message, "Next"));
      expect(message.content).toContain(`Tutorial ${step + 1}/12`);
      message = await tryStop(one, message, answer);
      expect(message.content).toContain("✅");
      expect(pictureOf(message).contentType).toBe(animation ? "image/gif" : "image/png");
    }
    expect(message.content).toContain("You won");
    expect(one.sees()).toHaveLength(1);
    expect(two.sees()).toEqual([]);

    const { message: board } = await one.press(message, "Play the computer");
    expect(await matchOf(world, gameIdOf(board))).toMatchObject({
      terms: { mode: "quick" },
      players: { back: { kind: "computer", level: "beginner" } },
    });
  },
);

test("it writes nothing", async () => {
  const { one, botTable } = await createWorld();
  const calls = new Set();
  botTable.client.middlewareStack.add((next, { commandName }) => (call) => {
    calls.add(commandName);
    return next(call);
  });
  await tryStop(one, await openLesson(one, "win"), ANSWERS[10]);
  expect([...calls]).toEqual([expect.stringMatching(/GetItem/)]);
});

test.each([
  ["load", /^2 /, "The wheel to turn here is wheel 1.", 0],
  ["shortCut", /🔴1 ⏳ 3️⃣/, "it has to go further", 2],
  ["lose", /🔴2 → 📥/, "That is the right order!", 9],
  ["win", /⚠️/, "Red 3 reached the tray before Red 2.", 10],
  ["waits", /^4 ↻/, "where Red 2 waits", 7],
  ["exposed", /^4 .*❗/, "Red 3 still waits", 8],
])("a miss in %s gets its hint, and another try", async (name, wrong, hint, step) => {
  const { one } = await createWorld();
  await one.run("downfall settings", { animation: false });
  const board = await openLesson(one, name);
  const again = await tryStop(one, board, wrong);
  expect(again.content).toContain(hint);
  expect(menusOf(again)).toEqual(menusOf(board));
  const done = await tryStop(one, again, ANSWERS[step]);
  expect(done.content).toContain("✅");
});

test("a turn that helps the other face misses the lesson of the short way", async () => {
  const { one } = await createWorld();
  const board = await openLesson(one, "shortWay");
  const { message } = await one.forge(board, "lesson-play:::shortWay 1+14");
  expect(message.content).toContain(en.tutorial.hints.helped);
});

test("a double tap on Play it meets a dead button, and Back leads to each explanation", async () => {
  const { one } = await createWorld();
  const press = async (message, label) => (await one.press(message, label)).message;
  const { load, pass } = en.tutorial.lessons;
  const done = await tryStop(one, await openLesson(one, "load"), ANSWERS[0]);
  expect(done.components[0].components).toMatchObject([{ disabled: true }]);

  const next = await press(done, "Next");
  expect(next.content).toContain(pass.intro);
  const reread = await press(next, "Back");
  expect(reread.content).toContain(load.done);
  expect((await press(reread, "Back")).content).toContain(load.intro);
});

test("it warns of a typed move only where one would be played at once", async () => {
  const { one } = await createWorld();
  const warns = async () =>
    (await one.run("downfall tutorial")).message.content.includes(en.tutorial.typedMove);
  expect(await warns()).toBe(false);
  await one.run("downfall solo");
  expect(await warns()).toBe(true);
  await one.run("downfall solo");
  expect(await warns()).toBe(false);
});

test("a turn that goes past the goal meets it too", async () => {
  const { one } = await createWorld();
  const done = await tryStop(one, await openLesson(one, "locked"), /🔴1 → 📥/);
  expect(done.content).toContain("✅");
});

test("a preview warns as a real one does, and can be left", async () => {
  const { one } = await createWorld();
  const board = await openLesson(one, "lose");
  const { message: preview } = await one.pick(board, ANSWERS[9]);
  expect(preview.content).toContain("This loses the game");
  expect(labels(preview).slice(0, 3)).toEqual(["Play it anyway", "Back", "−1 notch"]);
  expect((await one.press(preview, "Other way")).message.content).not.toContain("loses the game");
  expect((await one.press(preview, "Back")).message.content).toBe(board.content);
});

test("the other face is pictured, and what fell on it is told", async () => {
  const { one } = await createWorld();
  const board = await openLesson(one, "otherFace");
  expect(pictureOf(board).description).toMatch(/opponent's face.*Wheel 4: Green 1/);
  const done = await tryStop(one, board, ANSWERS[4]);
  expect(done.content).toMatch(/On the other face.*Green 1 dropped/);
});

test("being exposed is ringed until it is cured, and the last wheel says why it turns", async () => {
  const { one } = await createWorld();
  await one.run("downfall settings", { animation: false });
  const board = await openLesson(one, "exposed");
  expect(pictureOf(board).description).toMatch(/Red 3 is ringed.* before Red 2/);
  expect(pictureOf(await tryStop(one, board, ANSWERS[8])).description).not.toContain("ringed");
  const { message } = await one.pick(await openLesson(one, "lastWheel"), /🏁/);
  expect(message.content).toContain("your last counter has reached it");
});

test("no lesson shows a move that could be typed into a real game", () => {
  for (const { tutorial } of [en, fr]) {
    expect(JSON.stringify(tutorial.lessons)).not.toMatch(/`|\d ?[↻↺+-] ?\d/);
  }
});

test("a control that we never sent is refused", async () => {
  const { one } = await createWorld();
  const { message } = await one.run("downfall tutorial");
  const answerTo = async (id) => (await one.forge(message, id)).message.content;
  expect(await answerTo("lesson:::constructor")).toContain("I do not know");
  expect(await answerTo("lesson-preview:::load 9+1")).toContain("I do not know");
  expect(await answerTo("lesson-play:::load")).toContain("I do not know");
  expect(await answerTo("lesson-play:::locked 4+1")).toContain("has just turned that wheel");
});

test("the rules and an empty list of games point to it", async () => {
  const { one } = await createWorld();
  for (const command of ["rules", "games", "board"]) {
    expect((await one.run(`downfall ${command}`)).message.content).toContain("/downfall tutorial");
  }
});

describe("what the lessons say holds for every turn", () => {
  const lesson = (name) => LESSONS.find((candidate) => candidate.name === name);
  // Nothing falls after two revolutions.
  const lengths = Array.from({ length: 2 * NOTCHES }, (_, n) => [n + 1, -n - 1]).flat();
  const solutions = (one) =>
    WHEELS.flatMap((wheel) => lengths.map((notches) => attempt(one, { wheel, notches }))).filter(
      (tried) => tried.turn && !tried.hint,
    );

  test.each(LESSONS)("$name is solved on the wheel that its hint names, and no other", (one) => {
    expect(one.goal(startOf(one))).toBe(false);
    expect(one.goal(solutionOf(one).game)).toBe(true);
    expect(new Set(solutions(one).map(({ turn }) => turn.move.wheel))).toEqual(
      new Set([one.wheel]),
    );
  });

  test("landing Red 1 always moves a green counter", () => {
    for (const { turn } of solutions(lesson("otherFace"))) expect(turn.falls.back).not.toEqual([]);
  });

  test("one direction loses by order, and the other wins by finishing", () => {
    const outcomes = (name) =>
      new Set(
        solutions(lesson(name)).map((it) => `${it.turn.notches > 0} ${it.game.result.reason}`),
      );
    expect([...outcomes("lose"), ...outcomes("win")]).toEqual([
      "false out-of-order",
      "true finished",
    ]);
  });
});
