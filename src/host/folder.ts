// A data folder: `table`, a `lock`, and while a bot runs on it, the table's secret `address`.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Level } from "level";
import { DiskError } from "./disk-error.ts";

export class FolderInUse extends Error {
  constructor(dataDir: string) {
    super(
      `The data folder ${dataDir} is in use by another \`downfall serve\`, \`play\` or \`admin\`. Stop that one first.`,
    );
  }
}

export function tableFolder(dataDir: string): string {
  return join(dataDir, "table");
}

export function holdsData(dataDir: string): boolean {
  return existsSync(tableFolder(dataDir));
}

/**
 * Gives what frees it. The lock is an empty LevelDB: the system frees that however this process
 * ends, which a file with a process id would not be.
 */
export async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  const forgetAddress = (): void => rmSync(addressFile(dataDir), { force: true });
  try {
    // The folder holds every face, so it is for its owner alone.
    mkdirSync(tableFolder(dataDir), { recursive: true, mode: 0o700 });
    const lock = new Level(join(dataDir, "lock"));
    await lock.open();
    forgetAddress();
    return async () => {
      try {
        forgetAddress();
      } finally {
        await lock.close();
      }
    };
  } catch (error) {
    const isLocked = Object(Object(error).cause).code === "LEVEL_LOCKED";
    throw isLocked ? new FolderInUse(dataDir) : new DiskError(dataDir, error);
  }
}

function addressFile(dataDir: string): string {
  return join(dataDir, "address");
}

/** Lets the folder's owner, and nobody else, use its table while this process holds it. */
export function shareAddress(dataDir: string, endpoint: string): void {
  try {
    writeFileSync(addressFile(dataDir), endpoint, { mode: 0o600, flag: "wx" });
  } catch (error) {
    throw new DiskError(dataDir, error);
  }
}

/** To be believed only while the folder is locked: a process that was killed leaves its own. */
export function sharedAddress(dataDir: string): string | undefined {
  return existsSync(addressFile(dataDir)) ? readFileSync(addressFile(dataDir), "utf8") : undefined;
}
