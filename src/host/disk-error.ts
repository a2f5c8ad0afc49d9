import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DISK_FULL } from "../store/table.ts";

// LevelDB passes on the system's words and not its code, so both it and Node are read by those.
const FULL = /no space left|not enough space|quota exceeded|file too large/i;
const READ_ONLY = /read-only file system|permission denied|not permitted|access is denied/i;

/** Why a data folder cannot be used, in words for its owner. The name reaches the table's client. */
export class DiskError extends Error {
  constructor(dataDir: string, error: unknown) {
    const message = messageOf(error);
    super(`The data folder ${dataDir} ${troubleOf(message)}`, { cause: error });
    this.name = FULL.test(message) ? DISK_FULL : "DiskError";
  }
}

function messageOf(error: unknown): string {
  const { message, code, path } = Object(Object(error).cause ?? error);
  if (code !== "ENOENT" || !path) return message;
  // On a read-only mount, Node says of a folder that it could not make only that it is missing.
  let parent = resolve(path);
  while (!existsSync(parent) && parent !== dirname(parent)) parent = dirname(parent);
  try {
    accessSync(parent, constants.W_OK);
    return message;
  } catch (refusal) {
    return Object(refusal).message;
  }
}

function troubleOf(message: string): string {
  if (FULL.test(message)) return "is on a full disk. Nothing can be saved until there is room.";
  if (READ_ONLY.test(message)) {
    return "is read-only for this user. Make it writable, or work on a copy of it.";
  }
  return `cannot be used: ${message}`;
}
