import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CHECKOUT, scratch, succeed, tool } from "./programs.ts";

// Through cfn-lint's library API: the launcher in conda-forge's package names a module that is gone.
const LINT = `
import sys, cfnlint
for match in cfnlint.lint(open(sys.argv[1]).read()):
    print(match.rule.id, match.message)
`;

const folder = scratch();
const path = join(folder, "Downfall-prod.template.json");
beforeAll(async () => {
  chmodSync(join(CHECKOUT, "dist/functions/worker/index.mjs"), 0o600);
  await succeed(["npx", "cdk", "synth", "--quiet", "--output", folder]);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function errorsIn(template) {
  const { stdout } = await succeed([tool("python"), "-c", LINT, template]);
  return stdout.split("\n").filter((line) => line.startsWith("E"));
}

test("bundles that were built under a strict umask are staged so that Lambda can read them", () => {
  const staged = readdirSync(folder, { recursive: true }).filter((name) =>
    name.endsWith("index.mjs"),
  );
  expect(staged.map((name) => statSync(join(folder, name)).mode & 0o044)).toEqual([
    0o044, 0o044, 0o044, 0o044,
  ]);
});

test("cfn-lint finds no error in the template", async () => {
  expect(await errorsIn(path)).toEqual([]);
});

test("cfn-lint finds a runtime that does not exist", async () => {
  const wrong = join(folder, "wrong.json");
  writeFileSync(wrong, readFileSync(path, "utf8").replace("nodejs24.x", "nodejs23.x"));
  expect(await errorsIn(wrong)).toEqual([expect.stringContaining("nodejs23.x")]);
});
