import { createReadStream } from "node:fs";
import { type FileHandle, stat, writeFile } from "node:fs/promises";
import { damageTo, type Restored, restore, WAVES, type Wave, waveOf } from "../../app/backup.ts";
import type { Table } from "../../store/database.ts";
import { causeOf } from "../errors.ts";
import { openNameless } from "../private-files.ts";
import { nameOf, textOf } from "../text.ts";
import { type Entry, fault, readArchive } from "./archive.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { progress } from "./terminal.ts";

const WRITES_AT_ONCE = 16;

/** A path, or a copy that has none. */
type Source = string | FileHandle;

/** A file that has been read through, and found sound. */
interface Checked {
  readonly source: Source;
  readonly items: number;
  readonly waves: readonly Wave[];
}

export async function importFile(file: string, options: AdminOptions): Promise<void> {
  const refuse = (cause: Error): never => {
    throw new Error(`Cannot import ${nameOf(file)}: ${cause.message}. Nothing was written.`, {
      cause,
    });
  };
  const source = await rereadable(file).catch(refuse);
  try {
    const checked = await check(source).catch(refuse);
    await withTarget({ ...options, create: true }, async ({ table }) => {
      const counts = await restoreAll(table, checked, Date.now());
      const { added, replaced, kept } = counts;
      const summary = `Added ${added} items to ${table.name}, replaced ${replaced}, and kept ${kept} as the table had them.`;
      console.log(options.json ? JSON.stringify(counts) : summary);
    });
  } finally {
    if (typeof source !== "string") await source.close();
  }
}

/** An import reads its file more than once, so what comes down a pipe is copied first. */
async function rereadable(file: string): Promise<Source> {
  if (file !== "-" && (await stat(file)).isFile()) return file;
  const copy = await openNameless();
  await writeFile(copy, file === "-" ? process.stdin : createReadStream(file));
  return copy;
}

function entriesOf(source: Source): AsyncGenerator<Entry> {
  const bytes =
    typeof source === "string"
      ? createReadStream(source)
      : source.createReadStream({ start: 0, autoClose: false });
  return readArchive(textOf(bytes, { fatal: true }));
}

export async function check(source: Source): Promise<Checked> {
  const report = progress();
  const found = new Set<Wave>();
  let items = 0;
  for await (const { line, item } of entriesOf(source)) {
    const damage = damageTo(item);
    if (damage) console.error(`Warning, line ${line}: ${damage.message}. It is taken as it is.`);
    found.add(waveOf(item));
    report(`Checked ${++items} items`);
  }
  return { source, items, waves: WAVES.filter((wave) => found.has(wave)) };
}

export async function restoreAll(
  table: Table,
  { source, items, waves }: Checked,
  now: number,
): Promise<Record<Restored, number>> {
  const report = progress();
  const counts = { added: 0, replaced: 0, kept: 0 };
  let done = 0;
  async function write(entries: AsyncGenerator<Entry>, wave: Wave): Promise<void> {
    for await (const { line, item } of entries) {
      if (waveOf(item) !== wave) continue;
      const outcome = await restore(table, item, now).catch((error: unknown) => {
        const cure = "The import stopped part-way. It is safe to run it again.";
        throw fault(line, `${causeOf(error)}\n${cure}`);
      });
      counts[outcome]++;
      report(`Imported ${++done} of ${items} items`);
    }
  }
  for (const wave of waves) {
    // The writers share one reader. The first to fail closes it, and the others then finish.
    const entries = entriesOf(source);
    const writers = Array.from({ length: WRITES_AT_ONCE }, () => write(entries, wave));
    const failed = (await Promise.allSettled(writers)).find(({ status }) => status === "rejected");
    if (failed?.status === "rejected") throw failed.reason;
  }
  return counts;
}
