import { createReadStream } from "node:fs";
import { type FileHandle, stat, writeFile } from "node:fs/promises";
import {
  addErasure,
  type Erasures,
  eraseAgain,
  erasedSince,
  withoutErased,
} from "../../app/backup/erased.ts";
import { damageTo, type RawItem, savedAs } from "../../app/backup/raw.ts";
import { type Restored, restore, WAVES, waveOf } from "../../app/backup/restore.ts";
import { playerKind } from "../../player/kinds/players.ts";
import type { Table } from "../../store/database.ts";
import { causeOf } from "../errors.ts";
import { openNameless } from "../private-files.ts";
import { nameOf, textOf } from "../text.ts";
import { type ArchivedItem, fault, readArchive } from "./archive.ts";
import { serviceAt } from "./service.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { progress } from "./terminal.ts";

const WRITES_AT_ONCE = 16;

/** A path, or a copy that has none. */
type Source = string | FileHandle;

/** A file that has been read through, and found sound. */
interface Checked {
  readonly entries: () => AsyncGenerator<ArchivedItem>;
  readonly items: number;
  readonly waves: readonly number[];
  readonly erasures: Erasures;
  /** Those whom it caught deleting their data. */
  readonly erasing: ReadonlySet<string>;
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

function entriesOf(source: Source): AsyncGenerator<ArchivedItem> {
  const bytes =
    typeof source === "string"
      ? createReadStream(source)
      : source.createReadStream({ start: 0, autoClose: false });
  return readArchive(textOf(bytes, { fatal: true }));
}

export function check(source: Source): Promise<Checked> {
  return checkEntries(() => entriesOf(source));
}

export async function checkEntries(entries: Checked["entries"]): Promise<Checked> {
  const report = progress();
  const found = new Set<number>();
  const erasures = new Map<string, number>();
  const erasing = new Set<string>();
  let items = 0;
  for await (const { line, item } of entries()) {
    const damage = damageTo(item);
    if (damage) console.error(`Warning, line ${line}: ${damage.message}. It is taken as it is.`);
    found.add(waveOf(item));
    addErasure(erasures, item);
    const player = savedAs(playerKind, item);
    if (player?.erasing) erasing.add(player.id);
    report(`Checked ${++items} items`);
  }
  return { entries, items, waves: WAVES.filter((wave) => found.has(wave)), erasures, erasing };
}

export async function restoreAll(
  table: Table,
  { entries, items, waves, erasures, erasing }: Checked,
  now: number,
): Promise<Record<Restored, number>> {
  const report = progress();
  const counts = { added: 0, replaced: 0, kept: 0 };
  let done = 0;
  const importing = { ...serviceAt(table), now, erasing };
  const erased = await erasedSince(table, erasures);
  /** What a deletion took away is kept as the table has it: gone. */
  async function restoreUnlessErased(item: RawItem): Promise<Restored> {
    const left = withoutErased(item, erased, now);
    return left ? restore(importing, left) : "kept";
  }
  async function write(reader: AsyncGenerator<ArchivedItem>, wave: number): Promise<void> {
    for await (const { line, item } of reader) {
      if (waveOf(item) !== wave) continue;
      const outcome = await restoreUnlessErased(item).catch((error: unknown) => {
        const cure = "The import stopped part-way. It is safe to run it again.";
        throw fault(line, `${causeOf(error)}\n${cure}`);
      });
      counts[outcome]++;
      report(`Imported ${++done} of ${items} items`);
    }
  }
  for (const wave of waves) {
    // The writers share one reader. The first to fail closes it, and the others then finish.
    const reader = entries();
    const writers = Array.from({ length: WRITES_AT_ONCE }, () => write(reader, wave));
    const failed = (await Promise.allSettled(writers)).find(({ status }) => status === "rejected");
    if (failed?.status === "rejected") throw failed.reason;
  }
  const meanwhile = [...(await erasedSince(table, erasures))].filter(([key]) => !erased.has(key));
  if (meanwhile.length > 0) await eraseAgain(table, entries(), new Map(meanwhile));
  return counts;
}
