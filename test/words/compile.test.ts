import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../src/words/compile.ts";

const ENGLISH = {
  board: {
    turned: "{name} turned it {notches, plural, one {{notches} notch} other {{notches} notches}}.",
    place: "{place, selectordinal, one {{place}st} two {{place}nd} other {{place}th}}",
    days: "{days, plural, one {a day} other {{days} days}}",
    points: "Points: {points, number}",
    busy: "You have {LIMITS_OPEN} games. See `{DOWNFALL_GAMES}`.",
    refresh: "Refresh",
  },
  help: ["One line,", "and another."],
};

async function compiled(polish, keys) {
  const from = mkdtempSync(join(tmpdir(), "downfall-words-"));
  onTestFinished(() => rmSync(from, { recursive: true }));
  writeFileSync(join(from, "en.json"), JSON.stringify(ENGLISH));
  writeFileSync(join(from, "pl.json"), JSON.stringify(polish));
  await compile({ from, to: join(from, "compiled"), format: "cjs", keys });
  return createRequire(import.meta.url)(join(from, "compiled/pl.cjs")).wordsFor();
}

test("a new language has its own plurals, word order and decimal mark", async () => {
  const forms = "one {ząbek} few {ząbki} many {ząbków} other {ząbka}";
  const turned = `O {notches} {notches, plural, ${forms}}: {name}`;
  const { board } = await compiled({ board: { turned, points: "Punkty: {points, number}" } });
  expect([1, 2, 5, 22].map((notches) => board.turned({ name: "A", notches }))).toEqual([
    "O 1 ząbek: A",
    "O 2 ząbki: A",
    "O 5 ząbków: A",
    "O 22 ząbki: A",
  ]);
  expect(board.points({ points: 2.25 })).toBe("Punkty: 2,25");
});

test("a message that it lacks is English, by English's rules", async () => {
  const { board, help } = await compiled({ board: { refresh: "Odśwież" } });
  expect(board.refresh).toBe("Odśwież");
  expect(board.place({ place: 2 })).toBe("2nd");
  expect(board.busy).toMatch(/^You have \d+ games\. See `\/downfall games`\.$/);
  expect(help).toBe("One line,\nand another.");
});

test("a message takes its arguments even where its translation needs none", async () => {
  const { board } = await compiled({ board: { days: "Wkrótce" } });
  expect(board.days({ days: 2 })).toBe("Wkrótce");
});

test("a few top-level keys can be compiled alone", async () => {
  expect(Object.keys(await compiled({ board: { refresh: "Odśwież" } }, ["help"]))).toEqual([
    "help",
  ]);
});

test.each([
  [{ fresh: "Odśwież" }, /pl: board\.fresh is wrong\. English has no such message/],
  [{ turned: "{imie}" }, /pl: board\.turned is wrong\. It is not given \{imie\}/],
  [{ busy: "{DOWNFALL_GRY}" }, /It is not given \{DOWNFALL_GRY\}/],
  [{ days: "{days, plural, other {# dni}}" }, /in place of #/],
  [{ days: "{days, plural, one {dzień}}" }, /pl: board\.days is wrong\. No 'other' form/],
  [{ turned: "{name" }, /pl: board\.turned is wrong/],
])("a mistake is refused, with its language and key: %j", async (board, message) => {
  await expect(compiled({ board })).rejects.toThrow(message);
});

test("starting the bot loads no language, and a French reader loads only French", () => {
  const script = `
    import { createRequire } from "node:module";
    import "./src/app/endpoint.ts";
    import "./src/app/worker.ts";
    import { wordsOfLocale } from "./src/words/languages.ts";
    wordsOfLocale("fr");
    console.log(Object.keys(createRequire(import.meta.url).cache).join("\\n"));`;
  const options = ["--import=tsx", "--input-type=module", "--eval", script];
  const loaded = execFileSync(process.execPath, options, { encoding: "utf8" });
  expect(loaded.match(/(?<=compiled.)[\w-]+\.cjs/g)).toEqual(["fr.cjs"]);
});
