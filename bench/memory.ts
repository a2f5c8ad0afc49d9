// One process of each function lives through game after game.
import { matchKey } from "../src/match/kinds/matches.ts";
import { REHEARSE } from "../src/system/stage.ts";
import { printTable, type Scale, spread, type Verdict, verdict } from "./figures.ts";
import { isGreen, nextPick, readStarted, startGame } from "./rig/players.ts";
import { type Rig, withRig } from "./rig/rig.ts";
import { bundleOf, FUNCTIONS } from "./rig/stack.ts";

export function memory(scale: Scale): Promise<Verdict[]> {
  const turns = scale({ quick: 8, usual: 1000, full: 10_000 });
  return withRig("timing", async (rig) => {
    const sizes = FUNCTIONS.map((): number[] => []);
    for await (const _ of turnsPlayed(rig)) {
      for (const [n, name] of FUNCTIONS.entries()) sizes[n].push(rig[name].memory().now);
      rig.discord.calls.length = 0;
      if (sizes[0].length === turns) break;
    }

    const quarter = (n: number, which: number): number =>
      spread(sizes[n].slice(((which - 1) * turns) / 4, (which * turns) / 4)).median;
    const rows = FUNCTIONS.map((name, n) => ({
      "size on Lambda": bundleOf(name).megabytes,
      "after a turn": sizes[n][0],
      ...Object.fromEntries([1, 2, 3, 4].map((which) => [`quarter ${which}`, quarter(n, which)])),
      peak: rig[name].memory().peak,
    }));
    const span = `${turns.toLocaleString("en")} turns`;
    printTable(
      `Resident memory over ${span}, MB`,
      Object.fromEntries(FUNCTIONS.map((name, n) => [name, rows[n]])),
    );
    // The first quarter is left out: the heap is still finding its size.
    const drift = Math.max(...FUNCTIONS.map((_, n) => quarter(n, 4) / quarter(n, 2)));
    return [
      verdict(
        "peak memory of a function",
        Math.max(...rows.map(({ peak }) => peak)),
        "under 150 MB",
      ),
      verdict(`memory over ${span}: last quarter ÷ second`, drift, "at most 1.1×"),
    ];
  });
}

/**
 * Every turn invokes every function: the preview and the confirmation take it in turns to be deferred,
 * and the page rehearses a move. Each game also brings the heaviest jobs, a replay and a move by the hard computer.
 */
async function* turnsPlayed(rig: Rig): AsyncGenerator<void> {
  for (let turn = 0; ; ) {
    const game = await startGame(rig);
    await rig.send(game.back.draft.run("downfall solo", { level: "hard" }));
    await rig.send(game.back.draft.run("downfall turn", { move: "1+24" }));
    await rig.wake(matchKey(game.id));
    for (; ; turn++) {
      const next = nextPick(game, await readStarted(rig.table, game.id), "normal");
      if (!next) break;
      const [first, second] = turn % 2 ? [rig.send, rig.sendLate] : [rig.sendLate, rig.send];
      const { message } = await first(next.pick());
      await second(next.user.draft.press(message, isGreen));
      await rig.wake(matchKey(game.id));
      await rig.page.invoke(REHEARSE);
      yield;
    }
    await rig.send(game.front.draft.run("downfall replay"));
    await rig.sweep();
    await rig.interactions.invoke(REHEARSE);
  }
}
