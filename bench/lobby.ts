// The lobby must not get slower as a server's games pile up.
import assert from "node:assert/strict";
import { lobbyKind, putListing } from "../src/lobby/kinds.ts";
import { remove } from "../src/store/database.ts";
import { interleave, mapValues, printTable, type Scale, type Verdict, verdict } from "./figures.ts";
import { storeGames } from "./rig/archive.ts";
import { type Draft, type Rig, withRig } from "./rig/rig.ts";

export function lobby(scale: Scale): Promise<Verdict[]> {
  const [games, rounds] = scale({ quick: [200, 2], usual: [10_000, 140] });
  return withRig("timing", (small) =>
    withRig("timing", async (large) => {
      await fill(small, 100);
      await fill(large, games);
      const verdicts: Verdict[] = [];
      for (const [name, time] of Object.entries({ lobby: look, play: meet })) {
        const entrants = mapValues({ small, large }, (rig) => () => time(rig));
        const { small: few, large: many } = await interleave(rounds, entrants);
        printTable(`/downfall ${name}, ms`, { "100 games": few, [`${games} games`]: many });
        const measure = `${name} with ${games} games in its channel ÷ 100`;
        verdicts.push(verdict(measure, many.median / few.median, "at most 1.2×"));
      }
      return verdicts;
    }),
  );
}

async function fill(rig: Rig, games: number): Promise<void> {
  for (const [at, id] of (await storeGames(rig, games)).entries()) {
    const shelf = at % 10 === 0 ? "live" : "over";
    await putListing(rig.table, id, { channel: rig.server.id, shelf, at });
  }
}

async function timed(rig: Rig, draft: Draft, expected: RegExp): Promise<number> {
  const begin = performance.now();
  const { message } = await rig.send(draft);
  const time = performance.now() - begin;
  assert.match(message.content, expected);
  return time;
}

function look(rig: Rig): Promise<number> {
  return timed(rig, rig.discord.addUser("Onlooker").draft.run("downfall lobby"), /Latest results/);
}

/** One player posts a challenge, and another takes it. */
async function meet(rig: Rig): Promise<number> {
  const play = (): Draft => rig.discord.addUser("Player").draft.run("downfall play");
  const time =
    (await timed(rig, play(), /challenges anyone/)) + (await timed(rig, play(), /game is on/));
  // No worker runs here to take it out of the queue.
  await remove(rig.table, lobbyKind.at(rig.server.id).key);
  return time;
}
