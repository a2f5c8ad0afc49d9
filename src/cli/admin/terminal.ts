import { pipeline } from "node:stream/promises";
import { plain } from "../../discord/markup.ts";
import { SEATS, type Seat } from "../../game/frame.ts";
import type { Match, Person, StartedMatch } from "../../match/match.ts";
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

function seatName({ players, computer }: StartedMatch, seat: Seat): string {
  if (computer?.seat === seat) return `the computer (${computer.level})`;
  return players[seat] ? personName(players[seat]) : "a former player";
}

/** The front comes first. */
export function titleOf(match: Match): string {
  if (match.kind === "contest") return SEATS.map((seat) => seatName(match, seat)).join(" against ");
  return `${personName(match.challenger)} challenges ${match.invited ?? "anyone"}`;
}
