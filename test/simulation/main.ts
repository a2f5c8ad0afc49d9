// npm run simulate -- [--games N] [--seed N] [--trace] [--pictures]
// npm run simulate -- --burst TURNS [--seed N] [--pictures]

import { register } from "node:module";
import { parseArgs } from "node:util";
import { FORMATS } from "../../src/event/model/event.ts";

/** A long run is many seeds, so that the one which fails is quick to run again. */
const GAMES_A_SEED = 25;

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    burst: { type: "string" },
    trace: { type: "boolean" },
    pictures: { type: "boolean" },
  },
});

function wholeNumber(name) {
  if (/^[1-9]\d{0,8}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} must be a whole number above 0, not "${values[name]}".`);
  process.exit(2);
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
if (!values.pictures) {
  const sketches = JSON.stringify(new URL("sketches.ts", import.meta.url));
  const hook = `export const resolve = (name, context, next) =>
    next(name.endsWith("picture/pictures.ts") ? ${sketches} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}
const onNote = values.trace ? console.log : undefined;
const firstSeed = wholeNumber("seed");

function fail(breaches, again) {
  for (const breach of breaches) console.log(`  ${breach}`);
  console.log(`  To see why: npm run -s simulate -- ${again} --trace`);
  process.exitCode = 1;
}

async function runBurst(turns) {
  const { burst } = await import("./burst.ts");
  const { breaches, ...figures } = await burst({ seed: firstSeed, turns, onNote });
  console.table(figures);
  if (breaches.length > 0) fail(breaches, `--burst ${turns} --seed ${firstSeed}`);
}

async function runGames(wanted) {
  const { simulate } = await import("./simulate.ts");
  const totals = {};
  for (let seed = firstSeed, left = wanted; left > 0; seed++, left -= GAMES_A_SEED) {
    const games = Math.min(left, GAMES_A_SEED);
    const { counts, breaches, trace, ...played } = await simulate({
      seed,
      games,
      hopeless: seed % 10 === 0,
      format: games > 3 ? FORMATS[seed % FORMATS.length] : undefined,
      restores: seed % 10 !== 0,
      onNote,
    });
    console.log(`seed ${seed}: ${played.games} games, ${played.moves} moves, trace ${trace}`);
    if (breaches.length > 0) fail(breaches, `--seed ${seed} --games ${games}`);
    for (const [what, count] of Object.entries({ ...played, ...counts, breaches: breaches.length }))
      totals[what] = (totals[what] ?? 0) + count;
  }
  for (const what of Object.keys(totals).sort()) console.log(`${totals[what]}`.padStart(8), what);
}

await (values.burst ? runBurst(wholeNumber("burst")) : runGames(wholeNumber("games")));
const { user, system } = process.cpuUsage();
const seconds = `${Math.round(process.uptime())} s, ${Math.round((user + system) / 1e6)} s of CPU`;
console.log(`${seconds}, ${values.pictures ? "real" : "blank"} pictures`);
