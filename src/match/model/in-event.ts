/** How a game differs when an event is waiting for it. */
import { otherSeat } from "../../game/frame.ts";
import type { Act } from "../../system/act.ts";
import { type Ending, type Match, revise, type StartedMatch } from "./match.ts";
import type { Fixture } from "./origin.ts";

export function fixtureOf(match: Match): Fixture | undefined {
  return match.kind === "started" && match.origin.kind === "event" ? match.origin.event : undefined;
}

/** The event that paired its players, even if that has since been cancelled. */
export function pairingEventOf(match: Match): string | undefined {
  return match.kind === "started" && "event" in match.origin ? match.origin.event.id : undefined;
}

export function wasPaired(match: Match): boolean {
  return pairingEventOf(match) !== undefined;
}

/** An event needs a result from every game. One that would have had none gets one, unrated. */
export function withResult(
  match: StartedMatch,
  ending: Ending,
): Pick<StartedMatch, "ending" | "terms"> {
  const { terms } = match;
  if (!fixtureOf(match) || !ending.aborted) return { ending, terms };
  const winner = ending.by ? otherSeat(ending.by) : ending.winner;
  return { ending: { ...ending, winner, aborted: false }, terms: { ...terms, rated: false } };
}

/** Its event has been cancelled, so it goes on as any other game. */
export function goOnAlone(match: StartedMatch, act: Act): StartedMatch {
  const { origin, ending } = match;
  if (origin.kind !== "event" || ending) return match;
  return revise(match, act, { origin: { ...origin, kind: "cancelled-event" } });
}
