import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { writeMove } from "../../src/game/move.ts";
import { RULES } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { chooseMove } from "../../src/strategy/computer.ts";
import { after, recordOf, seededGame } from "../game/games.ts";

const SUGGEST = ["dist/cli/main.js", "suggest"];

test("answers each line before the next is sent, with its level's move for the seed", async () => {
  const child = spawn(process.execPath, [...SUGGEST, "--level", "easy", "--seed", "5"]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exit = once(child, "exit");
  try {
    for (let game = seededGame(RULES.quick, 1); game.toMove; ) {
      child.stdin.write(`${JSON.stringify(recordOf(game))}\r\n`);
      const move = chooseMove(viewOf(game, game.toMove), "easy", 5);
      expect((await answers.next()).value).toBe(writeMove(move));
      game = after(game, move);
    }
  } finally {
    child.stdin.end();
  }
  expect((await exit)[0]).toBe(0);
});

test("keeps in step through records that have no move, says why, and fails", () => {
  const record = recordOf(seededGame({ ...RULES.quick, turnLimit: 2 }, 1));
  const line = (...moves) => JSON.stringify({ ...record, moves });
  const input = ['{"format":', line("1+1", "1+1"), "", line("1+1", "2+1"), line()].join("\n");
  const { stdout, stderr, status } = spawnSync(process.execPath, [...SUGGEST, "--level", "hard"], {
    input,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^invalid\nwheel-locked\ngame-over\n[1-5][+-]\d+\n$/);
  expect(stderr).toMatch(/^line 1: not JSON.*\nline 2: .*move 2.*\nline 4: the game is over.*\n$/);
  expect(status).toBe(1);
});
