const SECOND = 1000;
const MINUTE = 60 * SECOND;

/**
 * Milliseconds until the page next asks for news. Each question costs the operator a little, and a
 * reply is likely only just after a move. On the player's own turn, news is rare: a resignation,
 * or an offer of a draw.
 */
export function pauseBeforeNews(quietFor: number, isOwnTurn: boolean): number {
  if (quietFor >= 30 * MINUTE) return MINUTE;
  if (isOwnTurn) return 20 * SECOND;
  if (quietFor < 2 * MINUTE) return SECOND;
  return quietFor < 5 * MINUTE ? 3 * SECOND : 10 * SECOND;
}
