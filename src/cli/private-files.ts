// Files that hold every face: their owner's alone, and never left lying about.
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A temporary file with no name, so that it goes with this process however that ends. */
export async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `downfall-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

/** Writes beside the file and then renames, so that what was there stays until all is written. */
export async function writeWhole(given: string, text: AsyncIterable<string>): Promise<void> {
  const path = await realpath(given).catch(() => given);
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) throw new Error(`Cannot write ${given}: it is not a plain file.`);

  const part = `${path}.${randomUUID().slice(0, 8)}.part`;
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(part, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const file = await open(part, "wx", 0o600);
    await writeFile(file, text)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(part, path);
  } catch (error) {
    await rm(part, { force: true }).catch(() => {});
    const { syscall, message } = Object(error);
    if (!/^(open|write|fsync|rename)$/.test(syscall)) throw error;
    // Node ends its message with the call and its path, which is not the one that was given.
    throw new Error(`Cannot write ${given}: ${message.split(",")[0]}.`, { cause: error });
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
  }
}
