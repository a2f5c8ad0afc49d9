import { matchIn } from "../../app/backup/raw.ts";
import { type Replay, readRecord } from "../../game/record.ts";
import { isRevealed } from "../../match/model/match.ts";
import { UnreadableItem } from "../../store/format.ts";
import type { Found } from "../json.ts";
import { entriesIn } from "./archive.ts";

/** The finished games of an export. A live game's faces are for `inspect --reveal` to show. */
export async function* gamesInArchive(
  head: Found,
  rest: AsyncIterable<Found>,
): AsyncGenerator<{ where: string; replay: Replay }> {
  async function* values(): AsyncGenerator<Found> {
    yield head;
    yield* rest;
  }
  for await (const { line, item } of entriesIn(values())) {
    const match = matchIn(item);
    if (match instanceof UnreadableItem) {
      yield { where: `line ${line}`, replay: { kind: "invalid", cause: match.message } };
    } else if (match?.kind === "started" && isRevealed(match)) {
      yield { where: `game ${match.id}`, replay: readRecord(match.record) };
    }
  }
}
