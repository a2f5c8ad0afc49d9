/** Apart from the schemas, because the words name these and a turn loads the words. */
export const EVENT_LIMITS = {
  name: 60,
  players: { "round-robin": 16, swiss: 256, knockout: 256 },
  /** Half of the largest field. */
  rounds: 128,
  hoursToStart: 30 * 24,
  inServer: 10,
  forPlayer: 3,
} as const;
