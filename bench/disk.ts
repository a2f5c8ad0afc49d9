// What it costs `serve` to have each write on the disk before it is acknowledged.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTableIfMissing, localTable, startDatabase } from "../src/host/database.ts";
import { put } from "../src/store/database.ts";
import { mapValues, printTable, type Scale, spread, type Verdict } from "./figures.ts";

/** About the size of a match in play. */
const DATA = "x".repeat(2000);

export async function disk(scale: Scale): Promise<Verdict[]> {
  const writes = scale({ quick: 5, usual: 1000 });
  const folder = mkdtempSync(join(tmpdir(), "downfall-bench-"));
  const databases = {
    unflushed: await startDatabase(join(folder, "unflushed")),
    flushed: await startDatabase(join(folder, "flushed"), { flush: true }),
  };
  try {
    const sides = mapValues(databases, ({ endpoint }) => ({
      table: localTable(endpoint),
      times: [] as number[],
    }));
    for (const { table } of Object.values(sides)) await createTableIfMissing(table);
    for (let n = 0; n < writes; n++) {
      for (const { table, times } of Object.values(sides)) {
        const start = performance.now();
        await put(table, { pk: `item#${n}`, sk: "item", data: DATA });
        times.push(performance.now() - start);
      }
    }
    const rows = mapValues(sides, ({ times }) => spread(times));
    printTable(`${writes} writes to a folder in ${tmpdir()}, in ms each`, rows);
    return [];
  } finally {
    for (const database of Object.values(databases)) await database.close();
    rmSync(folder, { recursive: true });
  }
}
