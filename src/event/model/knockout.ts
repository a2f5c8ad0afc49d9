/** The bracket is never stored: it follows from the entrants and the results. */
import { careersOf, seat } from "./careers.ts";
import { type Event, isIn, type Pairing, playersOf, roundsOf } from "./event.ts";

/** An entrant's index, a place that stays empty, or one that waits on a game. */
export type Slot = number | "nobody" | "undecided";

export interface Tie {
  readonly round: number;
  readonly slots: readonly Slot[];
  /** A game and its replay, or a bye. */
  readonly pairings: readonly Pairing[];
  readonly through: Slot;
}

/** The entrants from the top of the bracket down: for eight, 0 7 3 4 1 6 2 5. */
function drawOf(rounds: number): number[] {
  if (rounds === 0) return [0];
  return drawOf(rounds - 1).flatMap((index) => [index, 2 ** rounds - 1 - index]);
}

/** Every tie, round by round. The last is the final. */
export function bracketOf(event: Event): Tie[] {
  const ties: Tie[] = [];
  let field = drawOf(roundsOf(event)).map(
    (index): Slot => (event.entrants[index] ? index : "nobody"),
  );
  for (let round = 1; field.length > 1; round++) {
    const paired = event.pairings.filter((pairing) => pairing.round === round);
    const fresh = Array.from({ length: field.length / 2 }, (_, n) => {
      const slots = field.slice(2 * n, 2 * n + 2);
      const pairings = paired.filter((one) =>
        playersOf(one).some((index) => slots.includes(index)),
      );
      return { round, slots, pairings, through: throughOf(event, slots, pairings) };
    });
    ties.push(...fresh);
    field = fresh.map(({ through }) => through);
  }
  return ties;
}

function throughOf(event: Event, slots: readonly Slot[], pairings: readonly Pairing[]): Slot {
  const last = pairings.at(-1);
  if (last?.kind === "bye") return last.player;
  if (last?.result === "live" || slots.includes("undecided")) return "undecided";
  if (last && last.result !== "draw") return last[last.result];
  if (last && pairings.length === 2) return Math.min(last.front, last.back);
  return presentIn(event, slots).length > 0 ? "undecided" : "nobody";
}

function presentIn(event: Event, slots: readonly Slot[]): number[] {
  return slots.filter((slot) => typeof slot === "number").filter((index) => isIn(event, index));
}

/** A game or a bye for every tie whose players are known, and for those that the byes lead to. */
export function pairKnockout(event: Event): Pairing[] {
  const careers = careersOf(event);
  const fresh = bracketOf(event).flatMap(({ round, slots, pairings, through }, table) => {
    const isLive = pairings.some((one) => one.kind === "game" && one.result === "live");
    if (through !== "undecided" || slots.includes("undecided") || isLive) return [];
    const present = presentIn(event, slots);
    const [higher, lower] = careers.filter(({ index }) => present.includes(index));
    // After a draw each is due the other's seat, so a replay needs no rule of its own.
    if (higher && lower) return seat(round, table, higher, lower);
    return present.map((player): Pairing => ({ kind: "bye", round, player }));
  });
  if (fresh.length === 0) return [];
  return [...fresh, ...pairKnockout({ ...event, pairings: [...event.pairings, ...fresh] })];
}

export function isKnockedOut(bracket: readonly Tie[], index: number): boolean {
  return bracket.some(
    ({ slots, through }) => slots.includes(index) && through !== index && through !== "undecided",
  );
}
