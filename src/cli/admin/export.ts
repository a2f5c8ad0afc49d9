import { type RawItem, scan } from "../../app/backup.ts";
import type { Table } from "../../store/database.ts";
import { writeWhole } from "../private-files.ts";
import { writeArchive } from "./archive.ts";
import { type AdminOptions, withTarget } from "./target.ts";
import { print, progress } from "./terminal.ts";

export async function exportTable(options: AdminOptions & { out?: string }): Promise<void> {
  const { out = "-" } = options;
  if (out === "-" && process.stdout.isTTY) {
    throw new Error("An export shows every face. Send it to a file: add `--out games.jsonl`.");
  }
  const report = progress();
  let items = 0;
  async function* counted(table: Table): AsyncGenerator<RawItem[]> {
    for await (const page of scan(table)) {
      yield page;
      items += page.length;
      report(`Exported ${items} items`);
    }
  }
  await withTarget(options, async ({ table }) => {
    const text = writeArchive(counted(table));
    await (out === "-" ? print(text) : writeWhole(out, text));
    console.error(`Exported ${items} items from ${table.name}.`);
  });
}
