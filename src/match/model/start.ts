import { otherSeat, type PerSeat, perSeat } from "../../game/frame.ts";
import { drawOffsets } from "../../game/game.ts";
import { type GameRecord, newRecord } from "../../game/record.ts";
import { type Level, type Mode, RULES } from "../../game/rules.ts";
import type { Person } from "../../player/model/person.ts";
import type { Act, SecretRandom } from "../../system/act.ts";
import type { Identity } from "./id.ts";
import type { StartedMatch } from "./match.ts";

export type Setup = Pick<StartedMatch, "id" | "idSource" | "terms" | "origin" | "players"> &
  Partial<Pick<StartedMatch, "version" | "acts" | "score">>;

export function startMatch(setup: Setup, act: Act, random: SecretRandom): StartedMatch {
  return openingOf(setup, act, newRecord(RULES[setup.terms.mode], drawOffsets(random)));
}

export function openingOf(setup: Setup, act: Act, record: GameRecord): StartedMatch {
  const { version = 1 } = setup;
  return {
    kind: "started",
    version,
    score: perSeat(() => 0),
    ...setup,
    acts: [...(setup.acts ?? []), ...(act.id ? [act.id] : [])],
    changedAt: act.at,
    startedAt: act.at,
    record,
    playedAt: [],
    absences: perSeat(() => []),
    turn: { version, since: act.at },
    alerts: { front: version, back: 0 },
    draw: { offer: null, allowedFrom: perSeat(() => 2) },
    rematch: null,
    ending: null,
  };
}

/** The person takes the front, so that their first board is theirs to play. */
export function startSolo(
  identity: Identity,
  { person, mode, level }: { person: Person; mode: Mode; level: Level },
  act: Required<Act>,
  random: SecretRandom,
): StartedMatch {
  const setup: Setup = {
    ...identity,
    terms: { mode, rated: false },
    origin: { kind: "solo" },
    players: { front: person, back: { kind: "computer", level } },
  };
  return startMatch(setup, act, random);
}

export function swapped<T>(pair: PerSeat<T>): PerSeat<T> {
  return perSeat((seat) => pair[otherSeat(seat)]);
}
