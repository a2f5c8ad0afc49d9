/** The limits that messages and the command line name, which neither should load a feature for. */

export const EVENT_LIMITS = {
  name: 60,
  players: { "round-robin": 16, swiss: 256, knockout: 256 },
  /** Half of the largest field. */
  rounds: 128,
  hoursToStart: 30 * 24,
  inServer: 10,
  forPlayer: 3,
} as const;

/** The most that one extension adds to the clocks. */
export const MOST_HOURS = 336;

/** In characters, the longest reason for stopping a game. */
export const LONGEST_REASON = 200;

export const LIMITS = {
  open: 50,
  gamesAnHour: 100,
  blocked: 200,
  /** Challenges to one person in a day, not counting those that are accepted. */
  unaccepted: 3,
  awayDays: 30,
  daysBetweenSparings: 90,
  /** A player is on the leaderboards of the servers of their latest rated games. */
  servers: 20,
} as const;

export const MOVES_BETWEEN_OFFERS = 10;

/** Of the daily puzzle. */
export const FIRST_DATE = "2026-12-01";

/** Of activity: the eight that are shown, and one more to tell who came back in the first. */
export const WEEKS_KEPT = 9;
