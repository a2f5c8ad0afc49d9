/** From each released format to the next. Once released, an upgrade never changes. */
import { type PerSeat, perSeat, type Seat } from "../../game/frame.ts";
import { matchIdFrom } from "../model/id.ts";
import { NEW_LEDGER, NOTHING_DELIVERED } from "../model/ledger.ts";

interface Challenge1 {
  readonly kind: "challenge";
  readonly challenger: object;
}

interface Started1 {
  readonly kind: "contest";
  readonly id: string;
  readonly version: number;
  readonly terms: { readonly hours: number | null };
  readonly place: object;
  readonly card: string | null;
  readonly players: PerSeat<object | null>;
  readonly computer: { readonly seat: Seat; readonly level: string } | null;
  readonly playedBy: readonly string[];
  readonly acts: readonly string[];
  readonly turn: { readonly version: number };
  readonly score: PerSeat<number>;
  readonly rematch: { readonly state: string } | null;
}

/** Format 1 had nulls and made-up values for tags, and Discord's ids for the times of moves. */
export function matchTo2(old: Challenge1 | Started1): object {
  if (old.kind === "challenge")
    return { ...old, challenger: { kind: "person", ...old.challenger } };
  const { id, terms, players, computer, playedBy, acts, rematch } = old;
  const isRematched = rematch?.state === "accepted";
  return {
    ...old,
    kind: "started",
    origin: originIn(old),
    terms: { ...terms, hours: terms.hours ?? undefined },
    players: perSeat((seat) => {
      if (computer?.seat === seat) return { kind: "computer", level: computer.level };
      return players[seat] ? { kind: "person", ...players[seat] } : { kind: "departed" };
    }),
    acts: [...new Set([...playedBy.slice(-8).filter((act) => !acts.includes(act)), ...acts])],
    playedAt: playedBy.map((act) => Number(BigInt(act) >> 22n) + Date.UTC(2015, 0)),
    absences: perSeat(() => []),
    rematch: isRematched ? { ...rematch, id: matchIdFrom(`rematch of ${id}`) } : rematch,
  };
}

/**
 * A rematch was not marked. It carries a score, or else lacks the version that a challenge takes.
 * One that shows neither sign is taken for a challenge with no card, which behaves the same.
 */
function originIn({ computer, place, card, score, turn, playedBy }: Started1): object {
  if (computer) return { kind: "solo" };
  const isRematch = score.front + score.back > 0 || turn.version === playedBy.length + 1;
  return isRematch && !card ? { kind: "rematch", place } : { kind: "challenge", place, card };
}

interface Ledger1 {
  readonly counted: boolean;
  readonly boards: PerSeat<{ readonly posted: object | null; readonly unsure: boolean }>;
  readonly timer: {
    readonly stage: string;
    readonly nudge: { readonly since: number } | null;
    readonly awayUntil: number | null;
  } | null;
}

/** Format 1 put a deadline after an absence, so what its timer has waited for is not added again. */
export function ledgerTo2(old: Ledger1): object {
  const { boards, timer } = old;
  return {
    ...NEW_LEDGER,
    ...old,
    // A result that is old news gets no post.
    post: old.counted ? null : NEW_LEDGER.post,
    deliveries: perSeat((seat) => {
      const { posted, unsure } = boards[seat];
      return { ...NOTHING_DELIVERED, ...boards[seat], board: posted, mayHaveStrays: unsure };
    }),
    timer: timer && {
      ...timer,
      remindingSince: timer.stage === "reminding" ? (timer.nudge?.since ?? 0) : null,
      waited: { since: timer.awayUntil ?? 0, total: 0 },
    },
  };
}

/** Format 2 never edited a mention, so any that stands may be out of date. */
export function ledgerTo3(old: { readonly deliveries: PerSeat<object> }): object {
  return { ...old, deliveries: perSeat((seat) => ({ ...old.deliveries[seat], mentionShows: "" })) };
}
