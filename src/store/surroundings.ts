import { type PerSeat, perSeat, SEATS } from "../game/frame.ts";
import type { StartedMatch } from "../match/match.ts";
import { newPlayer, type Player } from "../match/player.ts";
import type { Extension } from "../match/timer.ts";
import { getAll, type Table } from "./database.ts";
import { type Document, decodeDocument } from "./documents.ts";
import { EXTENSIONS } from "./extensions.ts";
import { orUnreadable, UnreadableItem } from "./format.ts";
import { playerDocument, playerKey } from "./players.ts";

/** What bears on a match from outside its own item. */
export interface Surroundings {
  readonly players: PerSeat<Player>;
  readonly extensions: readonly Extension[];
}

/** One call. An unreadable item is reported and taken as blank, so that the game can go on. */
export async function readSurroundings(
  table: Table,
  match: StartedMatch,
  report: (error: UnreadableItem) => void,
): Promise<Surroundings> {
  const ids = SEATS.flatMap((seat) => match.players[seat]?.id ?? []);
  const items = await getAll(table, [EXTENSIONS.key, ...ids.map(playerKey)]);
  const value = <T>(document: Document<T>): T => {
    const item = items.find((one) => one?.pk === document.key.pk);
    const read = orUnreadable(() => decodeDocument(document, item));
    if (!(read instanceof UnreadableItem)) return read.value;
    report(read);
    return document.blank;
  };
  const players = perSeat((seat) => {
    const person = match.players[seat];
    return person ? value(playerDocument(person.id)) : newPlayer("");
  });
  return { players, extensions: value(EXTENSIONS).granted };
}
