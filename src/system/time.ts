export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export function isoDate(time: number): string {
  return new Date(time).toISOString();
}

/** Such as `2027-01-31`, by UTC. */
export function isoDay(time: number): string {
  return isoDate(time).slice(0, 10);
}
