import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { rotate, spin } from "../../src/game/face.ts";
import { perWheel } from "../../src/game/frame.ts";
import { readMove } from "../../src/game/move.ts";
import { RULES } from "../../src/game/rules.ts";

const puzzle = (...args) =>
  spawnSync(process.execPath, ["dist/cli/main.js", "puzzle", ...args], { encoding: "utf8" });

test("one line of JSON holds all that is needed to replay the solution", () => {
  const { stdout } = puzzle("--date", "2027-01-31", "--json");
  expect(stdout.trimEnd()).not.toContain("\n");
  const printed = JSON.parse(stdout);
  expect(printed).toMatchObject({ date: "2027-01-31", rules: RULES.classic, par: 6 });

  const row = (names) => names.map((name) => name && { colour: name[0], number: Number(name[1]) });
  let rotation = perWheel((wheel) => printed.rotation[wheel - 1]);
  let face = {
    offsets: perWheel((wheel) => printed.offsets[wheel - 1]),
    chutes: printed.face.chutes.map(row),
    wheels: perWheel((wheel) => row(printed.face.wheels[wheel - 1])),
    tray: row(printed.face.tray),
  };
  const fates = printed.solution.map((text) => {
    const { wheel, notches } = readMove(text).move;
    const spun = spin(face, rotation, wheel, notches);
    face = spun.face;
    rotation = rotate(rotation, wheel, notches);
    return spun.fate;
  });
  expect(fates).toEqual([...Array(5), "finished"]);
});

test("as text, it keeps the solution back until asked", () => {
  const { stdout } = puzzle("--date", "2026-12-01");
  expect(stdout).toMatch(/^Puzzle 1, 2026-12-01: par 3\n/);
  expect(stdout).not.toMatch(/\d[+-]\d+ \d[+-]/);
  expect(puzzle("--date", "2026-12-01", "--solution").stdout).toMatch(
    /Solution:( \d[+-]\d+){3}\n$/,
  );
});

test.each([
  ["2027-02-30", '"2027-02-30" is not a date. Write the year, month and day, such as 2027-01-31.'],
  ["2026-11-30", '"2026-11-30" has no puzzle. The first is on 2026-12-01.'],
])("refuses %s, and shows a good date", (date, message) => {
  expect(puzzle("--date", date)).toMatchObject({ status: 1, stdout: "", stderr: `${message}\n` });
});
