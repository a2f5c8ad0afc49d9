import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a change to the English fails the check until it is accepted, and a gap is only named", () => {
  const folder = mkdtempSync(join(tmpdir(), "downfall-words-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (code, words) => writeFileSync(join(folder, `${code}.json`), JSON.stringify(words));
  const check = (...flags) =>
    spawnSync("node", ["--import=tsx", "scripts/translations.ts", folder, ...flags], {
      encoding: "utf8",
    });
  write("en", { board: { back: "Back", play: "Play it" } });
  write("pl", { board: { back: "Wstecz" } });
  expect(check("--accept")).toMatchObject({
    status: 0,
    stdout: "pl: board.play is missing, so it is said in English.\n",
  });

  write("en", { board: { back: "Back to the board" } });
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("pl: board.back has changed in English."),
  });
});
