// Apart from admin.ts, because the command line needs these before it loads the AWS SDK.

/** The most that one extension adds to the clocks. */
export const MOST_HOURS = 336;

/** In characters, the longest reason for stopping a game. */
export const LONGEST_REASON = 200;
