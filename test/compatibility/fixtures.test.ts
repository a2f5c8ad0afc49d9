import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const FIXTURES = "test/fixtures";

function digestOf(folder) {
  const hash = createHash("sha256");
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
  for (const file of files.sort()) {
    hash.update(readFileSync(join(folder, file), "utf8").replaceAll("\r", ""));
  }
  return hash.digest("hex").slice(0, 16);
}

test("each format's fixtures are as its release left them", () => {
  const formats = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));
  const digests = formats.map((name) => [name, digestOf(join(FIXTURES, name))]);
  // If this fails, restore the files. A later format gets a folder of its own.
  expect(Object.fromEntries(digests)).toEqual({
    "format-1": "a19321bc40c591b6",
    "format-2": "4d99dd6e1a3beee4",
  });
});
