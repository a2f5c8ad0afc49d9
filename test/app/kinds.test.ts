import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { listedAt } from "../../src/app/kinds.ts";

const SOURCE = fileURLToPath(new URL("../../src/", import.meta.url));

test("every kind that is defined is listed, so that no deletion or import passes it by", async () => {
  const kinds = [];
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
  for (const file of files) {
    const definitions = readFileSync(SOURCE + file, "utf8").matchAll(
      /const (\w+).*= defineKind\b/g,
    );
    for (const [, name] of definitions) kinds.push([name, (await import(SOURCE + file))[name]]);
  }
  const isListed = (kind) => kind && listedAt(kind.at("1").key)?.kind === kind;

  expect(kinds.map(([name]) => name)).toContain("matchKind");
  expect(kinds.filter(([, kind]) => !isListed(kind)).map(([name]) => name)).toEqual([]);
});
