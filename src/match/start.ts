import { otherSeat, type PerSeat, perSeat } from "../game/frame.ts";
import { drawOffsets } from "../game/game.ts";
import { newRecord } from "../game/record.ts";
import { type Level, type Mode, RULES } from "../game/rules.ts";
import { matchIdFrom } from "./id.ts";
import type { Act, Person, StartedMatch } from "./match.ts";

/** Gives a whole number from 0 to `bound` − 1. Offsets are secret, so it must be cryptographic. */
export type SecretRandom = (bound: number) => number;

type Setup = Pick<StartedMatch, "id" | "version" | "terms" | "place" | "players"> &
  Partial<Pick<StartedMatch, "acts" | "card" | "computer" | "score">>;

export function startMatch(setup: Setup, act: Act, random: SecretRandom): StartedMatch {
  const { version, terms } = setup;
  return {
    kind: "contest",
    card: null,
    computer: null,
    score: perSeat(() => 0),
    ...setup,
    acts: [...(setup.acts ?? []), ...(act.id ? [act.id] : [])],
    changedAt: act.at,
    startedAt: act.at,
    record: newRecord(RULES[terms.mode], drawOffsets(random)),
    playedBy: [],
    turn: { version, since: act.at },
    alerts: { front: version, back: 0 },
    draw: { offer: null, allowedFrom: perSeat(() => 2) },
    rematch: null,
    ending: null,
  };
}

/** The person takes the front, so that their first board is theirs to play. */
export function startSolo(
  { person, mode, level }: { person: Person; mode: Mode; level: Level },
  act: Required<Act>,
  random: SecretRandom,
): StartedMatch {
  const setup: Setup = {
    id: matchIdFrom(act.id),
    version: 1,
    terms: { mode, hours: null, rated: false },
    place: { channel: "", server: null, locale: person.locale, canPost: false },
    players: { front: person, back: null },
    computer: { seat: "back", level },
  };
  return startMatch(setup, act, random);
}

export function swapped<T>(pair: PerSeat<T>): PerSeat<T> {
  return perSeat((seat) => pair[otherSeat(seat)]);
}
