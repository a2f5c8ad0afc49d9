/** The table's one definition: the stack and the local host both build it from this. */

export const KEYS = { partition: "pk", sort: "sk" } as const;

/**
 * Every index is sparse and holds keys only, with a text partition key and a number to sort by.
 * Indexes lag, so they find candidates and never decide.
 */
export const INDEXES = {
  /** What the worker must look at, and when. */
  due: { partition: "dueShard", sort: "dueAt" },
  /** Matches by state, and each server's players by rating. */
  list: { partition: "list", sort: "rank" },
  /** One server's matches by state. */
  server: { partition: "server", sort: "rank" },
} as const;

export type IndexName = keyof typeof INDEXES;

/**
 * A stream filter cannot compare an item with its past, so a write that leaves work sets this
 * number and the worker removes it. The stream must carry new images.
 */
export const WAKE = "wake";

/** The filter on the table's stream. It names a leaf, as Lambda's `exists` demands. */
export const WAKE_FILTER = { dynamodb: { NewImage: { [WAKE]: { N: [{ exists: true }] } } } };

/** The name of the error with which the one-machine host refuses a write that has no room. */
export const DISK_FULL = "DiskFull";
