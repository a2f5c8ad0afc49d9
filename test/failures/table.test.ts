import { expect, test } from "vitest";
import { getAll, put } from "../../src/store/database.ts";
import { intercept } from "../support/faults.ts";
import { createWorld } from "../support/world.ts";

test("keys that the table leaves unprocessed are asked for again, after longer and longer waits", async () => {
  const { table } = await createWorld();
  const keys = ["a", "b", "c", "d"].map((pk) => ({ pk, sk: "row" }));
  for (const key of keys) await put(table, key);
  intercept(
    table,
    ({ name }) => name === "BatchGetItem",
    async (send, { input }) => {
      const left = input.RequestItems[table.name].Keys.splice(1);
      const answer = await send();
      answer.output.UnprocessedKeys = { [table.name]: { Keys: left } };
      return answer;
    },
  );
  const waits = [];
  const clock = { sleep: async (wait) => void waits.push(wait) };
  expect(await getAll({ ...table, clock }, keys)).toEqual(keys);
  expect(waits).toEqual([20, 40, 80]);
});
