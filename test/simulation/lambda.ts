// Plays AWS around the four real handlers: the function URLs, the hand-off, the stream, the sweep.

import { createDeferred } from "../../src/app/deferred.ts";
import { createEndpoint } from "../../src/app/endpoint.ts";
import { createWorker } from "../../src/app/worker.ts";
import { createPage } from "../../src/board/routes.ts";
import { createRest } from "../../src/discord/rest.ts";
import { createSigner } from "../../src/player/kinds/secret.ts";
import { WAKE } from "../../src/store/table.ts";
import { systemClock } from "../../src/system/clock.ts";
import { describeError } from "../../src/system/telemetry.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { PAGE_URL } from "../support/page.ts";
import { createProcess } from "./process.ts";

const SHARDS = 4;
const BATCH = 10;

export function createLambda(world) {
  const { scheduler, weather, table, discord, journal } = world;
  const running = new Set();
  let started = 0;
  let waiting = 0;
  const warmSigner = createSigner();

  /** Work that is on its way, so that the world is not yet at rest. */
  async function pending(work) {
    waiting++;
    try {
      return await work();
    } finally {
      waiting--;
    }
  }

  async function invoke(kind, timeout, handler) {
    const process = createProcess(world, `${kind}-${++started}`, timeout);
    const report = (what, error, subject) => {
      if (!process.isDead) journal.reported(process.name, what, describeError(error), subject);
    };
    // A cold process must read the page's secret, and the first ones race to make it.
    const signer = weather.chance(0.2) ? createSigner() : warmSigner;
    const parts = {
      page: { url: PAGE_URL, signer },
      table: table.seenBy(process),
      clock: { ...systemClock, now: scheduler.now, sleep: process.sleep },
      telemetry: { failure: report, setback: report, measure() {} },
      apiUrl: "http://127.0.0.1:9/api/v10",
      fetch: (url, init) => discord.travel(process, url, init),
      operators: world.operators,
      random: (bound) => Math.floor(weather.random() * bound),
    };
    running.add(process);
    const outcome = await process.run(() =>
      handler(parts, process).catch((error) => journal.breach(`${kind} threw ${error.stack}`)),
    );
    running.delete(process);
    return { ...outcome, process };
  }

  async function answer(id, kind, timeout, handler) {
    const { died, result, process } = await invoke(kind, timeout, handler);
    if (died || process.hasFrozen) journal.interaction(id).mishaps.add("its process died or froze");
    return result;
  }

  async function handOff(process, interaction) {
    const start = () =>
      pending(async () => {
        await scheduler.sleep(weather.between(20, 3 * SECOND));
        await answer(interaction.id, "deferred", MINUTE, (parts) =>
          createDeferred(parts)(JSON.parse(JSON.stringify(interaction))),
        );
      });
    const effect = () => {
      if (weather.strikes("lambda: hand-off refused")) return undefined;
      void start();
      if (weather.strikes("lambda: deferred twice")) void start();
      return weather.strikes("lambda: hand-off landed, answer lost") ? undefined : { status: 202 };
    };
    const trip = { there: weather.between(10, 100), back: 10, effect };
    if (!(await process.call("hand-off", undefined, trip))) throw new Error("no answer");
  }

  /** Warm workers keep their pace and their token from one invocation to the next. */
  const warm = [];
  function newContainer() {
    const container = {
      rest: createRest({
        apiUrl: "http://127.0.0.1:9/api/v10",
        fetch: (...request) => container.parts.fetch(...request),
        clock: { now: scheduler.now, sleep: (duration) => container.parts.clock.sleep(duration) },
        token: async () => discord.storedToken,
      }),
    };
    return container;
  }

  /** False if it died. */
  async function work(keys) {
    const container = warm.pop() ?? newContainer();
    const read = new Set();
    const records = keys?.map(({ pk, sk }) => ({
      dynamodb: { Keys: { pk: { S: pk }, sk: { S: sk } } },
    }));
    const { died } = await invoke(keys ? "stream" : "sweep", MINUTE, (parts, process) => {
      container.parts = parts;
      process.hasRead = (pk) => {
        const isHeld = table.items.get(`${pk} match`)?.holder;
        const isShared = [...running].some((other) => other !== process && other.read?.has(pk));
        if (isHeld && isShared && !read.has(pk)) weather.count("lambda: two workers on one match");
        read.add(pk);
      };
      process.read = read;
      return createWorker({ ...parts, rest: container.rest })({ Records: records });
    });
    if (died) return false;
    warm.push(container);
    return true;
  }

  const shards = Array.from({ length: SHARDS }, () => ({ queue: [], isBusy: false }));
  async function drain(shard) {
    shard.isBusy = true;
    while (shard.queue.length > 0) {
      await scheduler.sleep(weather.between(20, 250));
      if (shard.queue.length > 1 && weather.strikes("stream: reordered")) shard.queue.reverse();
      const batch = shard.queue.splice(0, BATCH);
      if (weather.strikes("stream: poisoned batch")) batch.unshift(weather.pick(world.poison));
      if (!(await work(batch))) await work(batch);
    }
    shard.isBusy = false;
  }

  function record(key) {
    const shard = shards[Buffer.from(key.pk).reduce((sum, byte) => sum * 3 + byte, 0) % SHARDS];
    shard.queue.push(key);
    if (!shard.isBusy) void pending(() => drain(shard));
  }

  function stream(key) {
    const later = (least, most, task) =>
      void pending(() => scheduler.sleep(weather.between(least, most)).then(task));
    if (weather.strikes("stream: lost")) return;
    // As when a shard is split, the second copy goes to another worker.
    if (weather.strikes("stream: repeated")) later(20, 2 * SECOND, () => work([key]));
    if (weather.strikes("stream: late")) later(SECOND, 5 * MINUTE, () => record(key));
    else record(key);
  }

  // The sweep runs each minute, except those in which nothing is due and it would do nothing.
  const due = new Map();
  const armed = new Set();
  function arm(time) {
    const minute = Math.ceil(Math.max(time, scheduler.now() + 1) / MINUTE) * MINUTE;
    if (armed.has(minute)) return;
    armed.add(minute);
    void scheduler.sleep(minute - scheduler.now()).then(() => {
      armed.delete(minute);
      if (![...due.values()].some((at) => at <= minute)) return;
      arm(minute + 1);
      if (!weather.lasts("lambda: sweeps stop", MINUTE, 40 * MINUTE)) void work();
    });
  }

  table.onChange(({ pk, sk, after }) => {
    if (after?.[WAKE]) stream({ pk, sk });
    if (after?.dueAt === undefined) return void due.delete(`${pk} ${sk}`);
    due.set(`${pk} ${sk}`, after.dueAt);
    arm(after.dueAt);
  });

  return {
    isIdle: () => running.size + waiting === 0,
    /** The page's function URL. Undefined if the invocation died. */
    visit: (event) =>
      pending(async () => {
        const handler = (parts) => createPage({ ...parts, signer: parts.page.signer })(event);
        return (await invoke("page", 10 * SECOND, handler)).result;
      }),
    /** The function URL. Undefined if the invocation died. */
    request: (id, event) =>
      pending(async () => {
        if (weather.strikes("lambda: cold start"))
          await scheduler.sleep(weather.between(600, 2400));
        return answer(id, "endpoint", 10 * SECOND, (parts, process) =>
          createEndpoint({
            ...parts,
            publicKey: discord.standIn.publicKey,
            handOff: (interaction) => handOff(process, interaction),
          })(event),
        );
      }),
  };
}
