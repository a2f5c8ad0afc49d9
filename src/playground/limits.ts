// Apart from the protocol, so that the page can use them without loading its schemas.

export const MOST_MEMBERS = 7;

export const SKIPS = ["hour", "day", "midnight", "due"] as const;
export type Skip = (typeof SKIPS)[number];
