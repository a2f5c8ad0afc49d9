/** What an event is owed, and what we know once a step has been taken. */
import { isLasting } from "../../discord/channels.ts";
import { isOurFault, waitAfter } from "../../discord/errors.ts";
import type { Message } from "../../discord/message.ts";
import { nonceOf } from "../../discord/posts.ts";
import type { Failure, Finish } from "../../store/duty.ts";
import { eventLedgerAttributes, type StoredEvent } from "../kinds/events.ts";
import { type GamePairing, isOver, keyOf, liveGamesOf } from "../model/event.ts";
import { courseOf, type EventLedger, gamesOwed, type Post, postsOf } from "../model/ledger.ts";
import { postOf } from "../screens/posts.ts";

/** Then the event goes to the back of the stream's queue, so other games' notices come between. */
const GAMES_A_VISIT = 16;
/** About a week of tries. */
const MOST_TRIES = 180;

/** No two steps of one visit have the same `name`. */
export type Step = { readonly name: string } & (
  | { readonly kind: "begin" | "advance" | "crown" }
  | { readonly kind: "game"; readonly pairing: GamePairing }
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
  | { readonly kind: "posted"; readonly message: string };

export interface Visit extends StoredEvent {
  readonly taken: readonly Step[];
  readonly errors: readonly unknown[];
}

export function plan(visit: Visit, now: number): Step[] {
  const { event, ledger, taken } = visit;
  const only = (kind: "begin" | "advance" | "crown", isOwed: boolean): Step[] =>
    isOwed ? [{ kind, name: kind }] : [];
  const games = gamesOwed(event, ledger).map(
    (pairing): Step => ({ kind: "game", name: keyOf(event, pairing), pairing }),
  );
  return [
    ...only("begin", event.stage.kind === "joining" && now >= event.startsAt),
    ...only("advance", event.stage.kind === "playing"),
    ...(hasDoneItsShare(visit) ? [] : games),
    ...only("crown", isOver(event) && !ledger.crowned),
    ...postsOwed(visit),
  ].filter(({ name }) => !taken.some((step) => step.name === name));
}

function hasDoneItsShare({ taken, errors }: Visit): boolean {
  // Games that fail do not count, or a few could hold up the rest for ever.
  return taken.filter(({ kind }) => kind === "game").length - errors.length >= GAMES_A_VISIT;
}

function postsOwed({ event, ledger }: Visit): Step[] {
  return postsOf(event).flatMap((post): Step | [] => {
    const message = postOf(event, post);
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
  if (outcome.kind === "saved") return { ...visit, ...outcome.stored, ledger };
  if (outcome.kind === "failed" && !(step.kind === "post" && isHopeless(outcome.error, ledger))) {
    return { ...visit, errors: [...visit.errors, outcome.error] };
  }
  switch (step.kind) {
    case "game":
      return noting({ games: { ...ledger.games, [step.name]: courseOf(event, step.pairing) } });
    case "post": {
      const known = ledger.posts[step.post]?.message ?? null;
      const message = outcome.kind === "posted" ? outcome.message : known;
      return noting({ posts: { ...ledger.posts, [step.post]: { message, shows: step.shows } } });
    }
    default:
      return noting({ crowned: true });
  }
}

/** A message that was deleted, or a channel that refuses us, stays as it is. Play goes on. */
function isHopeless(error: unknown, { tries }: EventLedger): boolean {
  return (isLasting(error) && !isOurFault(error)) || tries >= MOST_TRIES;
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
  const start = event.stage.kind === "joining" ? event.startsAt : undefined;
  if (tries === 0)
    return { set, due: start === undefined ? undefined : { queue: "timer", at: start } };
  const retry = now + waitAfter(ledger.tries, errors);
  return {
    set,
    errors,
    due: { queue: "owed", at: start && start > now ? Math.min(retry, start) : retry },
  };
}
