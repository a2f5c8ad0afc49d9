/**
 * The key from the link. It leaves the address bar at once, since people share what is there, and
 * is kept with the tab's history entry, which lasts through a reload and is nobody else's.
 */
import type { Ask } from "../protocol.ts";

export interface Kept {
  readonly key?: string;
  /** The key of the list of waiting games, if the link was to that. */
  readonly list?: string;
  readonly othersWaiting?: number;
  /** A change that may have been made. It may have spent the key, so it must be sent again. */
  readonly unanswered?: Ask;
}

export function takeKey(): void {
  const key = location.hash.slice(1);
  if (key) history.replaceState({ key }, "", location.pathname + location.search);
  // A second link, opened in this tab, changes only the fragment.
  addEventListener("hashchange", () => location.reload());
}

export function kept(): Kept {
  return history.state ?? {};
}

export function keep(change: Kept): void {
  history.replaceState({ ...kept(), ...change }, "");
}
