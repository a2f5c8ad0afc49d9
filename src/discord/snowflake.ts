const DISCORD_EPOCH = 1_420_070_400_000;

/** When Discord made an id, in milliseconds. */
export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** The first id that Discord could have made at that time. */
export function idAt(time: number): string {
  return String(BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n);
}
