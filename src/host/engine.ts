// dynalite's operations without its HTTP server, which ends the process at a disk's first error.
import { randomBytes } from "node:crypto";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import storage, { type Store } from "dynalite/db/index.js";
import { DiskError } from "./disk-error.ts";
import { tableFolder } from "./folder.ts";
import { repair } from "./repair.ts";

export interface Engine {
  /** Rejects with DynamoDB's refusal, which has a `statusCode` and a `body`, or a `DiskError`. */
  perform(operation: string, input: unknown): Promise<unknown>;
  close(): Promise<void>;
}

const require = createRequire(import.meta.url);
const READS = /^(BatchGet|Describe|Get|List|Query|Scan)/;
/** In bytes: LevelDB's own small files, and a few moves. */
const SPARE_ROOM = 64 * 1024;

export function engineInMemory(): Engine {
  const store = createStore();
  return { perform: (...call) => perform(store, ...call), close: () => store.db.close() };
}

/**
 * A write that fails leaves half a record in LevelDB's log, and the next start would drop what
 * came after it. So from then on reads are answered, but no write until the store is opened anew.
 */
export async function engineOnDisk(dataDir: string, flush: boolean): Promise<Engine> {
  let store = await open(dataDir, flush);
  let fault: DiskError | undefined;
  let reopening: Promise<void> | undefined;
  const running = new Set<Promise<unknown>>();

  async function reopen(): Promise<void> {
    try {
      await checkRoom(dataDir);
      await Promise.allSettled(running);
      await store.db.close();
      store = await open(dataDir, flush);
      fault = undefined;
      console.error(`The data folder ${dataDir} can be written to again.`);
    } catch (error) {
      fault = error instanceof DiskError ? error : new DiskError(dataDir, error);
    }
    reopening = undefined;
  }

  return {
    async perform(operation, input) {
      const isBarred = (): boolean => !READS.test(operation) || store.db.status !== "open";
      // A read tries too: the failed write may have hidden from the sweep what it should write.
      if (fault) reopening ??= reopen();
      while (reopening) await reopening;
      if (fault && isBarred()) throw fault;

      const work = perform(store, operation, input);
      running.add(work);
      try {
        const output = await work;
        if (fault && isBarred()) throw new Error("It may lie behind a write that failed.");
        return output;
      } catch (error) {
        if (Object(error).code !== "LEVEL_IO_ERROR") throw error;
        if (!fault) console.error(new DiskError(dataDir, error).message);
        fault = new DiskError(dataDir, error);
        throw fault;
      } finally {
        running.delete(work);
      }
    },
    async close() {
      await reopening;
      await Promise.allSettled(running);
      await store.db.close();
    },
  };
}

function createStore(path?: string): Store {
  const store = storage.create({ path, createTableMs: 0 });
  // dynalite's own never closes its iterator, so each query would hold memory and old files for good.
  store.db.createValueStream = (range) => Readable.from(store.db.values(range));
  return store;
}

/**
 * An item is then on the disk before it is acknowledged, or seen by any reader. Its index entries
 * need no flush of their own, since opening repairs them. dynalite passes LevelDB no options, so
 * this goes in below it.
 */
function flushWrites({ db }: Store): void {
  const { _put, _del } = db;
  const flushed = (key: string, options: object): object => ({
    ...options,
    sync: !key.startsWith("index-"),
  });
  db._put = (key, value, options) => _put.call(db, key, value, flushed(key, options));
  db._del = (key, options) => _del.call(db, key, flushed(key, options));
}

type Operation = (store: Store, input: unknown) => Promise<unknown>;

const operations = new Map<string, Operation>();

async function perform(store: Store, name: string, input: unknown): Promise<unknown> {
  const operation = operations.get(name) ?? loadOperation(name);
  operations.set(name, operation);
  return operation(store, input);
}

function loadOperation(name: string): Operation {
  const { checkTypes, checkValidations, toLowerFirst } = require("dynalite/validations");
  const { types, custom } = require(`dynalite/validations/${toLowerFirst(name)}`);
  const action = promisify(require(`dynalite/actions/${toLowerFirst(name)}`));
  return (store, input) => {
    const checked = checkTypes(input, types);
    checkValidations(checked, types, custom, store);
    return action(store, checked);
  };
}

/** Every opening repairs, since a folder does not say how it was last left. */
async function open(dataDir: string, flush: boolean): Promise<Store> {
  const store = createStore(tableFolder(dataDir));
  if (flush) flushWrites(store);
  try {
    await store.db.open();
    const wrong = await repair(store);
    if (wrong > 0) console.error(`Repaired the indexes in ${dataDir}. Wrong entries: ${wrong}.`);
    return store;
  } catch (error) {
    await store.db.close();
    throw new DiskError(dataDir, error);
  }
}

/** Opening copies the log, and an opening that fails would stop the reads too. */
async function checkRoom(dataDir: string): Promise<void> {
  const folder = tableFolder(dataDir);
  let needed = SPARE_ROOM;
  for (const name of await readdir(folder)) {
    if (name.endsWith(".log")) needed += (await stat(join(folder, name))).size;
  }
  const trial = join(folder, "room");
  // Zeros would take no room on a disk that compresses.
  await writeFile(trial, randomBytes(needed)).finally(() => rm(trial, { force: true }));
}
