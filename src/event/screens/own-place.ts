import type { Reader } from "../../player/request.ts";
import { isPlaying } from "../model/entrants.ts";
import {
  type Event,
  entrantIndex,
  isOver,
  latestRound,
  liveGamesOf,
  playersOf,
  roundsOf,
} from "../model/event.ts";
import { bracketOf } from "../model/knockout.ts";
import { standingsOf } from "../model/standings.ts";
import { firstOf, nameAt } from "./phrases.ts";

/** Where the reader stands, and whom they play. Nothing for a spectator. */
export function ownLine(reader: Reader, event: Event): string | false {
  const say = reader.words.event;
  const index = entrantIndex(event, reader.player.id);
  const standing = standingsOf(event).find((one) => one.index === index);
  if (!standing) return false;
  if (event.pairings.length === 0) return !isOver(event) && say.own.entered;
  const { rank, points } = standing;
  const field = event.entrants.length;
  const place =
    event.format === "knockout"
      ? say.own.place({ rank, field })
      : say.own.placeAndPoints({ rank, field, points });
  return isOver(event) ? place : `${place} ${outlook(reader, event, standing.index)}`;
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
  if (event.format !== "knockout") {
    return latestRound(event) < roundsOf(event) ? say.waiting : say.out;
  }
  const [first, second] = names(nextRivals(event, index));
  return first && second ? say.meets({ first, second }) : say.waiting;
}

/** Those who are known to be in the tie next to the last one that this player came through. */
function nextRivals(event: Event, index: number): number[] {
  const bracket = bracketOf(event);
  const beside = bracket[bracket.findLastIndex(({ through }) => through === index) ^ 1];
  return beside?.slots.filter((slot) => typeof slot === "number") ?? [];
}
