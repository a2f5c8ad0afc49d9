import { createHash } from "node:crypto";

/** No i, l, o or u: an id is sometimes read off one screen and typed on another. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** An id, and what it follows from. */
export interface Identity {
  readonly id: string;
  readonly idSource: string;
}

/**
 * An id follows from what made it, such as an act or the match before a rematch, so handling that
 * twice finds the first match instead of making a second. Ids are short, and two sources can give the
 * same: `taken` is how many of this source's ids have turned out to be another's.
 */
export function matchIdFrom(idSource: string, taken = 0): string {
  const digest = createHash("sha256")
    .update(taken === 0 ? idSource : `${idSource} #${taken}`)
    .digest();
  return [...digest.subarray(0, 8)].map((byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

export function isMatchId(text: string): boolean {
  return /^[\da-z]{8}$/.test(text);
}
