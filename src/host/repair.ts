// The engine writes an item's index entries and then the item, so a stop or a full disk between
// the two leaves an index wrong: a match that is not in `due` would never have its clock fall.
import storage, { type Definition, type Store } from "dynalite/db/index.js";

const PAGE = 200;

type KeyAndValue = [key: string, value: object];

/** Makes every index agree with the items. Gives the number of entries that were wrong. */
export async function repair({ db }: Store): Promise<number> {
  let wrong = 0;
  for (const [key, value] of await db.iterator(under("table~")).all()) {
    const table = value as Definition;
    // Creating a table takes two writes as well.
    if (table.TableStatus === "CREATING") await db.put(key, { ...table, TableStatus: "ACTIVE" });
    wrong += (await addMissing(db, table)) + (await removeStale(db, table));
  }
  return wrong;
}

async function addMissing(db: Store["db"], table: Definition): Promise<number> {
  let added = 0;
  for await (const items of pages(db, itemsOf(table))) {
    const wanted = items.flatMap(([, item]) => entriesFor(table, item));
    const isThere = await db.hasMany(wanted.map(([key]) => key));
    const missing = wanted.filter((_, n) => !isThere[n]);
    for (const [key, value] of missing) await db.put(key, value);
    added += missing.length;
  }
  return added;
}

async function removeStale(db: Store["db"], table: Definition): Promise<number> {
  let removed = 0;
  for await (const entries of pages(db, indexesOf(table))) {
    const keys = entries.map(([, entry]) => itemsOf(table) + storage.createKey(entry, table));
    const items = await db.getMany(keys);
    const wanted = new Map(items.flatMap((item) => (item ? entriesFor(table, item) : [])));
    const stale = entries.filter(([key]) => !wanted.has(key));
    for (const [key] of stale) await db.del(key);
    removed += stale.length;
  }
  return removed;
}

function entriesFor(table: Definition, item: object): KeyAndValue[] {
  const { puts } = storage.getIndexActions(table.GlobalSecondaryIndexes ?? [], null, item, table);
  return puts.map((put) => [`${indexesOf(table)}${put.index}~${put.key}`, put.item]);
}

function itemsOf({ TableName }: Definition): string {
  return `item-${TableName}~`;
}

function indexesOf({ TableName }: Definition): string {
  return `index-global~${TableName}~`;
}

function under(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\xff` };
}

async function* pages(db: Store["db"], prefix: string): AsyncGenerator<KeyAndValue[]> {
  const iterator = db.iterator(under(prefix));
  try {
    for (let page = await iterator.nextv(PAGE); page.length > 0; page = await iterator.nextv(PAGE))
      yield page;
  } finally {
    await iterator.close();
  }
}
