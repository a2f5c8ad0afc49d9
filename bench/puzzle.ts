// A puzzle's turn beside a game's: a preview, its confirmation, and all that follows from them.
import assert from "node:assert/strict";
import { dayAt } from "../src/player/model/puzzles.ts";
import { dateOf } from "../src/puzzle/model/calendar.ts";
import { solutionOn } from "../test/support/puzzling.ts";
import { billFor, type Work } from "./bill.ts";
import { total } from "./cost.ts";
import { mapValues, printTable, type Scale, sum, type Verdict, verdict } from "./figures.ts";
import { isGreen } from "./rig/players.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { counted, type TalliedCall, tallyGame } from "./rig/tally.ts";

interface Turns {
  readonly count: number;
  readonly entries: readonly TalliedCall[];
}

export function puzzle(scale: Scale): Promise<Verdict[]> {
  const [days, mostTurns] = scale({ quick: [1, 4], usual: [7, 20], full: [14, Infinity] });
  return withRig("counting", async (rig) => {
    // The first of each only warms the processes up.
    await gameTurns(rig, 4);
    await puzzleTurns(rig, 1);
    const turns = { game: await gameTurns(rig, mostTurns), puzzle: await puzzleTurns(rig, days) };
    const rows = mapValues(turns, ({ count, entries }) => {
      const { megabytes: _, coldStarts: __, ...work }: Work = total(entries, 1 / count);
      return { ...work, microdollars: (1e6 * sum(Object.values(billFor(entries)))) / count };
    });
    printTable(`A warm turn, of ${turns.game.count} and ${turns.puzzle.count} (cpu in ms)`, rows);
    const ratio = (of: keyof typeof rows.game): number => rows.puzzle[of] / rows.game[of];
    return [
      verdict("a puzzle's turn ÷ a game's: the bill", ratio("microdollars"), "at most 1×"),
      verdict("a puzzle's turn ÷ a game's: computing", ratio("cpu"), "at most 1×"),
      verdict("a puzzle's turn ÷ a game's: DynamoDB calls", ratio("tableCalls"), "at most 1×"),
    ];
  });
}

/** From the first preview on, and without the replay that ends a tally. */
async function gameTurns(rig: Rig, mostTurns: number): Promise<Turns> {
  const { entries, previews } = await tallyGame(rig, mostTurns);
  return { count: previews.length, entries: entries.slice(entries.indexOf(previews[0]), -1) };
}

/** One player solves the latest puzzles, so that their item grows as large as is usual. */
async function puzzleTurns(rig: Rig, days: number): Promise<Turns> {
  const { draft } = rig.discord.addUser("Puzzler");
  const entries: TalliedCall[] = [];
  const today = dayAt(Date.now());
  for (let day = Math.max(1, today - days + 1); day <= today; day++) {
    let answer = rig.send(draft.run("downfall puzzle", { date: dateOf(day) }));
    await counted(rig, "interactions", answer);
    for (const move of await solutionOn(day)) {
      answer = rig.send(draft.pick((await answer).message, move));
      entries.push(await counted(rig, "interactions", answer));
      answer = rig.send(draft.press((await answer).message, isGreen));
      entries.push(await counted(rig, "interactions", answer));
    }
    assert((await answer).message.content.includes("🏁"), `Puzzle ${day} was not solved.`);
  }
  assert(rig.meter.stream.length === 0, "A puzzle woke the worker, which was not counted.");
  return { count: entries.length / 2, entries };
}
