import { loadCommands } from "../../src/app/router.ts";
import { loadRounds } from "../../src/event/duty/duty.ts";
import { MATCH_FORMAT, matchKey } from "../../src/match/kinds/matches.ts";
import { loadBook } from "../../src/puzzle/model/book.ts";
import { put } from "../../src/store/database.ts";
import { waking } from "../../src/store/due.ts";
import { SECOND } from "../../src/system/time.ts";
import { createDiscord } from "./discord.ts";
import { watchRefusals } from "./erasure.ts";
import { createJournal } from "./journal.ts";
import { createLambda } from "./lambda.ts";
import { createScheduler } from "./scheduler.ts";
import { createTable } from "./table.ts";
import { createWeather } from "./weather.ts";

/** The whole service and all that surrounds it, on one seed. */
export async function createWorld({ seed, limits, onNote }) {
  // Loading takes real time, in which the simulated clock would run on.
  await Promise.all([loadCommands(), loadRounds(), loadBook()]);
  const scheduler = Object.assign(createScheduler(), { onNote });
  const world = { scheduler, weather: createWeather(seed, scheduler), operators: [] };
  world.table = await createTable(world);

  // Two matches that are always due and can never be read.
  world.poison = Object.entries({ corrupt0: MATCH_FORMAT, fromlatr: MATCH_FORMAT + 1 }).map(
    ([id, format]) => ({
      ...matchKey(id),
      ...waking(matchKey(id), 0),
      format,
      match: "{",
    }),
  );
  for (const item of world.poison) await put(world.table.direct, item);

  world.journal = createJournal(world);
  world.discord = createDiscord(world, limits);
  world.excuseFor = watchRefusals(world);
  world.lambda = createLambda(world);

  // A lease that has run out is no debt: a worker can die on a match that turned out to need nothing.
  world.owing = () =>
    [...world.table.items.values()].filter(
      ({ pk, wake, leasedUntil, dueShard, dueAt }) =>
        (wake ||
          dueShard?.startsWith("owed") ||
          dueAt <= scheduler.now() ||
          leasedUntil > scheduler.now()) &&
        !world.poison.some((item) => item.pk === pk),
    );

  /** Waits until nothing is running or owed. False if that takes longer than `patience`. */
  world.rest = async (patience, isExempt = () => false) => {
    const start = scheduler.now();
    while (!world.lambda.isIdle() || !world.owing().every(isExempt)) {
      const waited = scheduler.now() - start;
      if (waited > patience) return false;
      await scheduler.sleep(SECOND + waited / 20);
    }
    return true;
  };
  return world;
}
