/** What an event is owed, and what we know once a step has been taken. */
import { waitAfter } from "../../discord/errors.ts";
import type { Message } from "../../discord/message.ts";
import { type Ensured, nextRetry, nonceOf } from "../../discord/posts.ts";
import type { Failure, Finish } from "../../store/duty.ts";
import { MINUTE } from "../../system/time.ts";
import { eventLedgerAttributes, type StoredEvent } from "../kinds/events.ts";
import {
  type Bye,
  type Event,
  type GamePairing,
  isOver,
  keyOf,
  liveGamesOf,
} from "../model/event.ts";
import {
  byeKeyOf,
  byesOwed,
  courseOf,
  type EventLedger,
  gamesOwed,
  type Post,
  postsOf,
} from "../model/ledger.ts";
import { copiedUsers, nextOpening } from "../model/series.ts";
import { postOf } from "../screens/posts.ts";

/** Then the event goes to the back of the stream's queue, so other games' notices come between. */
const GAMES_A_VISIT = 16;
/** About a week of tries. */
const MOST_TRIES = 180;
const ROOM_CHECK = 10 * MINUTE;

type Chore = "link" | "begin" | "advance" | "crown" | "repeat";

/** No two steps of one visit have the same `name`. */
export type Step = { readonly name: string } & (
  | { readonly kind: Chore }
  | { readonly kind: "game"; readonly pairing: GamePairing }
  | { readonly kind: "bye"; readonly bye: Bye }
  | {
      readonly kind: "post";
      readonly post: Post;
      readonly message: Message;
      readonly shows: string;
    }
);

export type Outcome =
  | { readonly kind: "done" }
  | { readonly kind: "saved"; readonly stored: StoredEvent }
  | ({ readonly kind: "posted" } & Ensured);

export interface Visit extends StoredEvent {
  /** The one that its server's managers have chosen. */
  readonly locale: string | undefined;
  readonly taken: readonly Step[];
  readonly errors: readonly unknown[];
}

export function plan(visit: Visit, now: number): Step[] {
  const { event, ledger, taken } = visit;
  const only = (kind: Chore, isOwed: boolean): Step[] => (isOwed ? [{ kind, name: kind }] : []);
  const games = gamesOwed(event, ledger).map(
    (pairing): Step => ({ kind: "game", name: keyOf(event, pairing), pairing }),
  );
  const byes = byesOwed(event, ledger).map(
    (bye): Step => ({ kind: "bye", name: byeKeyOf(bye), bye }),
  );
  return [
    ...only("link", linksOf(event) !== ledger.linked),
    ...only("begin", event.stage.kind === "joining" && now >= event.startsAt),
    ...only("advance", event.stage.kind === "playing"),
    ...(hasDoneItsShare(visit) ? [] : [...games, ...byes]),
    ...only("crown", isOver(event) && !ledger.crowned),
    ...only("repeat", now >= nextOpening(event)),
    ...postsOwed(visit),
  ].filter(({ name }) => !taken.some((step) => step.name === name));
}

function linksOf(event: Event): string | undefined {
  const users = copiedUsers(event);
  return users.length > 0 ? nonceOf(...users) : undefined;
}

function hasDoneItsShare({ taken, errors }: Visit): boolean {
  // Games that fail do not count, or a few could hold up the rest for ever.
  const pairings = taken.filter(({ kind }) => kind === "game" || kind === "bye");
  return pairings.length - errors.length >= GAMES_A_VISIT;
}

function postsOwed({ event, ledger, locale }: Visit): Step[] {
  return postsOf(event).flatMap((post): Step | [] => {
    const message = postOf(event, post, locale);
    const shows = nonceOf(JSON.stringify(message));
    if (ledger.posts[post]?.shows === shows) return [];
    return { kind: "post", name: `post ${post}`, post, message, shows };
  });
}

export function record(before: Visit, step: Step, outcome: Outcome | Failure): Visit {
  const { event, ledger } = before;
  const visit = { ...before, taken: [...before.taken, step] };
  const noting = (changes: Partial<EventLedger>): Visit => ({
    ...visit,
    ledger: { ...ledger, ...changes },
  });
  if (outcome.kind === "saved") {
    const linked = step.kind === "link" ? linksOf(event) : ledger.linked;
    return { ...visit, ...outcome.stored, ledger: { ...ledger, linked } };
  }
  if (outcome.kind === "failed") return { ...visit, errors: [...visit.errors, outcome.error] };
  if (step.kind === "game")
    return noting({ games: { ...ledger.games, [step.name]: courseOf(event, step.pairing) } });
  if (step.kind === "bye") return noting({ byesTold: [...ledger.byesTold, step.name] });
  if (step.kind !== "post" || outcome.kind !== "posted") return noting({ crowned: true });
  const isGivenUp = ledger.tries >= MOST_TRIES;
  const kept = isGivenUp ? { ...outcome.record, shows: step.shows } : outcome.record;
  const errors = isGivenUp ? visit.errors : [...visit.errors, ...outcome.errors];
  return { ...noting({ posts: { ...ledger.posts, [step.post]: kept } }), errors };
}

export function finish(visit: Visit, now: number): Finish {
  const { event, ledger, errors } = visit;
  const live = liveGamesOf(event).map((pairing) => keyOf(event, pairing));
  const games = Object.fromEntries(
    Object.entries(ledger.games).filter(([key]) => live.includes(key)),
  );
  const tries = errors.length > 0 ? ledger.tries + 1 : 0;
  const set = eventLedgerAttributes({ ...ledger, games, tries });
  if (hasDoneItsShare(visit)) return { set, errors, due: "now" };
  const start = event.stage.kind === "joining" ? event.startsAt : Number.POSITIVE_INFINITY;
  // A card that is overdue waits for room in its server.
  const opening = nextOpening(event) > now ? nextOpening(event) : now + ROOM_CHECK;
  const next = Math.min(start, opening, nextRetry(Object.values(ledger.posts)));
  if (tries === 0)
    return { set, due: Number.isFinite(next) ? { queue: "timer", at: next } : undefined };
  const retry = now + waitAfter(ledger.tries, errors);
  return { set, errors, due: { queue: "owed", at: next > now ? Math.min(retry, next) : retry } };
}
