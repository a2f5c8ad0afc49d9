// Plays the computer's levels against each other and against the rivals in bench/players.
//
//   npm run tournament -- [--games 400] [--seed 1000000] [--reviews] [hard:planner[:reversed] ...]

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { otherSeat, type Seat } from "../src/game/frame.ts";
import { drawOffsets, type Game, newGame, play } from "../src/game/game.ts";
import { LEVELS, RULES, type Rules } from "../src/game/rules.ts";
import { viewOf } from "../src/game/view.ts";
import { chooseMove } from "../src/strategy/computer.ts";
import { seeded } from "../src/strategy/random.ts";
import * as novices from "./players/novices.ts";
import * as pupils from "./players/pupils.ts";
import { checkReviews } from "./players/reviews.ts";
import { blocker, greedy, type Player, planner, random, staller } from "./players/rivals.ts";

const PLAYERS: Record<string, Player> = {
  blocker,
  staller,
  greedy,
  planner,
  random,
  ...novices,
  ...pupils,
};
for (const level of LEVELS) PLAYERS[level] = (view, seed) => chooseMove(view, level, seed);

const PAIRINGS = [
  "novice:beginner:quick",
  "novice:beginner",
  "beginner:random:quick",
  "beginner:random",
  "dabbler:beginner:quick",
  "dabbler:beginner",
  "novice:easy",
  "heedless:easy",
  "hinted:normal",
  "easy:normal",
  "normal:random",
  "hard:normal",
  "hard:planner",
  "hard:normal:reversed",
  "planner:normal",
  "planner:greedy",
  "normal:greedy",
  "hard:blocker",
  "hard:blocker:reversed",
  "hard:staller",
  ...Object.keys(pupils).map((pupil) => `${pupil}:normal`),
];

/** Plays a game, and notes the processor time of each of the player's moves in `times`. */
function duel(rules: Rules, seed: number, seat: Seat, [player, rival]: Player[], times: number[]) {
  const draw = seeded(seed);
  let game: Game = newGame(
    rules,
    drawOffsets((bound) => Math.floor(draw() * bound)),
  );
  while (game.toMove) {
    const isOurs = game.toMove === seat;
    const started = process.cpuUsage();
    const move = (isOurs ? player : rival)(viewOf(game, game.toMove), seed);
    const { user, system } = process.cpuUsage(started);
    if (isOurs) times.push((user + system) / 1000);
    const played = play(game, move);
    if (played.kind === "refused") throw new Error(`Seed ${seed}: ${played.code}`);
    game = played.game;
  }
  return game;
}

/** A share with its 95% Wilson interval. */
function share(wins: number, games: number): string {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  const percent = (part: number) => (100 * part).toFixed(1);
  const bound = (side: number) => percent((wins + z ** 2 / 2 + side * spread) / (games + z ** 2));
  return `${percent(wins / games)}% (${bound(-1)}–${bound(1)})`;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** What each review found, if they are asked for. */
const faults: string[] = [];

function row(pairing: string, games: number, firstSeed: number): (string | number)[] {
  const [player, rival, mode = "classic"] = pairing.split(":");
  const players = [PLAYERS[player], PLAYERS[rival]];
  if (!players.every(Boolean) || !(mode in RULES)) {
    throw new Error(`${pairing} is not player:rival[:mode]. Players: ${Object.keys(PLAYERS)}.`);
  }
  const times: number[] = [];
  const ends = Array.from({ length: games }, (_, index) => {
    const seat = index % 2 ? "back" : "front";
    const game = duel(RULES[mode], firstSeed + index, seat, players, times);
    if (values.reviews) faults.push(...checkReviews(game));
    const { result, turns } = game;
    const gifts = turns.flatMap((turn) => (turn.seat === seat ? turn.falls[otherSeat(seat)] : []));
    return { ...result, isWon: result?.winner === seat, moves: turns.length, gifts: gifts.length };
  });
  const wins = ends.filter(({ isWon }) => isWon);
  const by = (reason: string) => wins.filter((end) => end.reason === reason).length;
  return [
    `\`${player}\``,
    `\`${rival}\``,
    `\`${mode}\``,
    share(wins.length, games),
    `${by("finished")} / ${by("out-of-order")}`,
    ends.filter((end) => end.winner && !end.isWon && end.reason === "out-of-order").length,
    ends.filter(({ winner }) => winner === null).length,
    ends.filter(({ reason }) => reason === "turn-limit").length,
    median(ends.map(({ moves }) => moves)),
    (ends.reduce((sum, { gifts }) => sum + gifts, 0) / games).toFixed(1),
    `${median(times).toFixed(1)} / ${times.reduce((a, b) => Math.max(a, b)).toFixed(0)}`,
  ];
}

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "400" },
    // Try out changes on lower seeds, so that these stay fresh.
    seed: { type: "string", default: "1000000" },
    reviews: { type: "boolean" },
  },
  allowPositionals: true,
});
if (!/^[1-9]\d*$/.test(values.games) || !/^\d+$/.test(values.seed)) {
  throw new Error("--games takes a whole number from 1, and --seed one from 0.");
}
const HEADINGS = [
  "player",
  "rival",
  "mode",
  "wins (95% interval)",
  "by finishing / by order",
  "losses by order",
  "draws",
  "at the turn limit",
  "median moves",
  "falls given to the rival, a game",
  "ms a move, median / worst",
];
const print = (cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
console.log(`${values.games} games a pairing, ${cpus()[0].model}, Node ${process.version}\n`);
print(HEADINGS);
print(HEADINGS.map(() => "---"));
for (const pairing of positionals.length > 0 ? positionals : PAIRINGS) {
  print(row(pairing, Number(values.games), Number(values.seed)));
}
if (values.reviews) {
  const counts = [...new Set(faults)].map(
    (kind) => `${kind} ${faults.filter((f) => f === kind).length}`,
  );
  console.log(
    `\n${faults.length} reviews, every better turn legal, and safe if any was: ${counts.join(", ")}.`,
  );
}
