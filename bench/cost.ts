// What games and an idle month use, counted, and what that would cost.
import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { KEPT_OPEN } from "../src/discord/transport.ts";
import { REDRAW_GRACE } from "../src/match/duty/seat-plan.ts";
import { REHEARSE } from "../src/system/stage.ts";
import { DAY, MINUTE, SECOND } from "../src/system/time.ts";
import { billedSeconds, billFor, computingSeconds, PRICES, type Work } from "./bill.ts";
import { mapValues, printTable, type Scale, sum, type Verdict, verdict } from "./figures.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { alarmMetrics, type FunctionName } from "./rig/stack.ts";
import { counted, type TalliedCall, type Tally, tallyGame } from "./rig/tally.ts";

const DAYS_A_MONTH = 365 / 12;
const SWEEPS_A_MONTH = DAYS_A_MONTH * 24 * 60;
const MONTHS_STORED = 60;
/** AWS does not say how often Lambda replaces a process that is in use. This is every two hours. */
const REPLACEMENTS_A_MONTH = DAYS_A_MONTH * 12;

const COUNTS = [
  "invocations",
  "coldStarts",
  "cpu",
  "tableCalls",
  "readUnits",
  "writeUnits",
  "discordCalls",
  "bytesSent",
] as const;

/** What each function does for one turn. */
type Works = Record<Exclude<FunctionName, "page">, Work>;

export function cost(scale: Scale): Promise<Verdict[]> {
  return withRig("counting", async (rig) => {
    const [count, mostTurns] = scale({ quick: [1, 4], usual: [4, Infinity], full: [20, Infinity] });
    const games: Tally[] = [];
    while (games.length < count) games.push(await tallyGame(rig, mostTurns));
    // A last mover's board gets its ratings at a sweep, which is a cost of games and not of idling.
    await sleep(REDRAW_GRACE);
    const late = await counted(rig, "worker", rig.sweep());
    const entries = [...games.flatMap((game) => game.entries), late];
    const previews = games.flatMap((game) => game.previews);
    const confirmations = games.flatMap((game) => game.confirmations);
    const turns = confirmations.length;

    const perTurn = (name: FunctionName): Work =>
      total(
        entries.filter(({ by }) => by === name),
        1 / turns,
      );
    const works: Works = {
      interactions: perTurn("interactions"),
      deferred: perTurn("deferred"),
      worker: perTurn("worker"),
    };
    printTable(`A turn, as the mean of ${turns} in ${count} games (cpu in ms)`, works);

    const storedBytes = sum(games.map((game) => game.storedBytes));
    const storage = (storedBytes / turns / 1e9) * PRICES.gigabyteMonth * MONTHS_STORED;
    const aTurn = withTotal({ ...billFor(Object.values(works)), storage });
    const perGame = (bill: Record<string, number>): Record<string, number> =>
      mapValues(bill, (dollars) => (100 * dollars * turns) / count);
    const aGame = perGame(aTurn);
    // Turns are hours apart, so each would then find the interactions function cold.
    const start = coldStart(rig, "interactions", works.interactions);
    const unkept = withTotal({ ...billFor([...Object.values(works), start]), storage });
    const idle = withTotal(await idleMonth(rig));
    printTable("Cost", {
      [`a game of ${Math.round(turns / count)} turns, cents`]: aGame,
      "the same, if Lambda kept nothing awake": perGame(unkept),
      "an idle month, dollars": idle,
    });
    printSizes(works, turns / count);
    const botTokenCalls = sum(entries.map((entry) => entry.botTokenCalls)) / turns;
    printScale(works, botTokenCalls, (turnsAMonth) => idle.total + aTurn.total * turnsAMonth);

    const before = (answers: TalliedCall[]): number =>
      Math.max(...answers.map((entry) => entry.tableCallsBeforeUpload));
    return [
      verdict("DynamoDB calls before a turn's answer", before(confirmations), "at most 2"),
      verdict("DynamoDB calls before a preview", before(previews), "at most 1"),
      verdict("bot-token calls a turn, start and end included", botTokenCalls, "at most 2.2"),
      verdict("a classic game", aGame.total, "at most 0.5 cents"),
      verdict("an idle month", idle.total, "at most 1.5 dollars"),
    ];
  });
}

/** What the stack's memory sizes were chosen from. */
function printSizes(works: Works, turnsAGame: number): void {
  const rows = mapValues(works, (work, name) => {
    // Its one job in a game is the replay.
    const jobs = name === "deferred" ? turnsAGame : 1;
    const cells = [256, 512, 1024, 1769].map((megabytes) => {
      const seconds = jobs * computingSeconds({ ...work, megabytes });
      const cents = 100 * turnsAGame * billFor([{ ...work, megabytes }]).Lambda;
      return [`${megabytes} MB`, `${seconds.toFixed(2)} s, ${cents.toFixed(3)} ¢`];
    });
    return Object.fromEntries(cells);
  });
  printTable(
    "By memory size: computing for a turn or a replay, and Lambda's bill for a game",
    rows,
  );
}

function printScale(
  works: Works,
  botTokenCalls: number,
  dollarsFor: (turns: number) => number,
): void {
  const writeUnits = sum(Object.values(works).map((work) => work.writeUnits));
  const rows = [1e3, 1e5, 1e7].map((turnsADay) => {
    const rate = turnsADay / (DAY / SECOND);
    const row = {
      "dollars a month": dollarsFor(turnsADay * DAYS_A_MONTH),
      "bot-token calls/s": botTokenCalls * rate,
      "write units/s": writeUnits * rate,
      "interactions at once": billedSeconds(works.interactions) * rate,
      "workers at once": billedSeconds(works.worker) * rate,
    };
    return [turnsADay.toLocaleString("en"), row];
  });
  printTable("By turns a day, spread evenly", Object.fromEntries(rows));
}

export function total(works: readonly Work[], factor: number): Work {
  const counts = COUNTS.map((name) => [name, factor * sum(works.map((work) => work[name]))]);
  return { megabytes: works[0].megabytes, ...Object.fromEntries(counts) };
}

function withTotal(bill: Record<string, number>): Record<string, number> {
  return { ...bill, total: sum(Object.values(bill)) };
}

function coldStart(rig: Rig, name: FunctionName, like: Work): Work {
  return { ...total([like], 0), coldStarts: 1, cpu: rig[name].cpu[0] };
}

/** A custom metric is billed for the hours in which it is written, and only `Sweeps` is when idle. */
async function idleMonth(rig: Rig): Promise<Record<string, number>> {
  const month: Work[] = [];
  for (const name of ["worker", "interactions", "page"] as const) {
    const wake = (): Promise<unknown> =>
      name === "worker" ? rig.sweep() : rig[name].invoke(REHEARSE);
    const wakings: TalliedCall[] = [];
    while (wakings.length < 40) wakings.push(await counted(rig, name, wake()));
    const usual = wakings.slice(20);
    assert(
      usual.every(({ discordCalls }) => discordCalls === 0),
      `An idle ${name} called Discord.`,
    );
    // These minutes pass at once, so the call that keeps Discord's connection open is added.
    const discordCalls = name === "interactions" ? SWEEPS_A_MONTH / (KEPT_OPEN / MINUTE - 1) : 0;
    month.push(
      { ...total(usual, SWEEPS_A_MONTH / usual.length), discordCalls },
      total([coldStart(rig, name, usual[0])], REPLACEMENTS_A_MONTH),
    );
  }
  return {
    ...billFor(month),
    alarms: alarmMetrics() * PRICES.alarmMetricMonth,
    metrics: PRICES.customMetricMonth,
  };
}
