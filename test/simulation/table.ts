// The real SDK and a real dynalite server, with faults on the wire between them. The wire is a
// function call rather than a socket, so that the scheduler owns its timing.

import { plain } from "../../src/app/backup/raw.ts";
import { createTableIfMissing } from "../../src/host/database.ts";
import { engineInMemory } from "../../src/host/engine.ts";
import { get } from "../../src/store/database.ts";
import { INDEXES } from "../../src/store/table.ts";
import { MINUTE, SECOND } from "../../src/system/time.ts";
import { serve, wiredTable } from "../support/wire.ts";

const REQUEST_TIMEOUT = 3 * SECOND;
const WRITES = ["PutItem", "UpdateItem", "DeleteItem"];

const refusal = (status, name) => ({
  status,
  body: { __type: `com.amazonaws.dynamodb.v20120810#${name}`, message: name },
});
const timedOut = () => Object.assign(new Error("timed out"), { name: "TimeoutError" });

export async function createTable({ scheduler, weather }) {
  const engine = engineInMemory();
  /** The table as the server's own answers give it, by `pk sk`. */
  const items = new Map();
  const changes = [];
  const listeners = [];

  function written(input, { Attributes }) {
    const { pk, sk } = plain(input.Key ?? input.Item);
    const image = input.Item ?? Attributes;
    const before = items.get(`${pk} ${sk}`);
    const change = { pk, sk, at: scheduler.now(), before, after: image && plain(image) };
    if (image) items.set(`${pk} ${sk}`, change.after);
    else items.delete(`${pk} ${sk}`);
    changes.push(change);
    for (const listener of listeners) listener(change);
  }

  /** Shows the due index as it was a while ago: new entries are missing, and old ones linger. */
  function lag(input, page) {
    const since = scheduler.now() - weather.between(SECOND, 2 * MINUTE);
    const recent = changes.slice(changes.findLastIndex(({ at }) => at < since) + 1);
    const old = new Map(recent.reverse().map(({ pk, before }) => [pk, before]));
    const { ":partition": shard, ":now": now } = plain(input.ExpressionAttributeValues);
    const { partition, sort } = INDEXES.due;
    const lingering = [...old.values()]
      .filter((item) => !input.ExclusiveStartKey && item?.[partition] === shard)
      .filter((item) => item[sort] <= now)
      .map(({ pk, sk }) => ({ pk: { S: pk }, sk: { S: sk } }));
    const kept = page.Items.filter(({ pk }) => !old.has(pk.S));
    if (kept.length + lingering.length !== page.Items.length) weather.count("table: index lags");
    page.Items = [...lingering, ...kept];
  }

  async function perform(action, input) {
    const isShort = action === "Query" && weather.threatens("table: short page");
    if (isShort) input.Limit = 1;
    const [[name, batch] = []] = Object.entries(input.RequestItems ?? {});
    const isPartial = batch?.Keys.length > 1 && weather.strikes("table: unprocessed keys");
    const left = isPartial && batch.Keys.splice(1);

    const answer = await serve(engine, action, input);
    if (answer.status !== 200) return answer;
    if (WRITES.includes(action)) written(input, answer.body ?? {});
    if (left) answer.body.UnprocessedKeys = { [name]: { ...batch, Keys: left } };
    if (isShort && answer.body.LastEvaluatedKey) weather.count("table: short page");
    if (input.IndexName === "due" && weather.threatens("table: index lags"))
      lag(input, answer.body);
    return answer;
  }

  function travel(process, signal, action, input) {
    const keys = Object.values(input.RequestItems ?? {})[0]?.Keys ?? [input.Key ?? input.Item];
    const pks = keys.flatMap((key) => key?.pk.S ?? []);
    if (action === "GetItem") process.hasRead(pks[0]);
    const effect = () => perform(action, input);
    const trip = { there: weather.between(2, 20), back: weather.between(1, 10), effect };
    const go = (how) => process.call(`${action} ${pks}`, signal, { ...trip, ...how });

    const throttled = () => refusal(400, "ProvisionedThroughputExceededException");
    const failing = () => refusal(500, "InternalServerError");
    if (weather.lasts("table: outage", 10 * SECOND, 30 * MINUTE)) return go({ effect: failing });
    if (weather.lasts("table: out of one process's reach", SECOND, MINUTE, process.name))
      return go({ effect: throttled });
    if (weather.strikes("table: throttled")) return go({ effect: throttled });
    if (weather.strikes("table: server error")) return go({ effect: failing });
    if (weather.strikes("table: timed out")) return go({ effect() {}, back: REQUEST_TIMEOUT });
    if (weather.strikes("table: slow")) return go({ there: weather.between(500, REQUEST_TIMEOUT) });
    if (!WRITES.includes(action) || !weather.strikes("table: write landed, answer lost"))
      return go();
    return go({ effect: async () => void (await effect()), back: weather.pick([5, 3000]) });
  }

  async function handle(action, input, { process, abortSignal }) {
    const answer = await (process
      ? travel(process, abortSignal, action, input)
      : perform(action, input));
    if (!answer) throw timedOut();
    return answer;
  }

  const direct = wiredTable("downfall", handle);
  await createTableIfMissing(direct);
  // The SDK loads some of itself on first use, which takes real time.
  await get(direct, { pk: "none", sk: "none" });

  return {
    items,
    /** With no faults and no delay. */
    direct,
    onChange: (listener) => listeners.push(listener),
    seenBy: (process) => ({
      name: direct.name,
      clock: process,
      client: Object.assign(Object.create(direct.client), {
        send: (command, options) => direct.client.send(command, { ...options, process }),
      }),
    }),
  };
}
