import { pipeline } from "node:stream/promises";
import { plain } from "../../discord/markup.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import type { MatchFacts, PublicFacts } from "../../match/model/facts.ts";
import type { Person } from "../../player/model/person.ts";
import { SECOND } from "../../system/time.ts";

/** Writes no faster than the reader reads. */
export async function print(text: AsyncIterable<string> | Iterable<string>): Promise<void> {
  await pipeline(text, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
    if (error.code !== "EPIPE") throw error;
  });
}

/** Says how far long work has got, every two seconds. Short work says nothing. */
export function progress(): (news: string) => void {
  let last = Date.now();
  return (news) => {
    if (Date.now() < last + 2 * SECOND) return;
    last = Date.now();
    console.error(`${news}…`);
  };
}

function personName({ id, name }: Person): string {
  return `${plain(name)} (${id})`;
}

function seatName({ players }: PublicFacts, seat: Seat): string {
  const occupant = players[seat];
  if (occupant.kind === "computer") return `the computer (${occupant.level})`;
  return occupant.kind === "person" ? personName(occupant) : "a former player";
}

/** The front comes first. */
export function titleOf(facts: MatchFacts): string {
  if (facts.kind === "game") return SEATS.map((seat) => seatName(facts, seat)).join(" against ");
  return `${personName(facts.challenger)} challenges ${facts.invited ?? "anyone"}`;
}
