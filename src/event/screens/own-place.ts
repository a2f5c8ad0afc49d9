import type { Reader } from "../../player/request.ts";
import { isPlaying } from "../model/entrants.ts";
import {
  type Event,
  entrantIndex,
  gamesOf,
  isOver,
  isRemoved,
  latestRound,
  liveGamesOf,
  playersOf,
  presentByesOf,
  roundsOf,
} from "../model/event.ts";
import { bracketOf } from "../model/knockout.ts";
import { standingsOf } from "../model/standings.ts";
import { firstOf, nameAt } from "./phrases.ts";

/** Where the reader stands, and whom they play. Nothing for a spectator. */
export function ownLine(reader: Reader, event: Event): string | false {
  const say = reader.words.event;
  const index = entrantIndex(event, reader.player.id);
  if (index === undefined) return false;
  if (event.pairings.length === 0) return !isOver(event) && say.own.entered;
  const parts = [placeOf(reader, event, index), !isOver(event) && outlook(reader, event, index)];
  return parts.filter(Boolean).join(" ");
}

/** A place means nothing before any game has ended, nor to someone who is still in a knockout. */
function placeOf({ words, player }: Reader, event: Event, index: number): string | false {
  const say = words.event.own;
  const field = event.entrants.length;
  const isKnockout = event.format === "knockout";
  const { rank, points = 0 } = standingsOf(event).find((one) => one.index === index) ?? {};
  if (!rank) return isRemoved(event, index) ? say.removed : say.neverPlayed;
  if (isKnockout && isPlaying(event, player.id)) return say.seeded({ seed: index + 1, field });
  if (gamesOf(event).every(({ result }) => result === "live")) return false;
  return isKnockout ? say.place({ rank, field }) : say.placeAndPoints({ rank, field, points });
}

function outlook({ words, player }: Reader, event: Event, index: number): string {
  const say = words.event.own;
  const names = (indexes: readonly number[]): string[] =>
    indexes.filter((other) => other !== index).map((other) => nameAt(words, event, other));
  if (!isPlaying(event, player.id)) return say.out;
  const live = liveGamesOf(event).map(playersOf);
  const opponents = names(live.filter((pair) => pair.includes(index)).flat());
  if (opponents.length > 0)
    return say.playing({ opponents: firstOf(words, 3, opponents).join(", ") });
  const bye = presentByesOf(event).find((one) => one.player === index);
  const rest = bye ? `${say.bye({ round: bye.round })} ` : "";
  if (event.format !== "knockout") {
    return rest + (latestRound(event) < roundsOf(event) ? say.waiting : say.out);
  }
  const [first, second] = names(nextRivals(event, index));
  return rest + (first && second ? say.meets({ first, second }) : say.waiting);
}

/** Those who are known to be in the tie next to the last one that this player came through. */
function nextRivals(event: Event, index: number): number[] {
  const bracket = bracketOf(event);
  const beside = bracket[bracket.findLastIndex(({ through }) => through === index) ^ 1];
  return beside?.slots.filter((slot) => typeof slot === "number") ?? [];
}
