// An export and an import with no file between them.
import { snapshot } from "../../src/app/backup/snapshot.ts";
import { checkEntries, restoreAll } from "../../src/cli/admin/import.ts";

const inMemory = async (items) => async () => items;

export async function exportItems({ table, clock }) {
  const items = [];
  for await (const page of snapshot(table, inMemory, clock.now())) items.push(...page);
  return items;
}

export async function importItems({ table, clock }, items) {
  async function* entries() {
    for (const [line, item] of items.entries()) yield { line, item };
  }
  return restoreAll(table, await checkEntries(entries), clock.now());
}
