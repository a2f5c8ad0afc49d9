// LevelDB passes on the system's words and not its code, so both it and Node are read by those.
const FULL = /no space left|not enough space|quota exceeded|file too large/i;
const READ_ONLY = /read-only file system|permission denied|not permitted|access is denied/i;

/** Why a data folder cannot be used, in words for its owner. The name reaches the table's client. */
export class DiskError extends Error {
  constructor(dataDir: string, error: unknown) {
    const { message } = Object(Object(error).cause ?? error);
    super(`The data folder ${dataDir} ${troubleOf(message)}`, { cause: error });
    this.name = FULL.test(message) ? "DiskFull" : "DiskError";
  }
}

function troubleOf(message: string): string {
  if (FULL.test(message)) return "is on a full disk. Nothing can be saved until there is room.";
  if (READ_ONLY.test(message)) {
    return "is read-only for this user. Make it writable, or work on a copy of it.";
  }
  return `cannot be used: ${message}`;
}
