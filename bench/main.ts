// Measures the functions' bundles against their targets. docs/performance.md explains the figures.
//
//   npm run bench -- [--quick | --full] [section...]

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { cost } from "./cost.ts";
import { disk } from "./disk.ts";
import { event } from "./event.ts";
import { printTable, type Scale, type Verdict } from "./figures.ts";
import { growth } from "./growth.ts";
import { history } from "./history.ts";
import { load } from "./load.ts";
import { lobby } from "./lobby.ts";
import { memory } from "./memory.ts";
import { page } from "./page.ts";
import { pictures } from "./pictures.ts";
import { puzzle } from "./puzzle.ts";
import { speed } from "./speed.ts";
import { steps } from "./steps.ts";
import { warnings } from "./warnings.ts";

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

const SECTIONS: Record<string, (scale: Scale) => Promise<Verdict[]>> = {
  speed,
  page,
  pictures,
  warnings,
  steps,
  growth,
  history,
  lobby,
  memory,
  load,
  disk,
  event,
  cost,
  puzzle,
};

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" }, full: { type: "boolean" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". They are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
const scale: Scale = ({ quick, usual, full = usual }) => {
  if (values.quick) return quick;
  return values.full ? full : usual;
};

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}, against emulators`);
const verdicts: Verdict[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  verdicts.push(...(await SECTIONS[name](scale)));
}

// A wrong answer throws, and so fails the run. A missed target does not: machines differ.
const rows = verdicts.map(({ measure, met, ...figures }) => [
  measure,
  { ...figures, " ": met ? "met" : "MISSED" },
]);
printTable("Targets", Object.fromEntries(rows));
if (values.quick)
  console.log("\nA quick run shows that the benchmark works. Its figures are noise.");
