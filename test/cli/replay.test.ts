import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { VECTORS } from "../game/games.ts";

const REPLAY = ["dist/cli/main.js", "replay"];
const folder = mkdtempSync(join(tmpdir(), "downfall-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

const replay = (args, input = "") =>
  spawnSync(process.execPath, [...REPLAY, ...args], { input, encoding: "utf8" });
const lines = (text) => text.trimEnd().split("\n");
const outcomes = (text) => lines(text).map((line) => JSON.parse(line));

const [first, second] = VECTORS;
const line = (change = {}) => JSON.stringify({ ...first, ...change });
const pretty = (record) => JSON.stringify(record, null, 2);

test("prints the expect of every vector, refusals included, and succeeds", () => {
  const { stdout, stderr, status } = replay(["--json", "test/fixtures/games.jsonl"]);
  expect(outcomes(stdout)).toEqual(VECTORS.map((vector) => vector.expect));
  expect([stderr, status]).toEqual(["", 0]);
});

const saved = `\ufeff${pretty({ ...first, name: 'é "}" {\\' })}\n\n${pretty(second)}\ufeff${line()}`;
test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16", (text) => Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(text, "utf16le").swap16()],
])("reads %s with marks, CRLF, blank lines and pretty-printing", (name, encode) => {
  const file = join(folder, name);
  writeFileSync(file, encode(saved.replaceAll("\n", "\r\n")));
  const { stdout, status } = replay(["--json", file]);
  expect([outcomes(stdout), status]).toEqual([[first.expect, second.expect, first.expect], 0]);
});

test("names the line and the cause of each bad record, goes on, and fails", () => {
  const input = [
    line({ format: 7 }),
    "",
    line({ moves: ["6+1"] }),
    line().slice(0, 200),
    line({ moves: ["2+0"] }),
    "\u001b[2J nonsense",
    line({ offsets: { ...first.offsets, back: [4, 1, 0, 5, 19] } }),
    line({ name: "x".repeat(1_000_000) }),
    "[".repeat(100_000),
    pretty(second),
  ];
  const { stdout, stderr, status } = replay(["--json", "-"], input.join("\n"));
  expect(lines(stderr)).toEqual(
    [
      /^line 1: format 7 is unknown/,
      /^line 3: move 1, "6\+1", names no wheel/,
      /^line 4: not JSON/,
      /^line 5: move 1, "2\+0", turns no notches/,
      /^line 6: not JSON\P{Cc}*$/u,
      /^line 7: the back offset 4 is illegal on wheel 1/,
      /^line 8: a record may have 1000000 characters at most/,
      /^line 9: not JSON/,
    ].map((cause) => expect.stringMatching(cause)),
  );
  expect([outcomes(stdout), status]).toEqual([[second.expect], 1]);
});

test.each([
  ["no-such-file.json", /^Cannot read no-such-file.json: .*no such file/],
  ["-", /^There is no record/],
])("says so when %s gives nothing to replay", (file, message) => {
  expect(replay([file])).toMatchObject({ stderr: expect.stringMatching(message), status: 1 });
});

test("tells a game in words, and draws it", () => {
  const gif = join(folder, "game.gif");
  const record = {
    rules: { ...first.rules, lockedWheel: "refuse", turnLimit: 2 },
    offsets: { front: [0, 1, 0, 1, 0], back: [12, 5, 6, 3, 8] },
    moves: ["1+4", "2-3", "1+1"],
  };
  const { stdout, status } = replay(["-", "--gif", gif], line(record));
  expect(lines(stdout).slice(0, 7)).toEqual([
    "Line 1: custom rules, 2 moves",
    "   1. front 1+4   Y1 to wheel 1",
    "   2. back  2-3",
    "The front face",
    "  chutes  [R1 R2 R3 R4 R5] [Y2 Y3 Y4 Y5]",
    "  wheels  [Y1] [-- -- --] [-- --] [-- -- -- --] [-- -- -- -- --]",
    "  tray    []",
  ]);
  expect(stdout).toContain("A draw: the trays are equal at the turn limit.");
  expect(stdout).toContain("The moves ran out, with 0 counters home against 0.");
  expect(stdout).toContain("Move 3 is refused (game-over)");
  expect([readFileSync(gif, "latin1").slice(0, 6), status]).toEqual(["GIF89a", 0]);
});

test("stops quietly when its reader closes the pipe", async () => {
  const child = spawn(process.execPath, [...REPLAY, "test/fixtures/games.jsonl"]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([stderr.join(""), status]).toEqual(["", 0]);
});
