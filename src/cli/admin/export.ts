import type { FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { deserialize, serialize } from "node:v8";
import type { RawItem } from "../../app/backup/raw.ts";
import { type Spool, snapshot } from "../../app/backup/snapshot.ts";
import { causeOf } from "../errors.ts";
import { openNameless, writeWhole } from "../private-files.ts";
import { writeArchive } from "./archive.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, progress } from "./terminal.ts";

export async function exportTable(options: AdminOptions & { out?: string }): Promise<void> {
  const { out = "-" } = options;
  if (out === "-" && process.stdout.isTTY) {
    throw new Error("An export shows every face. Send it to a file: add `--out games.jsonl`.");
  }
  await withTarget(options, async ({ table }) => {
    const file = await openNameless();
    const report = progress();
    let items = 0;
    async function* counted(): AsyncGenerator<RawItem[]> {
      for await (const page of snapshot(table, spoolIn(file), Date.now())) {
        yield page;
        items += page.length;
        report(`Exported ${items} items`);
      }
    }
    const text = writeArchive(counted());
    await (out === "-" ? print(text) : writeWhole(out, text)).finally(() => file.close());
    console.error(`Exported ${items} items from ${table.name}.`);
  });
}

/** The table is read to its end before anything goes out, so a slow reader stretches nothing. */
function spoolIn(file: FileHandle): Spool {
  const report = progress();
  let [end, read] = [0, 0];
  return async (items) => {
    const bytes = serialize(items);
    const [start, { length }] = [end, bytes];
    end += length;
    await writeAt(file, bytes, start);
    read += items.length;
    report(`Read ${read} items`);
    return async () =>
      deserialize((await file.read(Buffer.alloc(length), 0, length, start)).buffer);
  };
}

/** A disk that fills up takes a part of a write, and refuses only the next. */
async function writeAt(file: FileHandle, bytes: Buffer, start: number): Promise<void> {
  try {
    for (let done = 0; done < bytes.length; ) {
      done += (await file.write(bytes, done, bytes.length - done, start + done)).bytesWritten;
    }
  } catch (cause) {
    const cure =
      "An export needs room there for a copy of the table. TMPDIR chooses another folder.";
    throw new Error(`Cannot write in ${tmpdir()}: ${causeOf(cause)}\n${cure}`, { cause });
  }
}
